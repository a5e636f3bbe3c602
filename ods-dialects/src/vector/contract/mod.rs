//! Sums of products, such as those of matrices.

mod syntax;
mod verify;

use ods_runtime::constraints::{AnyVectorOfNonZeroRank, TypedArrayAttr};
use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, DYNAMIC, attr_constraint};

use super::types::{Dim, dims_of, keeps_element, predicates, vector_of};
use super::{CombiningKind, CombiningKindAttr, IteratorType, IteratorTypeAttr, Maskable};
use crate::shaped::element;

attr_constraint! {
    IteratorTypes: TypedArrayAttr<IteratorTypeAttr> = "Iterator type should be an enum.";
}

predicates! { |op|
    FactorsAgree = "lhs and rhs have same element type", element(op, op.operands()[0]) == element(op, op.operands()[1]);
    AccumulatorAgrees = "third operand acc and result have same element type", keeps_element(op, 2);
}

/// Multiplies elements of two vectors in a nest of loops, and combines the products.
///
/// ```mlir
/// %dot = vector.contract {
///   indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
///   iterator_types = ["reduction"]
/// } %a, %b, %zero : vector<4xf32>, vector<4xf32> into f32
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.contract",
    traits(Pure, FactorsAgree, AccumulatorAgrees),
    interfaces(Maskable)
)]
#[ods(custom_syntax, verify)]
pub struct Contract {
    /// Has one factor of each product.
    #[operand(AnyVectorOfNonZeroRank)]
    pub lhs: Value,
    /// Has the other.
    #[operand(AnyVectorOfNonZeroRank)]
    pub rhs: Value,
    /// What the result starts as.
    #[operand]
    pub acc: Value,
    /// For each of the three operands, an affine map from the loops to its dimensions.
    #[attr]
    pub indexing_maps: Vec<Attribute>,
    /// One for each loop.
    #[attr(IteratorTypes)]
    pub iterator_types: Vec<IteratorType>,
    /// How the products are combined.
    #[attr(CombiningKindAttr, default = CombiningKind::Add)]
    pub kind: CombiningKind,
    /// A vector, or a scalar if all loops are reductions.
    #[result(rename = "")]
    pub result: Value,
}

/// For each loop, the dimension of `vector` that `map` runs it along, if there is one.
fn loop_extents(cx: &Context, map: &AffineMap, vector: Type, loops: usize) -> Vec<Option<Dim>> {
    let mut extents = vec![None; loops];
    for (result, dim) in map.results().iter().zip(dims_of(cx, vector)) {
        if let Some(extent) = result
            .as_dim(cx)
            .and_then(|index| extents.get_mut(index as usize))
        {
            *extent = Some(dim);
        }
    }
    extents
}

impl Maskable for Contract {
    /// It has one lane for each product. As in MLIR, no mask fits if a loop has no size.
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        let cx = ir.context();
        let lhs_map = self.indexing_maps.first()?.as_affine_map(cx)?;
        let rhs_map = self.indexing_maps.get(1)?.as_affine_map(cx)?;
        let loops = lhs_map.dims() as usize;
        let lhs = loop_extents(cx, lhs_map, ir.type_of(self.lhs), loops);
        let rhs = loop_extents(cx, rhs_map, ir.type_of(self.rhs), loops);
        let dims = lhs
            .into_iter()
            .zip(rhs)
            .map(|(lhs, rhs)| rhs.or(lhs).unwrap_or(Dim::fixed(DYNAMIC)));
        Some(vector_of(cx, dims, Type::I1))
    }
}
