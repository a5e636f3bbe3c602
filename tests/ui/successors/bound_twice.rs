use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", traits(Terminator))]
#[assembly_format("$dest `,` $dest attr-dict")]
struct Demo {
    #[successor]
    dest: Block,
}

fn main() {}
