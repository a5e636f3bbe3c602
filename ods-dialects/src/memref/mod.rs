//! The `memref` dialect: allocating, viewing and accessing buffers.

mod access;
mod allocation;
mod atomic;
mod dma;
mod global;
mod layout;
mod metadata;
mod reshape;
mod slice;
mod view;

#[cfg(feature = "affine")]
pub(crate) use access::PrefetchHints;
pub use access::{Copy, Load, Prefetch, Store};
pub use allocation::{Alloc, Alloca, AllocaScope, AllocaScopeReturn, Dealloc, Realloc};
pub use atomic::{AtomicRmw, AtomicYield, GenericAtomicRmw};
pub use dma::{DmaStart, DmaWait};
pub use global::{GetGlobal, Global};
pub use metadata::{
    AssumeAlignment, Dim, DistinctObjects, ExtractAlignedPointerAsIndex, ExtractStridedMetadata,
    Rank,
};
pub use reshape::{CollapseShape, ExpandShape, Reshape};
pub use slice::{ReinterpretCast, Subview};
pub use view::{Cast, MemorySpaceCast, Transpose, View};

dialect! {
    /// An op of the `memref` dialect.
    #[ods(name = "memref", depends(crate::arith::ArithDialect))]
    pub enum MemRefDialect {
        Alloc, Alloca, AllocaScope, AllocaScopeReturn, AssumeAlignment, AtomicRmw, AtomicYield,
        Cast, CollapseShape, Copy, Dealloc, Dim, DistinctObjects, DmaStart, DmaWait, ExpandShape,
        ExtractAlignedPointerAsIndex, ExtractStridedMetadata, GenericAtomicRmw, GetGlobal, Global,
        Load, MemorySpaceCast, Prefetch, Rank, Realloc, ReinterpretCast, Reshape, Store, Subview,
        Transpose, View,
    }
}
