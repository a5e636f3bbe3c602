use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $bits `>`")]
struct Demo {
    bits: u32,
    #[param(self_type)]
    ty: Type,
}

fn main() {}
