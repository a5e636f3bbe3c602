//! Look-up by source text, so that what a file repeats is parsed and interned once.

use std::cell::Cell;
use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::BuiltinState;
use crate::syntax::lexer::Token;
use crate::{AsmParser, Context, Result, Str, bytes};

/// Longer text is seldom repeated.
const LONGEST_CACHED: usize = 512;
/// By how much the keys of a cache may be longer than the text that has been read.
const SPARE_KEY_BYTES: usize = 64 << 10;

/// A map whose keys are pieces of the source.
pub(in crate::parse) struct TextCache<T> {
    keys: Keys,
    values: Vec<T>,
}

/// The part of a cache that is the same for each kind of value, and so is compiled once.
#[derive(Default)]
struct Keys {
    entries: HashTable<Entry>,
    /// Entries that were found lately, by a hash that is much quicker and that many keys share.
    recent: Box<[Cell<Entry>]>,
    /// The keys, back to back. In the source each would take a line of the processor's cache.
    text: Vec<u8>,
    hasher: RandomState,
}

/// The start and the end of a key in `text`, and the index of its value.
type Entry = [u32; 3];

const RECENT_KEYS: usize = 512;

impl<T> Default for TextCache<T> {
    fn default() -> Self {
        Self {
            keys: Keys::default(),
            values: Vec::new(),
        }
    }
}

impl<T: Copy> TextCache<T> {
    #[inline]
    pub(in crate::parse) fn get(&self, key: &[u8]) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        Some(self.values[self.keys.find(key)?])
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The value of a key that is there.
    pub(in crate::parse) fn get_mut(&mut self, key: &[u8]) -> Option<&mut T> {
        Some(&mut self.values[self.keys.find(key)?])
    }

    /// Adds a key that is not there yet.
    pub(in crate::parse) fn insert(&mut self, key: &[u8], value: T) {
        self.keys.add(key);
        self.values.push(value);
    }
}

impl Keys {
    #[inline(never)]
    fn find(&self, key: &[u8]) -> Option<usize> {
        // The usual case calls nothing, and so saves no registers. A longer key would call `memcmp`,
        // and an empty one would match a place that is not in use.
        match self.recent.get(recent_place(key)).map(Cell::get) {
            Some(entry) if (1..=32).contains(&key.len()) && self.has_key(entry, key) => {
                Some(entry[2] as usize)
            }
            _ => self.search(key),
        }
    }

    #[inline(never)]
    fn search(&self, key: &[u8]) -> Option<usize> {
        let hash = hash(&self.hasher, key);
        let &entry = self.entries.find(hash, |&entry| self.has_key(entry, key))?;
        if let Some(recent) = self.recent.get(recent_place(key)) {
            recent.set(entry);
        }
        Some(entry[2] as usize)
    }

    #[inline(always)]
    fn has_key(&self, [start, end, _]: Entry, key: &[u8]) -> bool {
        let own = self.text.get(start as usize..end as usize);
        own.is_some_and(|own| bytes::same(own, key))
    }

    /// The offsets fit, since a source is under 2 GiB and the keys are hardly longer than it.
    fn add(&mut self, key: &[u8]) {
        // A parser of one type or attribute should not pay for this.
        if self.entries.len() == 4 {
            self.recent = vec![Cell::default(); RECENT_KEYS].into();
        }
        let start = self.text.len();
        self.text.extend_from_slice(key);
        let entry = [start, self.text.len(), self.entries.len()].map(|number| number as u32);
        let hash =
            |&[start, end, _]: &Entry| hash(&self.hasher, &self.text[start as usize..end as usize]);
        self.entries.insert_unique(hash(&entry), entry, hash);
    }
}

