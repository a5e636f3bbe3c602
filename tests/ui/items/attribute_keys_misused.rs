use ods_runtime::constraints::{I64Attr, UnitAttr};
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr(default = 1)]
    a: Option<i64>,
    #[attr(optional)]
    b: i64,
    #[attr(UnitAttr)]
    c: Option<bool>,
    #[prop(I64Attr)]
    d: i64,
    #[prop(optional, default = 1)]
    e: i64,
    #[attr(rename = "")]
    f: i64,
}

fn main() {}
