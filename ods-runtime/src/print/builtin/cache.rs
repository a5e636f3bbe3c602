//! The text of values that were printed before, by id.

use super::Symbol;
use crate::stamp::index_of;

/// Longer text is seldom repeated.
const LONGEST_CACHED: usize = 256;
/// The table is as long as the context, which a printer of one message should not pay for.
const WARM_UP: u32 = 64;

#[derive(Default)]
pub(super) struct TextCache {
    /// Ranges of `text`, with types at even places and attributes at odd ones. Empty if unknown.
    ranges: Vec<(u32, u32)>,
    text: Vec<u8>,
    misses: u32,
}

impl TextCache {
    #[inline]
    pub(super) fn get(&self, symbol: Symbol) -> Option<&[u8]> {
        let &(start, end) = self.ranges.get(place(symbol))?;
        (start < end).then(|| &self.text[start as usize..end as usize])
    }

    /// `stored_bytes` is how much data had to be read to write `text`.
    pub(super) fn insert(&mut self, symbol: Symbol, text: &[u8], stored_bytes: usize) {
        self.misses = self.misses.saturating_add(1);
        let is_likely_repeated = self.misses > WARM_UP && text.len() <= LONGEST_CACHED;
        let is_costly = stored_bytes > 64 * text.len();
        // Text with a line break depends on the indentation.
        if !(is_likely_repeated || is_costly) || text.contains(&b'\n') {
            return;
        }
        let Ok(end) = u32::try_from(self.text.len() + text.len()) else {
            return;
        };
        let place = place(symbol);
        if self.ranges.len() <= place {
            self.ranges.resize(place + 1, (0, 0));
        }
        self.ranges[place] = (self.text.len() as u32, end);
        self.text.extend_from_slice(text);
    }
}

#[inline]
fn place(symbol: Symbol) -> usize {
    match symbol {
        Symbol::Type(ty) => 2 * index_of(ty.0),
        Symbol::Attribute(attribute) => 2 * index_of(attribute.0) + 1,
    }
}
