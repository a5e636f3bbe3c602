use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("attr-dict type $out")]
struct First {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("attr-dict type($out")]
struct Second {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("attr-dict functional-type(operands)")]
struct Third {
    #[result]
    out: Value,
}

fn main() {}
