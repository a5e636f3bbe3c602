use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", verify)]
struct Demo;

fn main() {}
