use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("$out attr-dict")]
struct First {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("results attr-dict")]
struct Second {
    #[result]
    out: Value,
}

fn main() {}
