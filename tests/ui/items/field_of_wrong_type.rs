use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand]
    lhs: u32,
}

fn main() {}
