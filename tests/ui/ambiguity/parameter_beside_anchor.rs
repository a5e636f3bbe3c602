use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $bits (`,` $scale^ `bias` $bias)? `>`")]
struct Demo {
    bits: u32,
    scale: Option<i32>,
    bias: Option<i32>,
}

fn main() {}
