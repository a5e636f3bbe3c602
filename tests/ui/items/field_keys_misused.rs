use ods_runtime::constraints::AnyType;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand]
    lists: Vec<Vec<Value>>,
    #[operand(segments = "sizes")]
    args: Vec<Value>,
    #[successor(AnyType)]
    dest: Block,
    #[result]
    #[ods(rename = "res")]
    out: Value,
}

fn main() {}
