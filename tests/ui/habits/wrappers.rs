#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(Variadic<F64>)]
    inputs: Value,
    #[result(Optional<I32>)]
    out: Value,
    #[attr(OptionalAttr<I32Attr>)]
    count: i32,
    #[region(VariadicRegion<SizedRegion<1>>)]
    cases: Region,
}

#[derive(Op)]
#[ods(name = "ui.sized")]
struct Sized {
    #[attr(DefaultValuedAttr<I64Attr, "3">)]
    size: i64,
}

fn main() {}
