use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("`lane` `` $size attr-dict")]
struct Demo {
    #[attr]
    size: i64,
}

fn main() {}
