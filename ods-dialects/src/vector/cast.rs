//! Giving the same data another type.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyMemRef, AnyStaticShapeMemRef, AnyVectorOfAnyRank};
use ods_runtime::prelude::*;
use ods_runtime::traits::predicates::{AllRanksMatch, OperandAt, ResultAt};

use super::types::{Dim, SourceElementKept, dims, dims_of, is_vector, row_bits};
use crate::shaped::{element, has_identity_layout, quoted, shape, size};
use crate::support::require;

/// Repeats a scalar or a vector along new leading dimensions, and along those of size 1.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.broadcast", traits(Pure, SourceElementKept), verify)]
#[assembly_format("$source attr-dict `:` type($source) `to` type($vector)")]
pub struct Broadcast {
    /// What is repeated.
    #[operand]
    pub source: Value,
    /// The copies.
    #[result(AnyVectorOfAnyRank)]
    pub vector: Value,
}

impl Verify for Broadcast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let source = op.type_of(op.source());
        if source == element(*op, op.vector()) {
            return Ok(());
        }
        require(
            *op,
            is_vector(op.context(), source),
            "source type is not a vector",
        )?;
        let from = dims(*op, op.source());
        let to = dims(*op, op.vector());
        let Some(added) = to.len().checked_sub(from.len()) else {
            return Err(op.error("source rank higher than destination rank"));
        };
        match from
            .zip(to.skip(added))
            .find(|&(from, to)| from != to && from != Dim::fixed(1))
        {
            Some((from, to)) => Err(op.error(format_args!("dimension mismatch ({from} vs. {to})"))),
            None => Ok(()),
        }
    }
}

/// Gives the elements of a vector another shape, in the same order.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.shape_cast", traits(Pure), verify)]
#[assembly_format("$source attr-dict `:` type($source) `to` type($result)")]
pub struct ShapeCast {
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub source: Value,
    /// Its elements, in the new shape.
    #[result(AnyVectorOfAnyRank)]
    pub result: Value,
}

impl Verify for ShapeCast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ends = [op.source(), op.result()];
        let [from, to] = ends.map(|value| element(*op, value));
        require(
            *op,
            from == to,
            "has different source and result element types",
        )?;
        let elements = ends.map(|value| size::product(shape(*op, value)));
        let scalable =
            ends.map(|value| dims(*op, value).filter(|dim| dim.is_scalable).count() as i64);
        for (what, [from, to]) in [("elements", elements), ("scalable dims", scalable)] {
            require(
                *op,
                from == to,
                format_args!("has different number of {what} at source ({from}) and result ({to})"),
            )?;
        }
        Ok(())
    }
}

/// Reads the bits along the last dimension as elements of another type.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.bitcast", traits(Pure, AllRanksMatch<(OperandAt<0>, ResultAt<0>)>), verify)]
#[assembly_format("$source attr-dict `:` type($source) `to` type($result)")]
pub struct BitCast {
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub source: Value,
    /// The same bits.
    #[result(AnyVectorOfAnyRank)]
    pub result: Value,
}

impl Verify for BitCast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ends = [op.source(), op.result()];
        let [from, to] = ends.map(|value| shape(*op, value));
        let leading = from.len().saturating_sub(1);
        if let Some(index) = (0..leading).find(|&index| from[index] != to[index]) {
            return Err(op.error(format_args!("dimension size mismatch at: {index}")));
        }
        let compared = if from.is_empty() {
            "0-D vector element types"
        } else {
            "minor 1-D vectors"
        };
        match ends.map(|value| row_bits(*op, op.type_of(value))) {
            [Some(from), Some(to)] if from != to => Err(op.error(format_args!(
                "source/result bitwidth of the {compared} must be equal"
            ))),
            _ => Ok(()),
        }
    }
}

/// Views the last dimensions of a buffer as those of its elements, or the reverse.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.type_cast", traits(Pure), verify)]
#[assembly_format("$memref attr-dict `:` type($memref) `to` type($result)")]
pub struct TypeCast {
    /// A buffer in row-major order, without gaps.
    #[operand(AnyStaticShapeMemRef)]
    pub memref: Value,
    /// The same memory.
    #[result(AnyMemRef)]
    pub result: Value,
}

impl Verify for TypeCast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let from = op.type_of(op.memref());
        let to = op.type_of(op.result());
        let stored = |memref: Type| memref.element_type(cx).unwrap_or(memref);
        let plain = Type::memref(cx, shape(*op, op.memref()), stored(from), None, None);
        require(
            *op,
            has_identity_layout(cx, from)
                || from.strides_and_offset(cx) == plain.strides_and_offset(cx),
            "expects operand to be a memref with identity layout",
        )?;
        require(
            *op,
            has_identity_layout(cx, to),
            "expects result to be a memref with identity layout",
        )?;
        require(
            *op,
            from.memory_space(cx) == to.memory_space(cx),
            "expects result in same memory space",
        )?;

        let scalar = |memref| stored(stored(memref));
        let sizes = |memref: Type| {
            let outer = memref.shape(cx).unwrap_or_default().iter().copied();
            outer.chain(dims_of(cx, stored(memref)).map(|dim| dim.size))
        };
        let complaint = if scalar(from) != scalar(to) {
            "result and operand with same underlying scalar type"
        } else if sizes(from).ne(sizes(to)) {
            "concatenated result and operand shapes to be equal"
        } else {
            return Ok(());
        };
        Err(op.error(format_args!("expects {complaint}: {}", quoted(*op, to))))
    }
}
