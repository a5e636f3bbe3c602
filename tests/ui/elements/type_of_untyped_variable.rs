use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("type($size) attr-dict")]
struct First {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("type($seed) attr-dict")]
struct Second {
    #[prop]
    seed: i64,
}

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("type($body) attr-dict")]
struct Third {
    #[region]
    body: Region,
}

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("type(regions) attr-dict")]
struct Fourth {
    #[region]
    body: Region,
}

fn main() {}
