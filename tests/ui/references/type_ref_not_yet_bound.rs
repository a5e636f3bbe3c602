use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("type_ref($out) `to` type($out) attr-dict")]
struct First {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("$input type_ref(operands) `to` type($input) attr-dict")]
struct Second {
    #[operand]
    input: Value,
}

fn main() {}
