use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[attr]
    size: Option<usize>,
    #[prop]
    label: &'static str,
    #[attr]
    input: Value,
}

#[derive(Type)]
#[ods(name = "ui.shape")]
#[assembly_format("`<` $times `>`")]
struct Shape {
    times: Vec<std::time::Duration>,
}

fn main() {}
