use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

struct Sizes;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("custom<Sizes>($args, $size) attr-dict")]
struct Demo {
    #[operand(I64)]
    args: Vec<Value>,
    #[attr]
    size: i64,
}

fn main() {}
