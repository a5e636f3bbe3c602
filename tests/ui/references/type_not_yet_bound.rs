use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("custom<Echo>(ref(type($out))) type($out) attr-dict")]
struct Demo {
    #[result]
    out: Value,
}

fn main() {}
