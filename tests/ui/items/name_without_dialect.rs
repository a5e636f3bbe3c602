use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "demo")]
struct Demo;

fn main() {}
