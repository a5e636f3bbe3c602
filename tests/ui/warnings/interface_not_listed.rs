#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "ui.shape")]
struct Shape;

impl ods_runtime::interfaces::TypedAttribute for Shape {
    fn ty(&self, _: &Context) -> Type {
        Type::I32
    }
}

fn main() {}
