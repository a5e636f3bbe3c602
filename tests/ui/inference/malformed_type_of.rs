use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", type_of(out, input))]
struct Demo {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

fn main() {}
