use ods_runtime::prelude::*;

fn width(_: &Context, _: Type) -> u32 {
    32
}

#[derive(Op)]
#[ods(name = "ui.demo", type_of(out = width(input)))]
struct Demo {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

fn main() {}
