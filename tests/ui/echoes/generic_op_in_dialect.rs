use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo<T> {
    #[attr]
    value: T,
}

#[derive(Dialect)]
#[ods(name = "ui")]
enum Ui {
    Demo(Demo<i64>),
}

fn main() {}
