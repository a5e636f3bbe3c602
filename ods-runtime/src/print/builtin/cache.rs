//! The text of values that were printed before, by id.

use super::{Symbol, SymbolMap};

/// Longer text is seldom repeated.
const LONGEST_CACHED: usize = 512;
/// A printer of one message should not pay for the table.
const WARM_UP: u32 = 64;

#[derive(Default)]
pub(super) struct TextCache {
    /// Ranges of `text`, which are empty if unknown.
    ranges: SymbolMap<(u32, u32)>,
    text: Vec<u8>,
    misses: u32,
}

impl TextCache {
    /// Appends the text of `symbol` to `out`, and says whether it is known.
    #[inline(always)]
    pub(super) fn write(&self, symbol: Symbol, out: &mut Vec<u8>) -> bool {
        let (start, end) = self.ranges.get(symbol);
        if start < end {
            crate::bytes::append(out, &self.text, start as usize..end as usize);
        }
        start < end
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
        self.ranges.set(symbol, (self.text.len() as u32, end));
        self.text.extend_from_slice(text);
    }
}
