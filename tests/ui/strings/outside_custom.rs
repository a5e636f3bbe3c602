use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format(r#""to" attr-dict"#)]
struct Demo;

fn main() {}
