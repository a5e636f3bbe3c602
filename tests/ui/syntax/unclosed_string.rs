use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format(r#"attr-dict custom<Unit>("1)"#)]
struct Demo;

fn main() {}
