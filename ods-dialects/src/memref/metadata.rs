//! Asking about a memref, and promising things about it.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyMemRef, AnyNon0RankedOrUnrankedMemRef, AnyRankedOrUnrankedMemRef, AnyStridedMemRef,
    AnyStridedMemRefOfRank, ConfinedAttr, I32Attr, Index, IntPositive,
};
use ods_runtime::prelude::*;

use super::layout::reshaped;
use crate::shaped::result_names;

result_names!(
    Dim = "dim",
    ExtractAlignedPointerAsIndex = "intptr",
    AssumeAlignment = "assume_align"
);

/// Gives the size of one dimension.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.dim", traits(NoMemoryEffect), result_names)]
#[assembly_format("attr-dict $source `,` $index `:` type($source)")]
pub struct Dim {
    /// The memref.
    #[operand(AnyNon0RankedOrUnrankedMemRef)]
    pub source: Value,
    /// Which dimension.
    #[operand(Index)]
    pub index: Value,
    /// Its size.
    #[result(Index)]
    pub result: Value,
}

/// Gives the number of dimensions.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.rank", traits(Pure))]
#[assembly_format("$memref attr-dict `:` type($memref)")]
pub struct Rank {
    /// The memref.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub memref: Value,
    /// Its rank.
    #[result(Index, rename = "")]
    pub result: Value,
}

/// Gives the address of a memref's buffer.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.extract_aligned_pointer_as_index",
    traits(Pure),
    result_names
)]
#[assembly_format("$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractAlignedPointerAsIndex {
    /// The memref.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub source: Value,
    /// The address, before the offset is added.
    #[result(Index)]
    pub aligned_pointer: Value,
}

/// Takes a strided memref apart.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.extract_strided_metadata",
    traits(Pure),
    same_variadic_result_size,
    infer_types
)]
#[assembly_format("$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractStridedMetadata {
    /// The memref.
    #[operand(AnyStridedMemRef)]
    pub source: Value,
    /// The start of its buffer.
    #[result(AnyStridedMemRefOfRank<0>)]
    pub base_buffer: Value,
    /// Where its first element is, in elements.
    #[result(Index)]
    pub offset: Value,
    /// One for each dimension.
    #[result(Index)]
    pub sizes: Vec<Value>,
    /// One for each dimension.
    #[result(Index)]
    pub strides: Vec<Value>,
}

impl InferTypes for ExtractStridedMetadata {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let (cx, source) = (op.context(), op.type_of(op.source()));
        let TypeKind::MemRef { shape, .. } = source.kind(cx) else {
            return Err(op.error("expects a ranked memref"));
        };
        results.push(reshaped(cx, source, &[], None));
        results.resize(2 + 2 * shape.len(), Type::INDEX);
        Ok(())
    }
}

/// Promises that a buffer is aligned.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.assume_alignment",
    traits(Pure),
    same_types(operands, results),
    verify,
    result_names
)]
#[assembly_format("$memref `,` $alignment attr-dict `:` type($memref)")]
pub struct AssumeAlignment {
    /// The memref.
    #[operand(AnyMemRef)]
    pub memref: Value,
    /// In bytes; a power of two.
    #[attr(ConfinedAttr<I32Attr, IntPositive>)]
    pub alignment: i32,
    /// The same memref, which carries the promise.
    #[result(AnyMemRef)]
    pub result: Value,
}

impl Verify for AssumeAlignment {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if op.alignment().count_ones() == 1 {
            Ok(())
        } else {
            Err(op.error("alignment must be power of 2"))
        }
    }
}

/// Promises that no two of some memrefs overlap.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.distinct_objects", traits(Pure), infer_types, verify)]
#[assembly_format("$operands attr-dict `:` type($operands)")]
pub struct DistinctObjects {
    /// The memrefs.
    #[operand(AnyMemRef)]
    pub operands: Vec<Value>,
    /// The same memrefs, which carry the promise.
    #[result(AnyMemRef)]
    pub results: Vec<Value>,
}

impl InferTypes for DistinctObjects {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        results.extend(op.ir().types_of(op.operands()));
        Ok(())
    }
}

impl Verify for DistinctObjects {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if !op
            .ir()
            .types_of(op.operands())
            .eq(op.ir().types_of(op.results()))
        {
            return Err(op.error("operand types and result types must match"));
        }
        if op.operands().is_empty() {
            Err(op.error("expected at least one operand"))
        } else {
            Ok(())
        }
    }
}
