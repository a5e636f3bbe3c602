#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$count $table $body attr-dict")]
struct Demo {
    #[attr(I32)]
    count: i32,
    #[attr(TensorOf<F32>)]
    table: Attribute,
    #[region(SingleBlock)]
    body: Region,
}

fn main() {}
