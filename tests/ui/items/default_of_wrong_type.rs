use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr(default = "one")]
    size: i64,
}

fn main() {}
