#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Pure))]
struct Demo {
    #[successor]
    dest: Block,
}

fn main() {}
