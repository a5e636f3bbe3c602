use ods_runtime::prelude::*;

#[derive(Op)]
struct Demo;

fn main() {}
