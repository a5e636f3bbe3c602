use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("type($out) type(type_ref($out)) attr-dict")]
struct Demo {
    #[result]
    out: Value,
}

fn main() {}
