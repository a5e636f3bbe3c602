//! A tensor's elements and sizes.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyNon0RankedOrUnrankedTensor, AnyRankedTensor, AnyTensor, Index};
use ods_runtime::prelude::*;

use crate::shaped::{element_type, result_names, verify_indices};

result_names!(
    Extract = "extracted",
    Insert = "inserted",
    Dim = "dim",
    Rank = "rank"
);

/// Reads one element.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.extract", traits(Pure), verify, result_names)]
#[ods(type_of(result = element_type(tensor), summary = "result type matches element type of tensor"))]
#[assembly_format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")]
pub struct Extract {
    /// The tensor.
    #[operand(AnyRankedTensor)]
    pub tensor: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The element.
    #[result]
    pub result: Value,
}

impl Verify for Extract {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_indices(
            *op,
            op.tensor(),
            op.indices(),
            "incorrect number of indices for extract_element",
        )
    }
}

/// Gives a tensor with one element changed.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.insert", traits(Pure), verify, result_names)]
#[ods(type_of(result = dest, summary = "result type matches type of dest"))]
#[ods(type_of(scalar = element_type(dest), summary = "scalar type matches element type of dest"))]
#[assembly_format("$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")]
pub struct Insert {
    /// The new element.
    #[operand]
    pub scalar: Value,
    /// The tensor.
    #[operand(AnyRankedTensor)]
    pub dest: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The changed tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
}

impl Verify for Insert {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_indices(*op, op.dest(), op.indices(), "incorrect number of indices")
    }
}

/// Gives the size of one dimension.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.dim", traits(NoMemoryEffect), result_names)]
#[assembly_format("attr-dict $source `,` $index `:` type($source)")]
pub struct Dim {
    /// The tensor.
    #[operand(AnyNon0RankedOrUnrankedTensor)]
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
#[ods(name = "tensor.rank", traits(Pure), result_names)]
#[assembly_format("$tensor attr-dict `:` type($tensor)")]
pub struct Rank {
    /// The tensor.
    #[operand(AnyTensor)]
    pub tensor: Value,
    /// Its rank.
    #[result(Index, rename = "")]
    pub result: Value,
}
