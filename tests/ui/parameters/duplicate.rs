use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first")]
#[assembly_format("`<` $bits `,` $bits `>`")]
struct First {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("`<` $bits `,` params `>`")]
struct Second {
    bits: u32,
}

fn main() {}
