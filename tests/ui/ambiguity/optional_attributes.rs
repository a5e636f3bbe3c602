use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("`[` $hint $limit `]` attr-dict")]
struct Demo {
    #[attr]
    hint: Option<i64>,
    #[attr]
    limit: Option<i64>,
}

fn main() {}
