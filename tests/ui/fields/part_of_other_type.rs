#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Terminator))]
struct Demo {
    #[operand]
    scalar: f32,
    #[operand]
    list: Vec<I32>,
    #[region]
    body: Block,
    #[successor]
    dest: Region,
}

fn main() {}
