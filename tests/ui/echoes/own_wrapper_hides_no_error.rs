use ods_runtime::constraints::F64;
use ods_runtime::prelude::*;

// The derive does not find this declaration in the text.
macro_rules! identity {
    ($name:ident) => {
        type $name<T> = T;
    };
}

identity!(Optional);

#[derive(Op)]
#[ods(name = "t.drop")]
#[assembly_format("$valeu attr-dict")]
struct Discard {
    #[operand(Optional<F64>)]
    value: Value,
}

fn main() {}
