use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", infer_types)]
#[assembly_format("attr-dict")]
struct Demo {
    #[result]
    out: Value,
}

fn main() {}
