use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Terminator))]
#[assembly_format("`[` $cases `]` $dest attr-dict")]
struct Demo {
    #[successor]
    cases: Vec<Block>,
    #[successor]
    dest: Block,
}

fn main() {}
