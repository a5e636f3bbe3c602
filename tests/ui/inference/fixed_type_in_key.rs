use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", type_of(out = I1))]
struct Demo {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.constant", type_of(out = Type::INDEX))]
struct Constant {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.same", same_types(input, f32))]
struct Same {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

fn main() {}
