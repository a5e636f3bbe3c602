use ods_runtime::constraints::AnyInteger;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("attr-dict")]
struct Demo {
    #[result(AnyInteger)]
    out: Value,
}

fn main() {}
