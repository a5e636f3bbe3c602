//! Look-up by source text, so that what a file repeats is parsed and interned once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::BuiltinState;
use crate::limits::MAX_NESTING;
use crate::{AsmParser, Context, Result, Str, bytes};

/// Longer text is seldom repeated.
const LONGEST_CACHED: usize = 256;

/// A map whose keys are ranges of the source.
pub(in crate::parse) struct TextCache<T> {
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
    pub(in crate::parse) fn get(&self, source: &[u8], key: &[u8]) -> Option<T> {
        let is_key = |&(start, end, _): &(u32, u32, T)| {
            bytes::same(&source[start as usize..end as usize], key)
        };
        if self.entries.is_empty() {
            return None;
        }
        self.entries
            .find(self.hasher.hash_one(key), is_key)
            .map(|entry| entry.2)
    }

    /// The value of a key that is there.
    pub(in crate::parse) fn get_mut(&mut self, source: &[u8], key: &[u8]) -> Option<&mut T> {
        let is_key =
            |&(start, end, _): &(u32, u32, T)| source[start as usize..end as usize] == *key;
        let entry = self.entries.find_mut(self.hasher.hash_one(key), is_key)?;
        Some(&mut entry.2)
    }

    /// Adds a key that is not there yet.
    pub(in crate::parse) fn insert(&mut self, source: &[u8], key: Range<u32>, value: T) {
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
        cache: fn(&mut BuiltinState) -> &mut TextCache<T>,
        depth: fn(T, &Context) -> u32,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let text = self.text;
        let start = self.token.start;
        let is_in_body = self.builtin.identified.is_in_body();
        let end = end.filter(|_| !is_in_body);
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

    /// A guess at where the `<...>` right after the next token ends.
    #[inline]
    pub(super) fn end_of_angle_brackets(&self) -> Option<u32> {
        let end = self.end_of_brackets(self.token.end, *b"<>")?;
        self.further_body(end).is_none().then_some(end)
    }

    /// A guess at where the bracket at `start` is closed, if it is `open`.
    #[inline]
    pub(super) fn end_of_brackets(&self, start: u32, [open, close]: [u8; 2]) -> Option<u32> {
        let text = self.near_text(start);
        text.strip_prefix(&[open])?;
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
