use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("(`with` $lhs^)? attr-dict")]
struct First {
    #[operand(I64)]
    lhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("attr-dict (`->` type($out)^)?")]
struct Second {
    #[result]
    out: Value,
}

fn main() {}
