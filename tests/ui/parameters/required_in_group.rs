use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first")]
#[assembly_format("(`<` $bits^ `>`)?")]
struct First {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("(`<` params^ `>`)?")]
struct Second {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.third")]
#[assembly_format("(`<` struct($bits)^ `>`)?")]
struct Third {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.fourth")]
#[assembly_format("(`<` custom<Bits>($bits)^ `>`)?")]
struct Fourth {
    bits: u32,
}

fn main() {}
