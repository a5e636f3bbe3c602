#![deny(deprecated)]

use ods_runtime::constraints::SymbolRefAttr;
use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.steps")]
#[assembly_format("`<` $steps `>`")]
struct Steps {
    #[param(default = vec![1])]
    steps: Vec<i64>,
}

#[derive(Attr)]
#[ods(name = "ui.edge")]
#[assembly_format("`<` $from `:` `:` $to `>`")]
struct Edge {
    #[param(SymbolRefAttr)]
    from: Attribute,
    #[param(SymbolRefAttr)]
    to: Attribute,
}

#[derive(Type)]
#[ods(name = "ui.waived", allow(ambiguous_format))]
#[assembly_format("`<` $steps `>`")]
struct Waived {
    #[param(default = vec![1])]
    steps: Vec<i64>,
}

fn main() {}
