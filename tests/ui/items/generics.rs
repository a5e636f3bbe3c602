use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo<T> {
    #[attr]
    value: T,
}

fn main() {}
