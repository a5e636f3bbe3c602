use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$from `..` $to attr-dict")]
struct Demo {
    #[attr]
    from: i64,
    #[attr]
    to: i64,
}

fn main() {}
