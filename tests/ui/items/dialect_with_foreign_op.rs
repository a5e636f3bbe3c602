use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo;

#[derive(Dialect)]
#[ods(name = "calc")]
enum Calc {
    Demo(Demo),
}

fn main() {}
