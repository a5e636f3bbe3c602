//! The `vector` dialect: computing on vectors of any rank, and moving them to and from memory.

mod access;
mod cast;
mod contract;
mod create;
mod element;
mod kinds;
mod lanes;
mod mask;
mod outer_product;
mod permute;
mod print;
mod reduce;
mod slice;
mod transfer;
mod types;

pub use access::{Load, Store};
pub use cast::{BitCast, Broadcast, ShapeCast, TypeCast};
pub use contract::Contract;
pub use create::{ConstantMask, CreateMask, FromElements, Step, VScale};
pub use element::{Extract, Insert, ToElements};
pub use kinds::{CombiningKind, CombiningKindAttr, IteratorType, IteratorTypeAttr};
pub use lanes::{CompressStore, ExpandLoad, Gather, MaskedLoad, MaskedStore, Scatter};
pub use mask::{Mask, Maskable, Yield};
pub use outer_product::{Fma, OuterProduct};
pub use permute::{Deinterleave, Interleave, Shuffle, Transpose};
pub use print::{Print, Punctuation, PunctuationAttr};
pub use reduce::{MultiReduction, Reduction, Scan};
pub use slice::{ExtractStridedSlice, InsertStridedSlice, ScalableExtract, ScalableInsert};
pub use transfer::{TransferRead, TransferWrite};

/// The position that stands for no element. What is read from it is poison.
pub const POISON_INDEX: i64 = -1;

dialect! {
    /// An op of the `vector` dialect.
    #[ods(name = "vector", attrs(CombiningKindAttr, IteratorTypeAttr, PunctuationAttr))]
    #[ods(depends(crate::arith::ArithDialect))]
    pub enum VectorDialect {
        BitCast, Broadcast, CompressStore, ConstantMask, Contract, CreateMask, Deinterleave,
        ExpandLoad, Extract, ExtractStridedSlice, Fma, FromElements, Gather, Insert,
        InsertStridedSlice, Interleave, Load, Mask, MaskedLoad, MaskedStore, MultiReduction,
        OuterProduct, Print, Reduction, ScalableExtract, ScalableInsert, Scan, Scatter, ShapeCast,
        Shuffle, Step, Store, ToElements, TransferRead, TransferWrite, Transpose, TypeCast, VScale,
        Yield,
    }
}
