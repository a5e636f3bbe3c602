use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo;

#[derive(Dialect)]
#[ods(name = "ui", types(Demo))]
enum Ui {
}

fn main() {}
