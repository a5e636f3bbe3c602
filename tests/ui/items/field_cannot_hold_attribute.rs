use ods_runtime::constraints::StrAttr;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr(StrAttr)]
    name: i64,
}

fn main() {}
