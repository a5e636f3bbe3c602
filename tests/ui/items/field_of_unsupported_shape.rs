use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[region]
    body: Option<Region>,
}

fn main() {}
