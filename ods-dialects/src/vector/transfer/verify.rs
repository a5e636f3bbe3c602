//! Whether the map, the mask and the types of a transfer fit each other.

use ods_runtime::interfaces::ElementType;
use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, Result};

use super::{TransferRead, TransferWrite, mask_type};
use crate::shaped::{element, quoted, shape};
use crate::support::require;
use crate::vector::access::verify_index_count;
use crate::vector::types::{dims_of, is_vector, row_bits};

/// The fields that both ops have.
struct Transfer<'a> {
    op: OpRef<'a>,
    base: Value,
    vector: Value,
    mask: Option<Value>,
    map: Attribute,
    in_bounds: usize,
}

impl Verify for TransferRead {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let transfer = Transfer {
            op: *op,
            base: op.base(),
            vector: op.vector(),
            mask: op.mask(),
            map: op.permutation_map(),
            in_bounds: op.in_bounds().len(),
        };
        verify_index_count(*op, op.base(), op.indices())?;
        transfer.verify_types()?;
        let padding = op.type_of(op.padding());
        let stored = element(*op, op.base());
        if is_vector(cx, stored) {
            require(
                *op,
                padding == stored,
                "requires source element type and padding type to match.",
            )?;
        } else {
            require(
                *op,
                may_be_lane(cx, padding),
                "requires valid padding vector elemental type",
            )?;
            require(
                *op,
                padding == stored,
                "requires formal padding and source of the same elemental type",
            )?;
        }
        transfer.verify_permutation()
    }
}

impl Verify for TransferWrite {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let transfer = Transfer {
            op: *op,
            base: op.base(),
            vector: op.value_to_store(),
            mask: op.mask(),
            map: op.permutation_map(),
            in_bounds: op.in_bounds().len(),
        };
        verify_index_count(*op, op.base(), op.indices())?;
        let mut results = transfer.map()?.results().iter();
        require(
            *op,
            results.all(|result| result.as_constant(cx) != Some(0)),
            "should not have broadcast dimensions",
        )?;
        transfer.verify_types()?;
        transfer.verify_permutation()?;

        let base = op.type_of(op.base());
        let expected = usize::from(matches!(base.kind(cx), TypeKind::Tensor { .. }));
        let found = op.result().iter().len();
        require(
            *op,
            found == expected,
            format_args!(
                "expected the number of tensor results ({found}) to be equal to the number of output tensors ({expected})"
            ),
        )?;
        match op.result().map(|result| op.type_of(result)) {
            Some(result) if result != base => Err(op.error(format_args!(
                "expected type of operand #1 ({}) to match type of corresponding result ({})",
                quoted(*op, base),
                quoted(*op, result)
            ))),
            _ => Ok(()),
        }
    }
}

/// Whether a vector may have elements of this type.
fn may_be_lane(cx: &Context, ty: Type) -> bool {
    match ty.kind(cx) {
        TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) => true,
        TypeKind::Dialect(_) => ty
            .interface::<dyn ElementType>(cx)
            .is_none_or(|ty| ty.is_vector_element(cx)),
        _ => false,
    }
}

impl<'a> Transfer<'a> {
    fn map(&self) -> Result<&'a AffineMap> {
        let map = self.map.as_affine_map(self.op.context());
        map.ok_or_else(|| self.op.error("requires attribute 'permutation_map'"))
    }

    fn verify_types(&self) -> Result<()> {
        let op = self.op;
        let cx = op.context();
        let map = self.map()?;
        require(
            op,
            op.attribute("masked").is_none(),
            "masked attribute has been removed. Use in_bounds instead.",
        )?;
        require(
            op,
            matches!(
                op.type_of(self.base).kind(cx),
                TypeKind::MemRef { .. } | TypeKind::Tensor { .. }
            ),
            "requires source to be a memref or ranked tensor type",
        )?;
        self.verify_elements(map)?;
        require(
            op,
            map.symbols() == 0,
            "requires permutation_map without symbols",
        )?;
        require(
            op,
            map.dims() as usize == shape(op, self.base).len(),
            "requires a permutation_map with input dims of the same rank as the source type",
        )?;
        if let Some(mask) = self.mask.map(|mask| op.type_of(mask)) {
            let inferred = mask_type(cx, op.type_of(self.vector), map);
            if mask != inferred {
                return Err(op.error(format_args!(
                    "inferred mask type ({}) and mask operand type ({}) don't match",
                    quoted(op, inferred),
                    quoted(op, mask)
                )));
            }
        }
        if self.in_bounds != map.results().len() {
            return Err(op.error(format_args!(
                "expects the in_bounds attr of same rank as permutation_map results: {} vs inBounds of size: {}",
                self.map.display(cx),
                self.in_bounds
            )));
        }
        Ok(())
    }

    /// The base's elements may be vectors, which then give the last dimensions of the op's vector.
    fn verify_elements(&self, map: &AffineMap) -> Result<()> {
        let op = self.op;
        let cx = op.context();
        let stored = element(op, self.base);
        let vector = op.type_of(self.vector);
        let stores_vectors = is_vector(cx, stored);
        let unit = if stores_vectors {
            "minor 1-D vector of the source"
        } else {
            "source element type"
        };
        let sizes = row_bits(op, vector).zip(row_bits(op, stored));
        require(
            op,
            sizes.is_none_or(|(row, unit)| row.is_multiple_of(unit)),
            format_args!(
                "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the {unit}"
            ),
        )?;
        let Some(spanned) = dims_of(cx, vector)
            .len()
            .checked_sub(dims_of(cx, stored).len())
        else {
            return Err(
                op.error("requires source vector element and vector result ranks to match.")
            );
        };
        require(
            op,
            map.results().len() == spanned,
            "requires a permutation_map with result dims of the same rank as the vector type",
        )?;
        require(
            op,
            !stores_vectors || self.mask.is_none(),
            "does not support masks with vector element type",
        )
    }

    /// The map is known to have one input for each dimension of the base.
    fn verify_permutation(&self) -> Result<()> {
        let op = self.op;
        let cx = op.context();
        let mut is_used = vec![false; shape(op, self.base).len()];
        for result in self
            .map()?
            .results()
            .iter()
            .filter(|result| result.as_constant(cx) != Some(0))
        {
            let Some(used) = result
                .as_dim(cx)
                .and_then(|index| is_used.get_mut(index as usize))
            else {
                return Err(op.error(
                    "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)",
                ));
            };
            require(
                op,
                !std::mem::replace(used, true),
                "requires a permutation_map that is a permutation (found one dim used more than once)",
            )?;
        }
        Ok(())
    }
}
