use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$lhs attr-dict")]
struct Demo {
    lhs: Value,
}

fn main() {}
