use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("attr-dict `:` type($out)")]
struct Demo {
    #[result]
    out: Type,
}

fn main() {}
