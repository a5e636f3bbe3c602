use ods_runtime::constraints::AnyType;
use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $bits `,` $ty `>`")]
struct Demo {
    bits: u32,
    #[param(AnyType, self_type)]
    ty: Type,
}

fn main() {}
