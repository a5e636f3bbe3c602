use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("attr-dict (type($maybe)^)?")]
struct Demo {
    #[result]
    maybe: Option<Value>,
}

fn main() {}
