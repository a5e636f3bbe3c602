use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.first")]
#[assembly_format("custom Size($size) attr-dict")]
struct First {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.second")]
#[assembly_format("custom<>($size) attr-dict")]
struct Second {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.third")]
#[assembly_format("custom<Size($size) attr-dict")]
struct Third {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.fourth")]
#[assembly_format("custom<Size> attr-dict")]
struct Fourth {
    #[attr]
    size: i64,
}

#[derive(Op)]
#[ods(name = "ui.fifth")]
#[assembly_format("custom<Size>($size $hint) attr-dict")]
struct Fifth {
    #[attr]
    size: i64,
    #[attr]
    hint: Option<i64>,
}

#[derive(Op)]
#[ods(name = "ui.sixth")]
#[assembly_format("custom<my-size>($size) attr-dict")]
struct Sixth {
    #[attr]
    size: i64,
}

fn main() {}
