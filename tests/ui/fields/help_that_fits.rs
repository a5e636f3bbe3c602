use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "t.a", same_types(input, Output))]
struct A {
    #[operand]
    input: Value,
    #[attr(rename("x"))]
    name: Str,
    #[attr(Type::BF16)]
    scale: Attribute,
    #[region(Type::I64)]
    body: Region,
}

fn main() {}
