use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("custom<All>(operands) attr-dict")]
struct First {
    #[operand(I64)]
    lhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("custom<All>(type(results)) attr-dict")]
struct Second {
    #[result]
    out: Value,
}

fn main() {}
