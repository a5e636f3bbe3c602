#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", same_types(lhs))]
struct Demo {
    #[operand]
    lhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.flat", implicit_terminator = Demo)]
struct Flat;

#[derive(Dialect)]
#[ods(name = "ui")]
enum Ui {
    #[ods(verify)]
    Demo(Demo),
}

fn main() {}
