#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr]
    count: I32Attr,
    #[attr]
    shape: Shape,
}

#[derive(Type)]
#[ods(name = "ui.shape")]
#[assembly_format("`<` $element `>`")]
struct Shape {
    element: F32,
}

fn main() {}
