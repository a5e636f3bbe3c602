use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$value attr-dict `:` type($out)")]
struct Demo {
    #[attr]
    value: Attribute,
    #[result]
    out: Value,
}

fn main() {}
