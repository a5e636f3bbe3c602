#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("`ui.demo` attr-dict")]
struct Demo;

#[derive(Op)]
#[ods(name = "ui.short")]
#[assembly_format("`short` attr-dict")]
struct Short;

fn main() {}
