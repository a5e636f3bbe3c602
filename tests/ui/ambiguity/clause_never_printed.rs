use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("oilist(`fast` | `hint` $hint) attr-dict")]
struct Demo {
    #[attr]
    hint: Option<i64>,
}

fn main() {}
