use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first", verify)]
#[assembly_format("`<` $bits `>`")]
struct First {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.second", alias)]
#[assembly_format("`<` $bits `>`")]
struct Second {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.third", custom_syntax)]
struct Third {
    bits: u32,
}

fn main() {}
