use ods_runtime::prelude::*;

#[derive(Enum, Clone, Copy)]
#[ods(bits)]
enum Flag {
    Fast = 1,
}

#[derive(Enum, Clone, Copy)]
enum Plain {
    Round,
}

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr]
    flag: Flag,
    #[prop]
    native: Flag,
    #[attr]
    plain: Bits<Plain>,
    #[attr]
    list: Vec<Plain>,
}

fn main() {}
