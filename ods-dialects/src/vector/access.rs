//! Reading and writing a whole vector that lies in one place of a buffer.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyMemRef, AnyVectorOfAnyRank, I64Attr, Index, IntValidAlignment};
use ods_runtime::prelude::*;

use super::types::{Dim, dims, is_vector};
use crate::shaped::{element, shape};
use crate::support::require;

/// Reads the vector that starts at an element of a buffer.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.load", verify)]
#[assembly_format("$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)")]
pub struct Load {
    /// The buffer, of scalars or of such vectors.
    #[operand(AnyMemRef)]
    pub base: Value,
    /// One for each dimension of the buffer.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// Whether the elements are not worth caching.
    #[attr(optional, default = false)]
    pub nontemporal: bool,
    /// Of the first element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
    /// The vector.
    #[result(AnyVectorOfAnyRank)]
    pub result: Value,
}

impl Verify for Load {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let complaints = [
            "destination memref has lower rank than the result vector",
            "base memref and result vector types should match",
            "base and result element types should match",
        ];
        verify_fit(*op, op.base(), op.result(), complaints)?;
        verify_index_count(*op, op.base(), op.indices())
    }
}

/// Writes a vector, starting at an element of a buffer.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.store", verify)]
#[assembly_format(
    "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)"
)]
pub struct Store {
    /// The vector.
    #[operand(AnyVectorOfAnyRank, rename = "valueToStore")]
    pub value_to_store: Value,
    /// The buffer, of scalars or of such vectors.
    #[operand(AnyMemRef)]
    pub base: Value,
    /// One for each dimension of the buffer.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// Whether the elements are not worth caching.
    #[attr(optional, default = false)]
    pub nontemporal: bool,
    /// Of the first element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
}

impl Verify for Store {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let complaints = [
            "source memref has lower rank than the vector to store",
            "base memref and valueToStore vector types should match",
            "base and valueToStore element type should match",
        ];
        verify_fit(*op, op.base(), op.value_to_store(), complaints)?;
        verify_index_count(*op, op.base(), op.indices())
    }
}

fn verify_fit(
    op: OpRef<'_>,
    base: Value,
    vector: Value,
    [low_rank, other_vector, other_element]: [&str; 3],
) -> Result<()> {
    let cx = op.context();
    let is_one_element = dims(op, vector).all(|dim| dim == Dim::fixed(1));
    let is_contiguous = || {
        let layout = op.type_of(base).strides_and_offset(cx);
        layout.is_some_and(|(strides, _)| strides.last().is_none_or(|&stride| stride == 1))
    };
    require(
        op,
        is_one_element || is_contiguous(),
        "most minor memref dim must have unit stride",
    )?;
    require(
        op,
        shape(op, base).len() >= shape(op, vector).len(),
        low_rank,
    )?;
    match element(op, base) {
        stored if is_vector(cx, stored) => require(op, stored == op.type_of(vector), other_vector),
        stored => require(op, stored == element(op, vector), other_element),
    }
}

/// There is one of `indices` for each dimension of `base`.
pub(super) fn verify_index_count(op: OpRef<'_>, base: Value, indices: &[Value]) -> Result<()> {
    let rank = shape(op, base).len();
    require(
        op,
        indices.len() == rank,
        format_args!("requires {rank} indices"),
    )
}
