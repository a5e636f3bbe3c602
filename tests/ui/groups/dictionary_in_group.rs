use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("(`mask` $mask^ attr-dict)?")]
struct Demo {
    #[operand(I64)]
    mask: Option<Value>,
}

fn main() {}
