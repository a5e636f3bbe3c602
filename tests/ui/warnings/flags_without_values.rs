#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Enum)]
#[ods(bits)]
enum Access {
    Read,
    Write,
    Run,
}

fn main() {}
