use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attribute]
    count: i64,
    #[param(default = 1)]
    step: i64,
    #[oprand]
    input: Value,
}

fn main() {}
