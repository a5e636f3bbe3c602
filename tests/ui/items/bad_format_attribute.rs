use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format = "attr-dict"]
struct First;

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("attr-dict")]
#[assembly_format("attr-dict")]
struct Second;

#[derive(Op)]
#[ods(name = "ui.demo", custom_syntax)]
#[assembly_format("attr-dict")]
struct Demo;

fn main() {}
