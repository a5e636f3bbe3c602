use ods_runtime::prelude::*;

#[derive(Attr)]
enum Mode {
    Fast,
    Exact,
}

fn main() {}
