use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(IsTerminator, NoSideEffect, NOperands<2>))]
struct Demo;

#[derive(Op)]
#[ods(name = "ui.inner", traits(HasParent<"Demo">, AllTypesMatch<["a", "b"]>))]
struct Inner;

fn main() {}
