//! Seeing a tensor through another type.

use ods_runtime::constraints::{
    AnyFloat, AnySignedInteger, AnySignlessInteger, AnyTensor, AnyUnsignedInteger, TensorOf,
};
use ods_runtime::prelude::*;

use crate::shaped::{result_names, shapes_agree};
use crate::traits::{CastLike, CastRule};

result_names!(Cast = "cast");

/// Adds or forgets static knowledge of a tensor's shape.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.cast", traits(CastLike<Cast>, Pure), result_names)]
#[assembly_format("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Cast {
    /// The tensor.
    #[operand(AnyTensor)]
    pub source: Value,
    /// The same tensor.
    #[result(AnyTensor)]
    pub dest: Value,
}

impl CastRule for Cast {
    fn allows(cx: &Context, from: Type, to: Type) -> bool {
        from.element_type(cx) == to.element_type(cx) && shapes_agree(cx, from, to)
    }
}

type Numbers = TensorOf<(
    AnySignlessInteger,
    AnyUnsignedInteger,
    AnySignedInteger,
    AnyFloat,
)>;

/// Reads the bits of each element as another type of the same width.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.bitcast", traits(CastLike<Bitcast>, Pure))]
#[assembly_format("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Bitcast {
    /// The tensor.
    #[operand(Numbers)]
    pub source: Value,
    /// The same bits.
    #[result(Numbers)]
    pub dest: Value,
}

impl CastRule for Bitcast {
    fn allows(cx: &Context, from: Type, to: Type) -> bool {
        let width = |ty: Type| ty.element_type(cx)?.bit_width(cx);
        width(from) == width(to) && shapes_agree(cx, from, to)
    }
}
