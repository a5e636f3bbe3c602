//! Most ops look just like one seen before, and constraints depend on nothing but that look.
//!
//! An op's signature is a list of words: its name, how many parts it has of each role, their types,
//! and its declared attributes. They are kept together here, since to compare with the earlier op
//! itself would be to fetch it from all over the arenas.

use crate::{OpRef, Value};

const PLACES: usize = 1 << 12;
/// With more words than this the table starts anew, so that it stays in the processor's cache.
const MAX_WORDS: usize = 1 << 16;

/// The signatures of ops that meet their declarations.
pub(super) struct Signatures {
    /// By hash: where a signature starts in `words`, or 0.
    starts: Vec<u32>,
    /// The known signatures, and from `known` on that of the last op asked about.
    words: Vec<u32>,
    known: usize,
    /// The place in `starts` for that last one.
    place: usize,
}

impl Signatures {
    pub(super) fn new(ops: usize) -> Self {
        Self {
            starts: vec![0; ops.min(PLACES).next_power_of_two()],
            words: vec![0],
            known: 1,
            place: 0,
        }
    }

    /// Whether an op like `op` is known to be valid.
    #[inline]
    pub(super) fn has(&mut self, op: OpRef<'_>) -> bool {
        let words = &mut self.words;
        words.truncate(self.known);
        let operands = op.operands();
        let results = op.results();
        let name = op.data.name.index();
        words.extend_from_slice(&[
            name,
            operands.len() as u32,
            results.len() as u32,
            op.regions().len() as u32,
            op.successors().len() as u32,
        ]);
        let mut hash = mix(0, name);
        let mut add = |word: u32| {
            hash = mix(hash, word);
            words.push(word);
        };
        let type_of = |value: &Value| op.ir.values[value.index()].ty.0.get();
        operands.iter().map(type_of).for_each(&mut add);
        results.iter().map(type_of).for_each(&mut add);
        for slot in op.slots() {
            add(slot.map_or(0, |attribute| attribute.0.get()));
        }

        self.place = (hash >> 16) as usize & (self.starts.len() - 1);
        let start = self.starts[self.place] as usize;
        // The first words decide the length, so a signature that starts like this one is this one.
        let mut pairs = words[self.known..].iter().zip(&words[start..]);
        start != 0 && pairs.all(|(new, known)| new == known)
    }

    /// Notes that the last op asked about is valid.
    pub(super) fn add_last(&mut self) {
        if self.known > MAX_WORDS {
            self.words.drain(1..self.known);
            self.starts.fill(0);
            self.known = 1;
        }
        self.starts[self.place] = self.known as u32;
        self.known = self.words.len();
    }
}

#[inline]
fn mix(hash: u32, word: u32) -> u32 {
    (hash ^ word).wrapping_mul(0x9E37_79B1)
}
