//! The softmax function.

use ods_runtime::constraints::{AnyRankedTensor, AnyShaped};
use ods_runtime::prelude::*;
use ods_runtime::{Phase, Result};

use super::structured::verify_destinations;
use crate::shaped::{element, shape, sizes_agree};

/// Turns each line of elements along one dimension into their exponentials, scaled to a sum of 1.
#[derive(Op, Clone, Debug)]
#[ods(name = "linalg.softmax", traits(SameElements), verify)]
#[assembly_format(
    "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?"
)]
pub struct Softmax {
    /// What is read.
    #[operand(AnyShaped)]
    pub input: Value,
    /// The tensor or buffer that is written, of the same shape.
    #[operand(AnyShaped)]
    pub output: Value,
    /// The dimension along which the elements sum to 1.
    #[attr]
    pub dimension: i64,
    /// What becomes of the output, if that is a tensor.
    #[result(AnyRankedTensor)]
    pub result: Vec<Value>,
}

struct SameElements;

impl OpTrait for SameElements {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        if element(op, op.operands()[0]) != element(op, op.operands()[1]) {
            return Err(op.error("failed to verify that input and output have same element type"));
        }
        Ok(())
    }
}

impl Verify for Softmax {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let input = shape(*op, op.input());
        if !sizes_agree(input, shape(*op, op.output())) {
            return Err(op.error("incompatible output shape"));
        }
        if !(0..input.len() as i64).contains(&op.dimension()) {
            return Err(op.error("incorrect dimension specified"));
        }
        verify_destinations(*op, 1..2)
    }
}
