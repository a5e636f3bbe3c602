#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(f64)]
    lhs: Value,
    #[operand(TensorOf<f32>)]
    rhs: Value,
    #[attr(i32)]
    count: i32,
}

fn main() {}
