use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $letter `>`")]
struct Demo {
    letter: char,
}

fn main() {}
