use ods_runtime::constraints::UnitAttr;
use ods_runtime::prelude::*;

type Flag = UnitAttr;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr(Flag)]
    fast: bool,
}

fn main() {}
