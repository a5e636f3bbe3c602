use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first")]
#[assembly_format("`<` $scale `>`")]
struct First {
    #[param(default = 1)]
    scale: Option<i32>,
}

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("`<` $bits `>`")]
struct Second {
    #[ods(default = 1)]
    bits: u32,
}

#[derive(Attr)]
#[ods(name = "ui.third", transparent)]
#[assembly_format("`<` params `>`")]
struct Third {
    bits: u32,
    rows: u32,
}

fn main() {}
