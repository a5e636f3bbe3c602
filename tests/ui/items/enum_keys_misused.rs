use ods_runtime::prelude::*;

#[derive(Enum)]
#[ods(width = 128, prefer_groups)]
enum Color {
    Red,
    #[ods(rename = "red")]
    Crimson,
}

#[derive(Enum)]
#[ods(bits, separator = "+")]
enum Access {
    #[ods(rename = "read,write")]
    Both = 1,
}

fn main() {}
