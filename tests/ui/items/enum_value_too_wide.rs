use ods_runtime::prelude::*;

#[derive(Enum)]
#[ods(width = 8)]
enum Level {
    Low,
    High = 256,
}

fn main() {}
