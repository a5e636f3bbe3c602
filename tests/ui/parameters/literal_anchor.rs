use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("(`<`^ $scale `>`)?")]
struct Demo {
    scale: Option<i32>,
}

fn main() {}
