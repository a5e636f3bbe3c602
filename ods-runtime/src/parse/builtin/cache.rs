//! Look-up by source text, so that what a file repeats is parsed and interned once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::BuiltinState;
use crate::limits::MAX_NESTING;
use crate::{AsmParser, Context, Result, Str};

/// Longer text is seldom repeated.
const LONGEST_CACHED: usize = 256;

/// A map whose keys are ranges of the source.
pub(super) struct TextCache<T> {
    entries: HashTable<(u32, u32, T)>,
    hasher: RandomState,
}

impl<T> Default for TextCache<T> {
    fn default() -> Self {
        Self {
            entries: HashTable::new(),
            hasher: RandomState::default(),
        }
    }
}

impl<T: Copy> TextCache<T> {
    #[inline]
    pub(super) fn get(&self, source: &[u8], key: &[u8]) -> Option<T> {
        let is_key =
            |&(start, end, _): &(u32, u32, T)| source[start as usize..end as usize] == *key;
        self.entries
            .find(self.hasher.hash_one(key), is_key)
            .map(|entry| entry.2)
    }

    /// Adds a key that is not there yet.
    pub(super) fn insert(&mut self, source: &[u8], key: Range<u32>, value: T) {
        let hash = |&(start, end, _): &(u32, u32, T)| {
            self.hasher.hash_one(&source[start as usize..end as usize])
        };
        let entry = (key.start, key.end, value);
        self.entries.insert_unique(hash(&entry), entry, hash);
    }
}

impl AsmParser<'_> {
    /// Interns a piece of the source.
    #[inline]
    pub(super) fn source_str(&mut self, range: Range<u32>) -> Str {
        let text = &self.text[range.start as usize..range.end as usize];
        self.builtin
            .strings
            .get(self.text, text)
            .unwrap_or_else(|| {
                let interned = Str::new(self.cx, text);
                self.builtin.strings.insert(self.text, range, interned);
                interned
            })
    }

    /// Runs `parse` on `name<...>`, unless the same text was read before.
    ///
    /// Aliases are never redefined, so equal text has equal meaning, but for the body of a name.
    #[inline]
    pub(super) fn cached<T: Copy>(
        &mut self,
        cache: fn(&mut BuiltinState) -> &mut TextCache<T>,
        depth: fn(T, &Context) -> u32,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let text = self.text;
        let start = self.token.start;
        let is_in_body = self.builtin.identified.is_in_body();
        let end = self.end_of_angle_brackets().filter(|_| !is_in_body);
        let known = end.and_then(|end| {
            cache(&mut self.builtin).get(text, &text[start as usize..end as usize])
        });
        if let (Some(value), Some(end)) = (known, end)
            && self.depth + depth(value, self.cx) <= MAX_NESTING
        {
            self.seek(end);
            return Ok(value);
        }
        let value = parse(self)?;
        if known.is_none() && end == Some(self.previous_end) {
            cache(&mut self.builtin).insert(text, start..self.previous_end, value);
        }
        Ok(value)
    }

    /// A guess at where the `<...>` right after the next token ends. A wrong guess is never cached.
    #[inline]
    pub(super) fn end_of_angle_brackets(&self) -> Option<u32> {
        let start = self.token.end as usize;
        let text = &self.text[start..self.text.len().min(start + LONGEST_CACHED)];
        text.strip_prefix(b"<")?;
        let mut open = 1;
        let mut at = 0;
        while open > 0 {
            at += 1 + text[at + 1..]
                .iter()
                .position(|byte| matches!(byte, b'<' | b'>'))?;
            match text[at - 1..] {
                [_, b'<', ..] => open += 1,
                [b'-', ..] => {}
                _ => open -= 1,
            }
        }
        let end = (start + at + 1) as u32;
        self.further_body(end).is_none().then_some(end)
    }
}
