use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("attr-dict `to")]
struct Demo;

fn main() {}
