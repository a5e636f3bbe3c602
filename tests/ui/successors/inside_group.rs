use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Terminator))]
#[assembly_format("(`to` $cases^)? attr-dict")]
struct Demo {
    #[successor]
    cases: Vec<Block>,
}

fn main() {}
