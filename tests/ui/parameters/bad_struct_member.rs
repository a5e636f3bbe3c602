use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.first")]
#[assembly_format("`<` struct(custom<Pair>($bits, $rows)) `>`")]
struct First {
    bits: u32,
    rows: u32,
}

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("`<` $bits struct(custom<Echo>(ref($bits))) `>`")]
struct Second {
    bits: u32,
}

#[derive(Type)]
#[ods(name = "ui.third")]
#[assembly_format(r#"`<` struct(custom<Echo>("1"), params) `>`"#)]
struct Third {
    bits: u32,
}

fn main() {}
