use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $bits `>`")]
struct Demo {
    bits: u32,
    rows: u32,
}

fn main() {}
