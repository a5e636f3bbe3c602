use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(I64)]
    lhs: Value,
    #[operand(rename = "lhs")]
    left: Value,
}

fn main() {}
