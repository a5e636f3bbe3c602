use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "t.named")]
#[assembly_format("`<` $label `>`")]
struct Named<'a> {
    label: &'a str,
}

#[derive(Dialect)]
#[ods(name = "t", types(Named<'static>))]
enum T {}

fn main() {}
