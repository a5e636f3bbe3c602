use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.choice")]
enum Choice {
    One,
}

#[derive(Op)]
#[ods(name = "ui.tuple")]
struct Tuple(Value);

#[derive(Type)]
#[ods(name = "ui.overlay")]
union Overlay {
    bits: u32,
}

fn main() {}
