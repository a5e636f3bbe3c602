//! Most ops look just like one seen before, and constraints depend on nothing but that look.
//!
//! An op's signature is a few words: its name, how many parts it has of each role, their types,
//! and its declared attributes. They are kept together here, since to compare with the earlier op
//! itself would be to fetch it from all over the arenas.

use crate::OpRef;

/// So many still fit the processor's cache.
const PLACES: usize = 1 << 12;
/// One line of that cache. An op that needs more is checked in full each time.
const WORDS: usize = 16;
/// The name, the counts, and two words with a bit for each attribute that is there.
const HEAD_WORDS: usize = 4;

/// Unused words are zero.
type Signature = [u32; WORDS];

/// The signatures of ops that meet their declarations.
pub(super) struct Signatures {
    /// By hash.
    known: Vec<Signature>,
    /// That of the last op asked about, and its place if it has one.
    last: Signature,
    place: Option<usize>,
}

impl Signatures {
    pub(super) fn new(ops: usize) -> Self {
        Self {
            known: vec![[0; WORDS]; ops.min(PLACES).next_power_of_two()],
            last: [0; WORDS],
            place: None,
        }
    }

    /// Whether an op like `op` is known to be valid.
    #[inline]
    pub(super) fn has(&mut self, op: OpRef<'_>) -> bool {
        let hash = describe(op, &mut self.last);
        self.place = hash.map(|hash| (hash >> 16) as usize & (self.known.len() - 1));
        self.place.is_some_and(|place| {
            let pairs = self.known[place].iter().zip(&self.last);
            pairs.fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
        })
    }

    /// Notes that the last op asked about is valid.
    pub(super) fn add_last(&mut self) {
        if let Some(place) = self.place {
            self.known[place] = self.last;
        }
    }
}

/// Writes the signature of `op` and gives its hash, unless it does not fit.
#[inline(always)]
fn describe(op: OpRef<'_>, signature: &mut Signature) -> Option<u32> {
    let (counts, slots) = (op.data.counts(), op.slots());
    if counts.iter().fold(0, |all, count| all | count) > 0xff || slots.len() > 64 {
        return None;
    }
    *signature = [0; WORDS];
    // It counts from 1, so that no signature is like a place that is still empty.
    let name = op.data.name.index() + 1;
    let (mut hash, mut length, mut present) = (mix(0, name), HEAD_WORDS, 0_u64);
    let mut add = |word: u32| {
        *signature.get_mut(length)? = word;
        (hash, length) = (mix(hash, word), length + 1);
        Some(())
    };
    for values in [op.operands(), op.results()] {
        for value in values {
            add(op.ir.values[value.index()].ty.0.get())?;
        }
    }
    for (index, slot) in slots.iter().enumerate() {
        if let Some(attribute) = slot {
            add(attribute.0.get())?;
            present |= 1 << index;
        }
    }
    let counts = counts.iter().fold(0, |all, count| all << 8 | count);
    signature[..HEAD_WORDS].copy_from_slice(&[
        name,
        counts,
        present as u32,
        (present >> 32) as u32,
    ]);
    Some(hash)
}

#[inline]
fn mix(hash: u32, word: u32) -> u32 {
    (hash ^ word).wrapping_mul(0x9E37_79B1)
}
