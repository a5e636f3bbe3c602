use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", deny(lookahead))]
#[assembly_format("$lhs (`,` `hint` $hint^)? (`,` `limit` $limit^)? attr-dict")]
struct Demo {
    #[operand(I64)]
    lhs: Value,
    #[attr]
    hint: Option<i64>,
    #[attr]
    limit: Option<i64>,
}

fn main() {}
