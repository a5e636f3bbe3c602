use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[region]
    arms: Vec<Region>,
    #[region]
    body: Region,
}

fn main() {}
