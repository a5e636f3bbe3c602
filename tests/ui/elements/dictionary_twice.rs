use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("attr-dict `:` attr-dict-with-keyword")]
struct First;

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("prop-dict `:` prop-dict attr-dict")]
struct Second;

fn main() {}
