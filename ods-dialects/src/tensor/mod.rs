//! The `tensor` dialect: making, slicing and reshaping immutable arrays.

mod access;
mod cast;
mod create;
mod gather;
mod pad;
mod reshape;
mod slice;

pub use access::{Dim, Extract, Insert, Rank};
pub use cast::{Bitcast, Cast};
pub use create::{Concat, Empty, FromElements, Generate, Splat, Yield};
pub use gather::{Gather, Scatter};
pub use pad::Pad;
pub use reshape::{CollapseShape, ExpandShape, Reshape};
pub use slice::{ExtractSlice, InsertSlice, ParallelInsertSlice};

use ods_runtime::prelude::*;

dialect! {
    /// An op of the `tensor` dialect.
    #[ods(name = "tensor", depends(crate::arith::ArithDialect))]
    pub enum TensorDialect {
        Bitcast, Cast, CollapseShape, Concat, Dim, Empty, ExpandShape, Extract, ExtractSlice,
        FromElements, Gather, Generate, Insert, InsertSlice, Pad, ParallelInsertSlice, Rank,
        Reshape, Scatter, Splat, Yield,
    }
}

/// A tensor like `source`, with another shape.
fn reshaped(cx: &Context, source: Type, shape: &[i64]) -> Type {
    Type::tensor_with_encoding(
        cx,
        shape,
        source.element_type(cx).unwrap_or(source),
        source.encoding(cx),
    )
}
