use ods_runtime::prelude::*;

#[derive(Enum, Clone, Copy)]
enum Kind {
    Up,
    Down,
}

#[derive(Dialect)]
#[ods(name = "ui", attrs(Kind))]
enum Ui {}

fn main() {}
