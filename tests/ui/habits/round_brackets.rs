use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(HasParent(Module)))]
struct Demo {
    #[region(SizedRegion(1))]
    body: Region,
    #[operand(AnyOf(F32, TensorOf(F32)))]
    lhs: Value,
    #[operand(Variadic(F64))]
    rest: Value,
    #[operand(AnyTypeOf([F32, F64]))]
    rhs: Value,
    #[attr(ConfinedAttr(I32Attr, IntMinValue(0)), default = 1)]
    count: i32,
}

fn main() {}
