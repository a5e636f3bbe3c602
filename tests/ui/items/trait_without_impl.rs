use ods_runtime::prelude::*;

struct AtTop;

#[derive(Op)]
#[ods(name = "ui.demo", traits(AtTop))]
struct Demo;

fn main() {}
