use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(Type::I32)]
    lhs: Value,
    #[operand(AnyOf<(Type::INDEX, TensorOf<Type::F32>)>)]
    rhs: Value,
    #[attr(Type::I64)]
    count: i64,
}

fn main() {}
