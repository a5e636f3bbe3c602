use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$ lhs attr-dict")]
struct Demo {
    #[operand(I64)]
    lhs: Value,
}

fn main() {}
