use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("attr-dict type($out) `,` type($out)")]
struct First {
    #[result]
    out: Value,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("attr-dict type($out) `,` type(results)")]
struct Second {
    #[result]
    out: Value,
}

fn main() {}
