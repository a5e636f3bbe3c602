use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
struct Demo {
    bits: u32,
}

fn main() {}
