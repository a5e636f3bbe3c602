use ods_runtime::prelude::*;

#[derive(Enum)]
enum Shape {
    Square(u32),
}

fn main() {}
