//! Moving a vector to or from a box of a buffer or tensor, which it may reach out of.

mod syntax;
mod verify;

use ods_runtime::AffineMap;
use ods_runtime::constraints::{
    AffineMapAttr, AnyRankedTensor, AnyShaped, AnyVectorOfAnyRank, BoolArrayAttr, Index,
};
use ods_runtime::prelude::*;

use super::Maskable;
use super::types::{AnyMask, Dim, dims_of, vector_of};

/// Reads a vector from a buffer or a tensor.
///
/// ```mlir
/// %v = vector.transfer_read %buffer[%i, %j], %padding {in_bounds = [true]}
///     : memref<?x?xf32>, vector<4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.transfer_read",
    interfaces(Maskable),
    custom_syntax,
    verify
)]
pub struct TransferRead {
    /// The buffer or ranked tensor.
    #[operand(AnyShaped)]
    pub base: Value,
    /// Where the box starts in each dimension of the base.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// From the dimensions of the base to those of the vector. A result of 0 repeats the elements.
    #[attr(AffineMapAttr)]
    pub permutation_map: Attribute,
    /// The value of each lane that is outside the base or masked off.
    #[operand]
    pub padding: Value,
    /// Which lanes are read, with its dimensions in the base's order.
    #[operand(AnyMask)]
    pub mask: Option<Value>,
    /// For each result of the map, whether the box is known to stay inside the base.
    #[attr(BoolArrayAttr)]
    pub in_bounds: Vec<bool>,
    /// The vector.
    #[result(AnyVectorOfAnyRank)]
    pub vector: Value,
}

/// Writes a vector to a buffer or a tensor, but for the lanes that are outside it.
///
/// ```mlir
/// vector.transfer_write %v, %buffer[%i], %mask : vector<4xf32>, memref<?xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.transfer_write",
    interfaces(Maskable),
    custom_syntax,
    verify
)]
pub struct TransferWrite {
    /// The vector.
    #[operand(AnyVectorOfAnyRank, rename = "valueToStore")]
    pub value_to_store: Value,
    /// The buffer or ranked tensor.
    #[operand(AnyShaped)]
    pub base: Value,
    /// Where the box starts in each dimension of the base.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// From the dimensions of the base to those of the vector.
    #[attr(AffineMapAttr)]
    pub permutation_map: Attribute,
    /// Which lanes are written, with its dimensions in the base's order.
    #[operand(AnyMask)]
    pub mask: Option<Value>,
    /// For each result of the map, whether the box is known to stay inside the base.
    #[attr(BoolArrayAttr)]
    pub in_bounds: Vec<bool>,
    /// The new tensor, if the base is one.
    #[result(AnyRankedTensor)]
    pub result: Option<Value>,
}

/// A mask has the vector's dimensions in the base's order, without those that only repeat elements.
fn mask_type(cx: &Context, vector: Type, map: &AffineMap) -> Type {
    let pairs = map.results().iter().zip(dims_of(cx, vector));
    let mut dims: Vec<_> = pairs
        .filter_map(|(result, dim)| Some((result.as_dim(cx)?, dim)))
        .collect();
    dims.sort_by_key(|&(place, _)| place);
    dims.dedup_by_key(|&mut (place, _)| place);
    if dims.is_empty() {
        // No mask has rank 0.
        dims.push((0, Dim::fixed(1)));
    }
    vector_of(cx, dims.into_iter().map(|(_, dim)| dim), Type::I1)
}

impl Maskable for TransferRead {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        let map = self.permutation_map.as_affine_map(ir.context())?;
        Some(mask_type(ir.context(), ir.type_of(self.vector), map))
    }

    fn supports_passthru(&self) -> bool {
        true
    }
}

impl Maskable for TransferWrite {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        let map = self.permutation_map.as_affine_map(ir.context())?;
        Some(mask_type(
            ir.context(),
            ir.type_of(self.value_to_store),
            map,
        ))
    }
}
