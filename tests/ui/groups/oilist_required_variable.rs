use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("oilist(`size` $size) attr-dict")]
struct First {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("oilist(`seed` $seed) attr-dict")]
struct Second {
    #[prop]
    seed: i64,
}

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("oilist(`with` $lhs) attr-dict")]
struct Third {
    #[operand(I64)]
    lhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("oilist(`hint` $hint attr-dict)")]
struct Fourth {
    #[attr]
    hint: Option<i64>,
}

fn main() {}
