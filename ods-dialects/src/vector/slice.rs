//! Taking out and putting in a box of elements.

use std::iter::repeat_n;

use ods_runtime::Result;
use ods_runtime::constraints::families::{Ints, ScalableVectorOfRank};
use ods_runtime::constraints::{AnyVectorOfNonZeroRank, I64ArrayAttr, VectorOfRank};
use ods_runtime::prelude::*;

use super::types::{Dim, OperandElementKept, dims, keeps_element, predicates, vector_of};
use crate::shaped::{element, quoted, shape};
use crate::support::require;

type ScalableRow = ScalableVectorOfRank<Ints<1>>;

predicates! { |op|
    SliceElementKept = "operand #0 and result have same element type", keeps_element(op, 0);
    ExtractedElementKept = "all of {source, result} have same element type", keeps_element(op, 0);
    InsertedElementFits = "all of {valueToStore, dest} have same element type",
        element(op, op.operands()[0]) == element(op, op.operands()[1]);
}

/// Reads a box of elements.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.extract_strided_slice",
    traits(Pure, OperandElementKept),
    verify
)]
#[assembly_format("$source attr-dict `:` type($source) `to` type(results)")]
pub struct ExtractStridedSlice {
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank)]
    pub source: Value,
    /// Where the box starts in the leading dimensions. The others are taken whole.
    #[attr(I64ArrayAttr)]
    pub offsets: Vec<i64>,
    /// Its size in each of those.
    #[attr(I64ArrayAttr)]
    pub sizes: Vec<i64>,
    /// Its step in each of those, which must be 1.
    #[attr(I64ArrayAttr)]
    pub strides: Vec<i64>,
    /// The box.
    #[result(AnyVectorOfNonZeroRank, rename = "")]
    pub result: Value,
}

impl Verify for ExtractStridedSlice {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let offsets = op.offsets();
        let sizes = op.sizes();
        let whole = shape(*op, op.source());
        require(
            *op,
            offsets.len() == sizes.len() && offsets.len() == op.strides().len(),
            "expected offsets, sizes and strides attributes of same size",
        )?;
        require(
            *op,
            offsets.len() <= whole.len(),
            "expected offsets attribute of rank no greater than vector rank",
        )?;
        verify_offsets(*op, &offsets, whole)?;
        verify_extents(*op, "sizes", sizes.iter().copied(), whole)?;
        verify_strides(*op, &op.strides())?;
        let ends = offsets
            .iter()
            .zip(&*sizes)
            .map(|(offset, &size)| offset.saturating_add(size));
        verify_extents(*op, "sum(offsets, sizes)", ends, whole)?;

        let sliced = dims(*op, op.source()).enumerate().map(|(index, dim)| Dim {
            size: sizes.get(index).copied().unwrap_or(dim.size),
            ..dim
        });
        let expected = vector_of(op.context(), sliced.clone(), element(*op, op.source()));
        if op.type_of(op.result()) != expected {
            return Err(op.error(format_args!(
                "expected result type to be {}",
                quoted(*op, expected)
            )));
        }
        (0..)
            .zip(sliced.zip(whole))
            .try_for_each(|(index, (part, &whole))| verify_scalable_size(*op, index, part, whole))
    }
}

/// Replaces a box of elements.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.insert_strided_slice",
    same_types(dest, result),
    traits(Pure, SliceElementKept),
    verify
)]
#[assembly_format("$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)")]
pub struct InsertStridedSlice {
    /// The box, which lies along the last dimensions.
    #[operand(AnyVectorOfNonZeroRank, rename = "valueToStore")]
    pub value_to_store: Value,
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank)]
    pub dest: Value,
    /// Where the box starts in each dimension of the vector.
    #[attr(I64ArrayAttr)]
    pub offsets: Vec<i64>,
    /// The step in each dimension of the box, which must be 1.
    #[attr(I64ArrayAttr)]
    pub strides: Vec<i64>,
    /// The new vector.
    #[result(AnyVectorOfNonZeroRank)]
    pub result: Value,
}

