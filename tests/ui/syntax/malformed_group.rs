use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("(`mask` $mask^) attr-dict")]
struct First {
    #[operand(I64)]
    mask: Option<Value>,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("(`mask` $mask^) : `none`? attr-dict")]
struct Second {
    #[operand(I64)]
    mask: Option<Value>,
}

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("$mask^ attr-dict")]
struct Third {
    #[operand(I64)]
    mask: Option<Value>,
}

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("attr-dict (`mask` $mask^")]
struct Fourth {
    #[operand(I64)]
    mask: Option<Value>,
}

fn main() {}
