use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first", same_type(operands, results))]
#[assembly_format("$input attr-dict `:` type($input)")]
struct First {
    #[operand]
    input: Value,
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("attr-dict")]
struct Second {
    #[attr(defualt = 1)]
    size: i64,
}

fn main() {}
