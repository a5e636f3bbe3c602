#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Symbol))]
struct Demo {
    #[attr]
    name: Str,
}

fn main() {}
