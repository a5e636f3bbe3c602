use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$lhs `,` $rhs")]
struct Demo {
    #[operand(I64)]
    lhs: Value,
    #[operand(I64)]
    rhs: Value,
}

fn main() {}
