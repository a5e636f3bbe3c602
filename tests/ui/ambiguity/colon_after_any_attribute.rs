use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "ui.demo")]
#[assembly_format("`<` $inner `:` $element `>`")]
struct Demo {
    inner: Attribute,
    element: Type,
}

fn main() {}
