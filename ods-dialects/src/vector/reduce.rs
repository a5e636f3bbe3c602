//! Combining the elements along dimensions of a vector.

use std::collections::HashSet;

use ods_runtime::Result;
use ods_runtime::constraints::{AnyVectorOfAnyRank, AnyVectorOfNonZeroRank};
use ods_runtime::prelude::*;

use super::types::{SourceElementKept, dims, mask_like, vector_or_scalar};
use super::{CombiningKind, CombiningKindAttr, Maskable};
use crate::arith::{FastMath, FastMathAttr};
use crate::shaped::{element, quoted, shape};
use crate::support::require;

/// Combines all elements of a vector of rank 0 or 1.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.reduction",
    traits(Pure, SourceElementKept),
    interfaces(Maskable),
    verify
)]
#[ods(type_of(acc = dest, summary = "dest and acc have the same type"))]
#[assembly_format(
    "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)"
)]
pub struct Reduction {
    /// How they are combined.
    #[attr(CombiningKindAttr)]
    pub kind: CombiningKind,
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub vector: Value,
    /// One more value to combine with them.
    #[operand]
    pub acc: Option<Value>,
    /// What may be assumed and approximated.
    #[attr(FastMathAttr, default = FastMath::None)]
    pub fastmath: Bits<FastMath>,
    /// The combined value.
    #[result]
    pub dest: Value,
}

impl Verify for Reduction {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let rank = shape(*op, op.vector()).len();
        require(
            *op,
            rank <= 1,
            format_args!("unsupported reduction rank: {rank}"),
        )?;
        let ty = op.type_of(op.dest());
        if !op.kind().applies_to(op.context(), ty) {
            return Err(op.error(format_args!(
                "unsupported reduction type '{}' for kind '{}'",
                quoted(*op, ty),
                op.kind().name()
            )));
        }
        Ok(())
    }
}

impl Maskable for Reduction {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        mask_like(ir, self.vector)
    }
}

/// Combines the elements along some dimensions of a vector.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.multi_reduction",
    same_types(dest, acc),
    traits(Pure, ReducedElementKept)
)]
#[ods(interfaces(Maskable), verify)]
#[assembly_format(
    "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)"
)]
pub struct MultiReduction {
    /// How they are combined.
    #[attr(CombiningKindAttr)]
    pub kind: CombiningKind,
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank)]
    pub source: Value,
    /// One more value to combine into each element of the result.
    #[operand]
    pub acc: Value,
    /// The dimensions that go away.
    #[attr]
    pub reduction_dims: Vec<i64>,
    /// A vector of the other dimensions, or an element if there are none.
    #[result]
    pub dest: Value,
}

/// [`SourceElementKept`], which MLIR checks after `same_types` for this one op.
struct ReducedElementKept;

impl OpTrait for ReducedElementKept {
    fn verify(op: OpRef<'_>) -> Result<()> {
        SourceElementKept::verify(op)
    }
}

impl Verify for MultiReduction {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let reduced: HashSet<i64> = op.reduction_dims().iter().copied().collect();
        let kept = (0..)
            .zip(dims(*op, op.source()))
            .filter(|(index, _)| !reduced.contains(index));
        let expected = vector_or_scalar(
            op.context(),
            kept.map(|(_, dim)| dim),
            element(*op, op.source()),
        );
        let found = op.type_of(op.dest());
        if found != expected {
            return Err(op.error(format_args!(
                "destination type {} is incompatible with source type {}",
                quoted(*op, found),
                quoted(*op, op.type_of(op.source()))
            )));
        }
        Ok(())
    }
}

impl Maskable for MultiReduction {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        mask_like(ir, self.source)
    }
}

/// Combines each element with those before it along one dimension.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.scan",
    same_types(source, dest),
    same_types(initial_value, accumulated_value)
)]
#[ods(traits(Pure), verify)]
#[assembly_format(
    "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)"
)]
pub struct Scan {
    /// How they are combined.
    #[attr(CombiningKindAttr)]
    pub kind: CombiningKind,
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank)]
    pub source: Value,
    /// What comes before the first elements. It lacks the scanned dimension.
    #[operand(AnyVectorOfAnyRank)]
    pub initial_value: Value,
    /// The dimension.
    #[attr]
    pub reduction_dim: i64,
    /// Whether each element of `dest` includes the one of `source` in its place.
    #[attr]
    pub inclusive: bool,
    /// The running values.
    #[result(AnyVectorOfNonZeroRank)]
    pub dest: Value,
    /// The last of them.
    #[result(AnyVectorOfAnyRank)]
    pub accumulated_value: Value,
}

impl Verify for Scan {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let source = shape(*op, op.source());
        let initial = shape(*op, op.initial_value());
        let rank = source.len();
        let scanned = op.reduction_dim();
        require(
            *op,
            scanned < rank as i64,
            format_args!("reduction dimension {scanned} has to be less than {rank}"),
        )?;
        require(
            *op,
            initial.len() == rank - 1,
            format_args!(
                "initial value rank {} has to be equal to {}",
                initial.len(),
                rank - 1
            ),
        )?;
        let kept = (0..).zip(source).filter(|&(index, _)| index != scanned);
        require(
            *op,
            kept.map(|(_, size)| size).eq(initial),
            "incompatible input/initial value shapes",
        )?;
        let ty = element(*op, op.dest());
        if !op.kind().applies_to(op.context(), ty) {
            return Err(op.error(format_args!(
                "unsupported reduction type {} for kind '{}'",
                quoted(*op, ty),
                op.kind().name()
            )));
        }
        Ok(())
    }
}
