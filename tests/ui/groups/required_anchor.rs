use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("(`size` $size^)? attr-dict")]
struct First {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("(`seed` $seed^)? attr-dict")]
struct Second {
    #[prop]
    seed: i64,
}

fn main() {}
