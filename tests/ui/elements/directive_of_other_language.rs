use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("params attr-dict")]
struct First;

#[derive(Type)]
#[ods(name = "ui.second")]
#[assembly_format("`<` $bits attr-dict `>`")]
struct Second {
    bits: u32,
}

fn main() {}
