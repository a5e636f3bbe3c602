use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $bist `>`")]
struct Demo {
    bits: u32,
}

fn main() {}
