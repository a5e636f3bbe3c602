use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = t.add)]
struct Add;

#[derive(Op)]
#[ods(name = "t.scope", implicit_terminator = "t.add", verify = "check", Pure)]
struct Scope;

#[derive(Dialect)]
#[ods(name = "t", depends("arith"))]
enum T {}

fn main() {}
