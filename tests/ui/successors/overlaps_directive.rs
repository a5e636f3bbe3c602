use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Terminator))]
#[assembly_format("$dest `or` successors attr-dict")]
struct Demo {
    #[successor]
    dest: Block,
    #[successor]
    cases: Vec<Block>,
}

fn main() {}
