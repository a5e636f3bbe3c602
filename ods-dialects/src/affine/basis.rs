//! Converting between one index and its digits in a mixed radix.

use ods_runtime::constraints::Index;
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use crate::directives::{Delimiter, DynamicIndexList};
use crate::shaped::count_dynamic;

/// Splits an index into one for each dimension of a grid, the last of which varies fastest.
///
/// ```mlir
/// %row, %column = affine.delinearize_index %i into (%rows, 8) : index, index
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.delinearize_index", traits(Pure), verify)]
#[assembly_format(
    r#"$linear_index `into` custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}", "Delimiter::Paren")
    attr-dict `:` type($multi_index)"#
)]
pub struct DelinearizeIndex {
    /// The index to split.
    #[operand(Index)]
    pub linear_index: Value,
    /// The sizes that are not constants.
    #[operand(Index)]
    pub dynamic_basis: Vec<Value>,
    /// The size of each dimension, or [`DYNAMIC`]. That of the first may be left out.
    #[attr]
    pub static_basis: Vec<i64>,
    /// The index in each dimension.
    #[result(Index)]
    pub multi_index: Vec<Value>,
}

impl Verify for DelinearizeIndex {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let basis = op.static_basis();
        if !fits_basis(op.multi_index(), &basis) {
            return Err(
                op.error("should return an index for each basis element and up to one extra index")
            );
        }
        verify_dynamic_basis(*op, op.dynamic_basis(), &basis)?;
        if basis.iter().any(|&size| size <= 0 && size != DYNAMIC) {
            return Err(op.error("no basis element may be statically non-positive"));
        }
        Ok(())
    }
}

/// Joins the indices of a point in a grid into one, in which the last varies fastest.
///
/// ```mlir
/// %i = affine.linearize_index disjoint [%row, %column] by (%rows, 8) : index
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.linearize_index", traits(Pure), verify)]
#[assembly_format(
    r#"(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by`
    custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}", "Delimiter::Paren")
    attr-dict `:` type($linear_index)"#
)]
pub struct LinearizeIndex {
    /// The index in each dimension.
    #[operand(Index)]
    pub multi_index: Vec<Value>,
    /// The sizes that are not constants.
    #[operand(Index)]
    pub dynamic_basis: Vec<Value>,
    /// The size of each dimension, or [`DYNAMIC`]. That of the first may be left out.
    #[attr]
    pub static_basis: Vec<i64>,
    /// A promise that no index is negative or reaches the size of its dimension.
    #[prop(unit)]
    pub disjoint: bool,
    /// The joined index.
    #[result(Index)]
    pub linear_index: Value,
}

impl Verify for LinearizeIndex {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let basis = op.static_basis();
        if !fits_basis(op.multi_index(), &basis) {
            return Err(op.error(
                "should be passed a basis element for each index except possibly the first",
            ));
        }
        verify_dynamic_basis(*op, op.dynamic_basis(), &basis)
    }
}

fn fits_basis(indices: &[Value], basis: &[i64]) -> bool {
    indices.len() == basis.len() || indices.len() == basis.len() + 1
}

fn verify_dynamic_basis(op: OpRef<'_>, values: &[Value], basis: &[i64]) -> Result<()> {
    if values.len() != count_dynamic(basis) {
        return Err(op.error(
            "mismatch between dynamic and static basis (kDynamic marker but no corresponding \
             dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite",
        ));
    }
    Ok(())
}
