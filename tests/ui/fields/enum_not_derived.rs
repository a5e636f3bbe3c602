use ods_runtime::prelude::*;

enum Kind {
    Round,
}

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format("$kind attr-dict")]
struct Demo {
    #[attr]
    kind: Kind,
}

#[derive(Type)]
#[ods(name = "ui.shape")]
#[assembly_format("`<` $kind `>`")]
struct Shape {
    kind: Kind,
}

fn main() {}
