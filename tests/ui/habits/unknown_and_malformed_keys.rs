#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", frobnicate, traits = [Pure], default_dialect: "ui", allow(everything))]
struct Demo {
    #[operand(variadic)]
    inputs: Value,
    #[operand(rename = "x", I32)]
    lhs: Value,
}

fn main() {}
