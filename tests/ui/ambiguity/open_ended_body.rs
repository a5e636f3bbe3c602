use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "ui.range")]
#[assembly_format("`from` $bits (`,` $scale^)?")]
struct Range {
    bits: u32,
    scale: Option<i32>,
}

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$range `,` $lhs attr-dict")]
struct Demo {
    #[attr]
    range: Range,
    #[operand(I64)]
    lhs: Value,
}

fn main() {}
