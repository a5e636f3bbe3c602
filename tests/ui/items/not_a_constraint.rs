use ods_runtime::constraints::I64Attr;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(I64Attr)]
    lhs: Value,
}

fn main() {}
