//! Most ops look just like one seen before, and constraints depend on nothing but that look.
//!
//! An op's signature is a list of words: its name, how many parts it has of each role, their types,
//! and its declared attributes. They are kept together here, since to compare with the earlier op
//! itself would be to fetch it from all over the arenas.

use crate::{OpRef, Value};

const PLACES: usize = 1 << 14;
/// With more words than this the table starts anew, so that it stays in the processor's cache.
const MAX_WORDS: usize = 1 << 17;

/// The signatures of ops that meet their declarations.
pub(super) struct Signatures {
    /// By hash: where a signature starts in `words`, or 0.
    starts: Vec<u32>,
    /// The known signatures, and from `known` on that of the last op asked about.
    words: Vec<u32>,
    known: usize,
    /// How many words that last one has, and its place in `starts`.
    length: usize,
    place: usize,
}

impl Signatures {
    pub(super) fn new(ops: usize) -> Self {
        Self {
            starts: vec![0; ops.min(PLACES).next_power_of_two()],
            words: vec![0],
            known: 1,
            length: 0,
            place: 0,
        }
    }

    /// Whether an op like `op` is known to be valid.
    #[inline]
    pub(super) fn has(&mut self, op: OpRef<'_>) -> bool {
        let (operands, results, slots) = (op.operands(), op.results(), op.slots());
        let counts = op.data.counts();
        self.length = 1 + counts.len() + operands.len() + results.len() + slots.len();
        if self.words.len() < self.known + self.length {
            self.words.resize(self.known + self.length, 0);
        }
        let (known, new) = self.words.split_at_mut(self.known);
        let new = &mut new[..self.length];
        let (head, mut rest) = new.split_at_mut(1 + counts.len());
        head[0] = op.data.name.index();
        head[1..].copy_from_slice(&counts);
        let mut hash = mix(0, head[0]);
        let mut add = |word: u32| {
            hash = mix(hash, word);
            if let Some(place) = rest.split_off_first_mut() {
                *place = word;
            }
        };
        let type_of = |value: &Value| op.ir.values[value.index()].ty.0.get();
        operands.iter().map(type_of).for_each(&mut add);
        results.iter().map(type_of).for_each(&mut add);
        for slot in slots {
            add(slot.map_or(0, |attribute| attribute.0.get()));
        }

        self.place = (hash >> 16) as usize & (self.starts.len() - 1);
        let start = self.starts[self.place] as usize;
        // The first words decide the length, so a signature that starts like this one is this one.
        start != 0 && known[start..].starts_with(new)
    }

    /// Notes that the last op asked about is valid.
    pub(super) fn add_last(&mut self) {
        if self.known > MAX_WORDS {
            self.words
                .copy_within(self.known..self.known + self.length, 1);
            self.starts.fill(0);
            self.known = 1;
        }
        self.starts[self.place] = self.known as u32;
        self.known += self.length;
    }
}

#[inline]
fn mix(hash: u32, word: u32) -> u32 {
    (hash ^ word).wrapping_mul(0x9E37_79B1)
}
