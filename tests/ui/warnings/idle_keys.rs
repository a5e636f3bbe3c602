#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "t.split", default_dialect = "t", same_variadic_operand_size)]
struct Split {
    #[result]
    low: Vec<Value>,
    #[result]
    high: Vec<Value>,
}

fn main() {}
