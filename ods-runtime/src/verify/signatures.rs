//! Most ops look just like one seen before, and constraints depend on nothing but that look.

use crate::{OpId, OpRef};

const PLACES: usize = 1 << 12;

/// Ops that meet their declarations, by a hash of their name, types and declared attributes.
pub(super) struct Signatures(Vec<Option<OpId>>);

impl Signatures {
    pub(super) fn new(ops: usize) -> Self {
        Self(vec![None; ops.min(PLACES).next_power_of_two()])
    }

    /// The place for ops like `op`. It holds one of them only if one is known to be valid.
    #[inline]
    pub(super) fn place(&mut self, op: OpRef<'_>) -> &mut Option<OpId> {
        let mix = |hash: u32, id: u32| (hash ^ id).wrapping_mul(0x9E37_79B1);
        let mut hash = mix(0, op.data.name.index());
        for values in [op.operands(), op.results()] {
            hash = values.iter().fold(hash, |hash, value| {
                mix(hash, op.ir.values[value.index()].ty.0.get())
            });
        }
        hash = op
            .slots()
            .iter()
            .flatten()
            .fold(hash, |hash, attribute| mix(hash, attribute.0.get()));
        let index = (hash >> 16) as usize & (self.0.len() - 1);
        let place = &mut self.0[index];
        *place = place.filter(|&known| op.has_signature_of(known));
        place
    }
}
