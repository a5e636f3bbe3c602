use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("oilist(`at` $hint) `at` attr-dict")]
struct First {
    #[attr]
    hint: Option<i64>,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("oilist(`at` $hint) oilist(`at` $limit) attr-dict")]
struct Second {
    #[attr]
    hint: Option<i64>,
    #[attr]
    limit: Option<i64>,
}

fn main() {}
