use ods_runtime::prelude::*;

#[derive(Enum)]
enum Kind {
    Sized(u8),
}

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$kind attr-dict")]
struct Demo {
    #[attr]
    kind: Kind,
}

fn main() {}
