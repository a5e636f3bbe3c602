use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` struct($scale) `,` $bits `>`")]
struct Demo {
    scale: Option<i32>,
    bits: u32,
}

fn main() {}
