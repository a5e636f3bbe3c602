use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("attr-dict $body")]
struct Demo {
    #[region]
    body: Region,
}

fn main() {}
