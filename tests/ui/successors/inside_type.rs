use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first", traits(Terminator))]
#[assembly_format("type($dest) attr-dict")]
struct First {
    #[successor]
    dest: Block,
}

#[derive(Op)]
#[ods(name = "ui.second", traits(Terminator))]
#[assembly_format("type(successors) attr-dict")]
struct Second {
    #[successor]
    dest: Block,
}

fn main() {}
