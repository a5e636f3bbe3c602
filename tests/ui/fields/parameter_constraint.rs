#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.shape")]
#[assembly_format("`<` $width `>`")]
struct Shape {
    #[param(I32Attr)]
    width: i32,
}

fn main() {}
