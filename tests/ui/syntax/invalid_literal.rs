use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("`;` attr-dict")]
struct First;

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("`=>` attr-dict")]
struct Second;

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("`no-wrap` attr-dict")]
struct Third;

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("`\n` attr-dict")]
struct Fourth;

fn main() {}
