use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format(r#"custom<Scaled>($size, "1 +") attr-dict"#)]
struct Demo {
    #[attr]
    size: i64,
}

fn main() {}