#[inline(always)]
fn recent_place(key: &[u8]) -> usize {
    let word = match *key {
        [.., a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        [.., a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [.., last] => last.into(),
        [] => 0,
    };
    let middle = key.get(key.len() / 2).copied().unwrap_or(0);
    let mixed = (word ^ u64::from(middle) << 8)
        .wrapping_add(key.len() as u64)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (64 - RECENT_KEYS.ilog2())) as usize
}

/// `hash_one` would mix in the length once more.
#[inline(always)]
fn hash(hasher: &RandomState, key: &[u8]) -> u64 {
    let mut state = hasher.build_hasher();
    state.write(key);
    state.finish()
}

impl AsmParser<'_> {
    /// Interns a piece of the source.
    #[inline]
    pub(super) fn source_str(&mut self, range: Range<u32>) -> Str {
        let text = &self.text[range.start as usize..range.end as usize];
        self.builtin.strings.get(text).unwrap_or_else(|| {
            let interned = Str::new(self.cx, text);
            self.builtin.strings.insert(text, interned);
            interned
        })
    }

    /// Runs `parse`, unless the text from the next token to `end` was read before.
    ///
    /// `end` is a guess at where the value ends, after which no text could extend it. A wrong guess is
    /// never cached.
    ///
    /// Aliases are never redefined, so equal text has equal meaning, but for the body of a name.
    #[inline]
    pub(super) fn cached<T: Copy>(
        &mut self,
        end: Option<u32>,
        cache: fn(&mut BuiltinState) -> &mut TextCache<(T, u32)>,
        depth: fn(T, &Context) -> u32,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let text = self.text;
        let start = self.token.start;
        let is_in_body = self.builtin.identified.is_in_body();
        let end = end.filter(|_| !is_in_body);
        let known =
            end.and_then(|end| cache(&mut self.builtin).get(&text[start as usize..end as usize]));
        if let (Some((value, depth)), Some(end)) = (known, end)
            && self.has_levels_for(depth)
        {
            self.seek(end);
            return Ok(value);
        }
        let value = parse(self)?;
        let cache = cache(&mut self.builtin);
        // The keys of values that are inside each other overlap, and must not outgrow the text.
        let has_room = cache.keys.text.len() < start as usize + SPARE_KEY_BYTES;
        if known.is_none() && end == Some(self.previous_end) && has_room {
            cache.insert(
                &text[start as usize..self.previous_end as usize],
                (value, depth(value, self.cx)),
            );
        }
        Ok(value)
    }

    /// A guess at where the `<...>` right after the next token ends.
    #[inline]
    pub(super) fn end_of_angle_brackets(&self) -> Option<u32> {
        self.end_of_body(self.token)
    }

    /// The same for the `<...>` right after `name`.
    #[inline]
    pub(super) fn end_of_body(&self, name: Token) -> Option<u32> {
        let end = self.end_of_brackets(name.end, *b"<>")?;
        self.further_body(end).is_none().then_some(end)
    }

    /// A guess at where the bracket at `start` is closed, if it is `open`.
    #[inline(always)]
    pub(super) fn end_of_brackets(&self, start: u32, marks: [u8; 2]) -> Option<u32> {
        let is_open = self.text.get(start as usize) == Some(&marks[0]);
        is_open.then(|| self.end_of_open_brackets(start, marks))?
    }

    fn end_of_open_brackets(&self, start: u32, [open, close]: [u8; 2]) -> Option<u32> {
        let text = self.near_text(start);
        let mut depth = 1;
        let mut at = 0;
        while depth > 0 {
            at = bytes::run_end(text, at + 1, |byte| (byte == open) | (byte == close));
            match text[at - 1..] {
                [_] => return None,
                [_, mark, ..] if mark == open => depth += 1,
                [b'-', b'>', ..] => {}
                _ => depth -= 1,
            }
        }
        Some(start + at as u32 + 1)
    }

    /// A guess at where the `(...)` at `start` ends, unless it holds another. So in a nest of them no
    /// text is scanned twice.
    pub(super) fn end_of_flat_list(&self, start: u32) -> Option<u32> {
        let inside = self.after(start, b"(")?;
        let is_parenthesis = |byte| (byte == b'(') | (byte == b')');
        let length = bytes::run_end(self.near_text(inside), 0, is_parenthesis);
        self.after(inside + length as u32, b")")
    }

    /// A guess at where the op's own text ends, if the next token starts its last part.
    pub(super) fn end_of_op(&self) -> Option<u32> {
        let text = self.near_text(self.token.start);
        let line = text[..memchr::memchr(b'\n', text)?].trim_ascii_end();
        let location = line.ends_with(b")").then(|| memchr::memrchr(b' ', line));
        let location = location
            .flatten()
            .filter(|&at| line[at..].starts_with(b" loc("));
        Some(self.token.start + location.unwrap_or(line.len()) as u32)
    }

    #[inline]
    fn near_text(&self, start: u32) -> &[u8] {
        let rest = &self.text[start as usize..];
        &rest[..rest.len().min(LONGEST_CACHED)]
    }
}
