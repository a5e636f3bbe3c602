//! Surrounding a tensor with more elements.

use ods_runtime::constraints::{AnyRankedTensor, Index, SizedRegion, UnitAttr};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::Yield;
use super::create::element_body;
use crate::directives::DynamicIndexList;
use crate::shaped::slice::verify_operand_count;
use crate::shaped::{element, quoted, result_names, shape, size};

result_names!(Pad = "padded");

/// Adds elements before and after a tensor along each dimension.
///
/// ```mlir
/// %padded = tensor.pad %t low[1] high[%n] {
/// ^bb0(%i: index):
///   tensor.yield %zero : f32
/// } : tensor<4xf32> to tensor<?xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.pad", traits(Pure), implicit_terminator = Yield, verify, verify_regions, result_names)]
#[assembly_format(
    "$source (`nofold` $nofold^)?
     `low` `` custom<DynamicIndexList>($low, $static_low)
     `high` `` custom<DynamicIndexList>($high, $static_high)
     $region attr-dict `:` type($source) `to` type($result)"
)]
pub struct Pad {
    /// The tensor.
    #[operand(AnyRankedTensor)]
    pub source: Value,
    /// The dynamic ones of `static_low`.
    #[operand(Index)]
    pub low: Vec<Value>,
    /// The dynamic ones of `static_high`.
    #[operand(Index)]
    pub high: Vec<Value>,
    /// How many elements come before the source.
    #[attr]
    pub static_low: Vec<i64>,
    /// How many elements come after it.
    #[attr]
    pub static_high: Vec<i64>,
    /// Whether the op must stay even if it adds nothing.
    #[attr(UnitAttr)]
    pub nofold: bool,
    /// The padded tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
    /// Takes the indices of an added element, and yields it.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

impl Verify for Pad {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (source, declared, low, high) = (
            shape(*op, op.source()),
            shape(*op, op.result()),
            op.static_low(),
            op.static_high(),
        );
        let type_of = |value| quoted(*op, op.type_of(value));
        if low.len() != source.len() || high.len() != source.len() {
            let (source, result) = (type_of(op.source()), type_of(op.result()));
            return Err(op.plain_error(format_args!("failed to infer expectedType from sourceType {source}, specified resultType is {result}")));
        }
        let padded = source
            .iter()
            .zip(&*low)
            .zip(&*high)
            .map(|((&size, &low), &high)| size::add(size::add(size, low), high));
        if declared.len() != source.len()
            || padded
                .clone()
                .zip(declared)
                .any(|(padded, &declared)| padded != DYNAMIC && padded != declared)
        {
            let inferred = quoted(
                *op,
                Type::tensor(
                    op.context(),
                    &padded.collect::<Vec<_>>(),
                    element(*op, op.source()),
                ),
            );
            return Err(op.plain_error(format_args!(
                "specified type {} does not match the inferred type {inferred}",
                type_of(op.result())
            )));
        }
        verify_operand_count(*op, &"low", op.low().len(), &low)?;
        verify_operand_count(*op, &"high", op.high().len(), &high)
    }
}

impl VerifyRegions for Pad {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let ((indices, yielded), rank) = (
            element_body(op.ir(), op.region()),
            shape(*op, op.result()).len(),
        );
        if indices.len() != rank {
            return Err(op.plain_error(format_args!("expected the block to have {rank} arguments")));
        }
        if let Some(index) = op.ir().types_of(indices).position(|ty| ty != Type::INDEX) {
            return Err(op.error(format_args!(
                "expected block argument {} to be an index",
                index + 1
            )));
        }
        if yielded != Some(element(*op, op.result())) {
            return Err(op.error("expected yield type to match shape element type"));
        }
        Ok(())
    }
}
