use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first")]
#[assembly_format("`<` custom<All>(params) `>`")]
struct First {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("`<` custom<All>(struct($bits)) `>`")]
struct Second {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.third")]
#[assembly_format("`<` qualified(params) `>`")]
struct Third {
    bits: u32,
}

fn main() {}