impl Verify for InsertStridedSlice {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let offsets = op.offsets();
        let strides = op.strides();
        let part = shape(*op, op.value_to_store());
        let whole = shape(*op, op.dest());
        require(
            *op,
            offsets.len() == whole.len(),
            "expected offsets of same size as destination vector rank",
        )?;
        require(
            *op,
            strides.len() == part.len(),
            "expected strides of same size as source vector rank",
        )?;
        let Some(leading) = whole.len().checked_sub(part.len()) else {
            return Err(op.error("expected source rank to be no greater than destination rank"));
        };
        verify_offsets(*op, &offsets, whole)?;
        verify_strides(*op, &strides)?;
        let sizes = repeat_n(&1, leading).chain(part);
        let ends = offsets
            .iter()
            .zip(sizes)
            .map(|(offset, &size)| offset.saturating_add(size));
        verify_extents(*op, "sum(offsets, source vector shape)", ends, whole)?;

        let pairs = dims(*op, op.value_to_store()).zip(dims(*op, op.dest()).skip(leading));
        for (index, (part, whole)) in pairs.enumerate() {
            require(
                *op,
                part.is_scalable == whole.is_scalable,
                format_args!("mismatching scalable flags (at source vector idx={index})"),
            )?;
            verify_scalable_size(*op, index, part, whole.size)?;
        }
        Ok(())
    }
}

fn verify_offsets(op: OpRef<'_>, offsets: &[i64], whole: &[i64]) -> Result<()> {
    for (index, (offset, &size)) in offsets.iter().zip(whole).enumerate() {
        require(
            op,
            (0..size).contains(offset),
            format_args!("expected offsets dimension {index} to be confined to [0, {size})"),
        )?;
    }
    Ok(())
}

/// Each of `extents` is from 1 to the size of its dimension.
fn verify_extents(
    op: OpRef<'_>,
    name: &str,
    extents: impl Iterator<Item = i64>,
    whole: &[i64],
) -> Result<()> {
    for (index, (extent, &size)) in extents.zip(whole).enumerate() {
        require(
            op,
            (1..=size).contains(&extent),
            format_args!(
                "expected {name} dimension {index} to be confined to [1, {})",
                i128::from(size) + 1
            ),
        )?;
    }
    Ok(())
}

fn verify_strides(op: OpRef<'_>, strides: &[i64]) -> Result<()> {
    require(
        op,
        strides.iter().all(|&stride| stride == 1),
        "expected strides to be confined to [1, 2)",
    )
}

/// A box takes a scalable dimension whole.
fn verify_scalable_size(op: OpRef<'_>, index: usize, part: Dim, whole: i64) -> Result<()> {
    require(
        op,
        !part.is_scalable || part.size == whole,
        format_args!(
            "expected size at idx={index} to match the corresponding base size from the input vector ({} vs {whole})",
            part.size
        ),
    )
}

/// Reads a run of lanes from a scalable vector.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.scalable.extract",
    traits(Pure, ExtractedElementKept),
    verify
)]
#[assembly_format("$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)")]
pub struct ScalableExtract {
    /// The vector.
    #[operand(ScalableRow)]
    pub source: Value,
    /// Where the run starts, which is a multiple of its length.
    #[attr]
    pub pos: i64,
    /// The run.
    #[result(VectorOfRank<1>)]
    pub result: Value,
}

impl Verify for ScalableExtract {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_aligned(*op, op.pos(), op.result(), "result")
    }
}

/// Replaces a run of lanes in a scalable vector.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.scalable.insert",
    same_types(dest, result),
    traits(Pure, InsertedElementFits),
    verify
)]
#[assembly_format(
    "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)"
)]
pub struct ScalableInsert {
    /// The run.
    #[operand(VectorOfRank<1>, rename = "valueToStore")]
    pub value_to_store: Value,
    /// The vector.
    #[operand(ScalableRow)]
    pub dest: Value,
    /// Where the run starts, which is a multiple of its length.
    #[attr]
    pub pos: i64,
    /// The new vector.
    #[result(ScalableRow)]
    pub result: Value,
}

impl Verify for ScalableInsert {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_aligned(*op, op.pos(), op.value_to_store(), "source")
    }
}

/// MLIR takes the position as unsigned.
fn verify_aligned(op: OpRef<'_>, position: i64, run: Value, role: &str) -> Result<()> {
    require(
        op,
        shape(op, run)
            .iter()
            .all(|&length| (position as u64).is_multiple_of(length as u64)),
        format_args!("failed to verify that position is a multiple of the {role} length."),
    )
}
