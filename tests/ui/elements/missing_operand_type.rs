use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$input attr-dict")]
struct Demo {
    #[operand]
    input: Value,
}

fn main() {}
