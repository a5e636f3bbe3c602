use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("type(type($out)) attr-dict")]
struct First {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("type(attr-dict)")]
struct Second;

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("type(`i32`) attr-dict")]
struct Third;

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("type(($mask^)?) attr-dict")]
struct Fourth {
    #[operand(I64)]
    mask: Option<Value>,
}

#[derive(Op)]
#[ods(name = "ui.fifth")]
#[assembly_format("type(functional-type(operands, results)) attr-dict")]
struct Fifth;

#[derive(Op)]
#[ods(name = "ui.sixth")]
#[assembly_format("type(custom<Name>($lhs)) attr-dict")]
struct Sixth {
    #[operand(I64)]
    lhs: Value,
}

fn main() {}
