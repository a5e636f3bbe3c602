use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(SameOperandsAndResultType))]
#[assembly_format("$input attr-dict `:` type($input)")]
struct Demo {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

fn main() {}
