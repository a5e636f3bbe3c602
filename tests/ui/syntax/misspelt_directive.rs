use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("$lhs atr-dict")]
struct First {
    #[operand(I64)]
    lhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("$input attr-dict `:` typ($input)")]
struct Second {
    #[operand]
    input: Value,
}

fn main() {}
