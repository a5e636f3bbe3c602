#![allow(unused_imports)]

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo {
    #[operand(AnyTypeOf<[F32, F64]>)]
    either: Value,
    #[operand(TensorOf<[F32]>)]
    tensor: Value,
    #[operand(VectorOfLengthAndType<[4], [F32]>)]
    vector: Value,
}

fn main() {}
