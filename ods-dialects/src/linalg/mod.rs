//! The `linalg` dialect: loop nests over whole tensors and buffers.
//!
//! A [`Structured`] op runs its body once for each point of a grid of loops. An *indexing map* for
//! each operand picks the element that the body gets at that point, and what the body yields goes
//! to the same elements of the outputs. [`Generic`] spells out its loops, maps and body. The others
//! imply them, and their builders fill in the body unless it is the user's to write.
//!
//! An output that is a buffer is changed in place. One that is a tensor gives the initial value of
//! a result, which has its type.

mod axes;
mod functions;
mod generic;
mod indexing;
mod named;
mod patterns;
mod payload;
mod relayout;
mod scalar;
mod softmax;
mod structured;
mod syntax;
mod winograd;

pub use axes::{Broadcast, Transpose};
pub use functions::*;
pub use generic::{Generic, Index, Yield};
pub use indexing::{indexing_maps, iterator_types};
pub use named::ops::*;
pub use payload::{Map, Reduce};
pub use relayout::{Pack, Unpack};
pub use softmax::Softmax;
pub use structured::Structured;
pub use winograd::{
    WinogradFilterTransform, WinogradFmr, WinogradInputTransform, WinogradOutputTransform,
};

use ods_runtime::{Attribute, NamedAttribute, OpRef, Result, VerifyAttributes};

use crate::complex::ComplexDialect;
use crate::math::MathDialect;
use crate::memref::MemRefDialect;
use crate::tensor::TensorDialect;

macro_rules! declare_dialect {
    ($($traits:tt $fields:tt { $($(#[$doc:meta])* $Op:ident = $name:literal, $indexing:expr, $formula:expr;)* })*) => {
        dialect! {
            /// An op of the `linalg` dialect.
            #[ods(name = "linalg", verify_attributes, depends(ComplexDialect, MathDialect, MemRefDialect, TensorDialect))]
            #[ods(attrs(BinaryFnAttr, ElementwiseKindAttr, IteratorTypeAttr, TernaryFnAttr, TypeFnAttr, UnaryFnAttr))]
            pub enum LinalgDialect {
                Broadcast, Generic, Index, Map, Pack, Reduce, Softmax, Transpose, Unpack,
                WinogradFilterTransform, WinogradInputTransform, WinogradOutputTransform, Yield,
                $($($Op,)*)*
            }
        }
    };
}

named::with_named_ops!(declare_dialect);

impl VerifyAttributes for LinalgDialect {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        let cx = op.context();
        if attribute.name.bytes(cx) == named::MEMOIZED_MAPS.as_bytes() {
            return Ok(());
        }
        let name = Attribute::from_str(cx, attribute.name);
        Err(op.plain_error(format_args!(
            "attribute '{}' not supported by the linalg dialect",
            name.display(cx)
        )))
    }
}
