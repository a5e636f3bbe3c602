use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", assembly_format = "attr-dict")]
struct Demo;

fn main() {}
