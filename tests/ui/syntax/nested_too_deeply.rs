use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("(((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((")]
struct Demo;

fn main() {}
