//! The names that a printer gives its aliases: a stem of lower-case letters and underscores, then
//! any number, as in `#loc12`.

use std::cell::Cell;
use std::num::NonZeroU8;

use super::cache::TextCache;
use crate::bytes;
use crate::syntax::lexer;

/// One such name in the text.
#[derive(Clone, Copy)]
pub(super) struct NumberedName {
    /// The index of its stem, if that has been added.
    pub(super) stem: Option<usize>,
    /// 0 if there is none. It never starts with a zero, so no two names have the same parts.
    pub(super) number: usize,
    stem_end: usize,
    pub(super) end: usize,
}

const RECENT_STEMS: usize = 64;

/// The stems so far, each with its sigil, counted from 0.
pub(super) struct Stems {
    indices: TextCache<usize>,
    /// Those that were found lately, by how they start. A file has only a few, so the text is mostly
    /// compared with one of these and need not be searched for the end of its stem.
    recent: [Cell<Option<ShortStem>>; RECENT_STEMS],
}

impl Default for Stems {
    fn default() -> Self {
        Self {
            indices: TextCache::default(),
            recent: [const { Cell::new(None) }; RECENT_STEMS],
        }
    }
}

impl Stems {
    /// The name whose sigil is at `start`, if all of it has the form.
    #[inline(always)]
    pub(super) fn name_at(&self, source: &[u8], start: u32) -> Option<NumberedName> {
        self.recent_name_at(source, start)
            .or_else(|| self.search(source, start as usize))
    }

    /// The same, if its stem is a recent one. This makes no call, and tests the text's end only once.
    #[inline(always)]
    pub(super) fn recent_name_at(&self, source: &[u8], start: u32) -> Option<NumberedName> {
        let start = start as usize;
        let text = source.get(start..start + 2 * size_of::<Window>())?;
        let window = text.first_chunk()?;
        let stem = self.recent_for(window).get()?;
        if !stem.starts(window) {
            return None;
        }
        // The remainder changes nothing, but shows the compiler that no read is past the end.
        let length = usize::from(stem.length.get()) % size_of::<Window>();
        let name = with_number(text, length)?;
        Some(NumberedName {
            stem: Some(stem.index as usize),
            stem_end: start + length,
            end: start + name.end,
            ..name
        })
    }

    #[inline(never)]
    fn search(&self, source: &[u8], start: usize) -> Option<NumberedName> {
        let ends_stem = |byte: u8| (byte.wrapping_sub(b'a') >= 26) & (byte != b'_');
        let stem_end = bytes::run_end(source, start + 1, ends_stem);
        let name = with_number(source, stem_end).filter(|_| stem_end > start + 1)?;
        let stem = self.indices.get(&source[start..stem_end]);
        if let (Some(index), Some(window)) = (stem, source[start..].first_chunk()) {
            self.recent_for(window)
                .set(ShortStem::new(window, stem_end - start, index));
        }
        Some(NumberedName { stem, ..name })
    }

    /// Gives the new stem of `name`, which is at `start`, this `index`.
    pub(super) fn add(&mut self, source: &[u8], start: u32, name: NumberedName, index: usize) {
        self.indices
            .insert(&source[start as usize..name.stem_end], index);
    }

    #[inline(always)]
    fn recent_for(&self, window: &Window) -> &Cell<Option<ShortStem>> {
        let word = window[1..]
            .first_chunk()
            .map_or(0, |word| u64::from_le_bytes(*word));
        // A letter has the bit 64 and a digit does not, so this leaves out the number of a short name.
        let letters = word & ((word >> 6 & 0x0101_0101_0101_0101) * 0xff);
        &self.recent[(letters.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize % RECENT_STEMS]
    }
}

/// The name whose stem ends at `stem_end`, if a number or nothing is all the rest of it.
#[inline(always)]
fn with_number(source: &[u8], stem_end: usize) -> Option<NumberedName> {
    let rest = &source[stem_end..];
    let (digits, number) = bytes::leading_number(rest);
    let is_whole = rest.first() != Some(&b'0') && !lexer::is_in_name(rest, digits);
    is_whole.then_some(NumberedName {
        stem: None,
        number: number as usize,
        stem_end,
        end: stem_end + digits,
    })
}

/// Some text from a sigil on.
type Window = [u8; 32];

/// A stem that is shorter than a window.
#[derive(Clone, Copy)]
struct ShortStem {
    /// A window that starts with it.
    text: Window,
    /// All bits in the bytes of the stem, and none in the others.
    mask: Window,
    length: NonZeroU8,
    index: u32,
}

impl ShortStem {
    fn new(window: &Window, length: usize, index: usize) -> Option<Self> {
        let mut mask = [0; 32];
        mask[..size_of::<Window>() - 1]
            .get_mut(..length)?
            .fill(u8::MAX);
        Some(Self {
            text: *window,
            mask,
            length: NonZeroU8::new(length as u8)?,
            index: index as u32,
        })
    }

    #[inline(always)]
    fn starts(&self, window: &Window) -> bool {
        let mut differences = [0; 32];
        for at in 0..32 {
            differences[at] = (window[at] ^ self.text[at]) & self.mask[at];
        }
        differences == [0; 32]
    }
}
