//! Making vectors and masks.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyFixedVectorOfAnyRank, I1, Index, VectorOfAnyRankOf, VectorOfRankAndType,
};
use ods_runtime::prelude::*;

use super::types::dims;
use crate::shaped::{each_element, result_names, shape};
use crate::support::require;

result_names!(VScale = "vscale");

/// Makes a vector from each of its elements.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.from_elements", traits(Pure))]
#[ods(type_of(elements = each_element(dest), summary = "shaped type 'dest' matches 'elements' element count and types"))]
#[assembly_format("$elements attr-dict `:` type($dest)")]
pub struct FromElements {
    /// In row-major order.
    #[operand]
    pub elements: Vec<Value>,
    /// The vector.
    #[result(AnyFixedVectorOfAnyRank)]
    pub dest: Value,
}

/// Makes the vector `[0, 1, 2, ...]`.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.step", traits(Pure))]
#[assembly_format("attr-dict `:` type($result)")]
pub struct Step {
    /// Each lane has its own position.
    #[result(VectorOfRankAndType<Index, 1>)]
    pub result: Value,
}

/// The factor by which the machine multiplies each scalable dimension.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.vscale", traits(Pure), result_names)]
#[assembly_format("attr-dict")]
pub struct VScale {
    /// The factor.
    #[result(Index)]
    pub res: Value,
}

/// Makes a mask whose set lanes form a box of constant size at its start.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.constant_mask", traits(Pure), verify)]
#[assembly_format("$mask_dim_sizes attr-dict `:` type(results)")]
pub struct ConstantMask {
    /// The size of the box in each dimension. A mask of rank 0 has one, which is 0 or 1.
    #[attr]
    pub mask_dim_sizes: Vec<i64>,
    /// The mask.
    #[result(VectorOfAnyRankOf<I1>, rename = "")]
    pub result: Value,
}

impl Verify for ConstantMask {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let sizes = op.mask_dim_sizes();
        let dims = dims(*op, op.result());
        if dims.len() == 0 {
            return match *sizes {
                [0 | 1] => Ok(()),
                [_] => Err(op.plain_error("mask dim size must be either 0 or 1 for 0-D vectors")),
                _ => Err(op.plain_error("array attr must have length 1 for 0-D vectors")),
            };
        }
        require(
            *op,
            sizes.len() == dims.len(),
            "must specify array attr of size equal vector result rank",
        )?;
        for (&size, dim) in sizes.iter().zip(dims) {
            require(
                *op,
                (0..=dim.size).contains(&size),
                "array attr of size out of bounds of vector result dimension size",
            )?;
            require(
                *op,
                !dim.is_scalable || size == 0 || size == dim.size,
                "only supports 'none set' or 'all set' scalable dimensions",
            )?;
        }
        require(
            *op,
            !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
            "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim",
        )
    }
}

/// Like [`ConstantMask`], with sizes that are computed.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.create_mask", traits(Pure), verify)]
#[assembly_format("$operands attr-dict `:` type(results)")]
pub struct CreateMask {
    /// The size of the box in each dimension. A mask of rank 0 has one.
    #[operand(Index)]
    pub operands: Vec<Value>,
    /// The mask.
    #[result(VectorOfAnyRankOf<I1>, rename = "")]
    pub result: Value,
}

impl Verify for CreateMask {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let count = op.operands().len();
        match shape(*op, op.result()).len() {
            0 => require(
                *op,
                count == 1,
                "must specify exactly one operand for 0-D create_mask",
            ),
            rank => require(
                *op,
                count == rank,
                "must specify an operand for each result vector dimension",
            ),
        }
    }
}
