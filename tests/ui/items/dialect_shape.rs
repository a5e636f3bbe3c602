use ods_runtime::prelude::*;

#[derive(Dialect)]
#[ods(name = "first")]
struct First;

#[derive(Dialect)]
#[ods(name = "second")]
enum Second {
    Add,
}

fn main() {}
