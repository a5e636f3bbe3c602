use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", operand_segments, same_variadic_operand_size)]
struct Demo {
    #[operand(I64)]
    args: Vec<Value>,
}

fn main() {}
