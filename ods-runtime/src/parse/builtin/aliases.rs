//! The aliases that a file has defined so far.
//!
//! A printer numbers its aliases, as in `#loc1`, `#loc2`, and a large file has hundreds of thousands.
//! Those go in a list for each stem, which takes four bytes for each and is read mostly in order.

use std::cell::Cell;

use super::cache::TextCache;
use crate::bytes;
use crate::syntax::lexer::Token;

const RECENT_STEMS: usize = 32;

pub(super) struct AliasTable<T> {
    /// For each name without its number, an index into `numbered`.
    stems: TextCache<usize>,
    /// The start, the end and the index of stems that were found lately. A file has only a few.
    recent_stems: [Cell<(u32, u32, usize)>; RECENT_STEMS],
    /// The last alias that was found, and where. A format asks what a token is before it reads it.
    last_found: Cell<Option<(u32, T)>>,
    numbered: Vec<Vec<Option<T>>>,
    /// How many more places the lists may take, so that a few high numbers cannot fill the memory.
    spare_places: usize,
    others: TextCache<T>,
}

impl<T> Default for AliasTable<T> {
    fn default() -> Self {
        Self {
            stems: TextCache::default(),
            recent_stems: Default::default(),
            last_found: Cell::default(),
            numbered: Vec::new(),
            spare_places: 0,
            others: TextCache::default(),
        }
    }
}

impl<T: Copy> AliasTable<T> {
    /// The value of the alias that `token` names, with its `#` or `!`.
    #[inline]
    pub(super) fn get(&self, source: &[u8], token: Token) -> Option<T> {
        match self.last_found.get() {
            Some((start, value)) if start == token.start => Some(value),
            _ => self.look_up(source, token),
        }
    }

    fn look_up(&self, source: &[u8], token: Token) -> Option<T> {
        let name = &source[token.start as usize..token.end as usize];
        let numbered = || {
            let (stem, number) = split_number(name)?;
            *self.numbered[self.stem(source, token.start, stem)?].get(number)?
        };
        let value = numbered().or_else(|| self.others.get(name))?;
        self.last_found.set(Some((token.start, value)));
        Some(value)
    }

    /// The index of `stem`, which is at `start` in `source`.
    #[inline(always)]
    fn stem(&self, source: &[u8], start: u32, stem: &[u8]) -> Option<usize> {
        let place = 5 * stem.len() + usize::from(*stem.last()?);
        let recent = &self.recent_stems[place % RECENT_STEMS];
        let (last_start, last_end, index) = recent.get();
        if bytes::same(&source[last_start as usize..last_end as usize], stem) {
            return Some(index);
        }
        let index = self.stems.get(stem)?;
        recent.set((start, start + stem.len() as u32, index));
        Some(index)
    }

    /// Defines the alias that `token` names, which is not defined yet.
    pub(super) fn insert(&mut self, source: &[u8], token: Token, value: T) {
        let name = token.start..token.end;
        if self.numbered.is_empty() {
            // The aliases before a module have the numbers of all those after it as gaps between them.
            self.spare_places = source.len() / 16;
        }
        let text = &source[name.start as usize..name.end as usize];
        if let Some((stem, number)) = split_number(text) {
            let index = self.stem(source, name.start, stem).unwrap_or_else(|| {
                let index = self.numbered.len();
                self.numbered.push(Vec::new());
                self.stems.insert(stem, index);
                index
            });
            let list = &mut self.numbered[index];
            let more = (number + 1).saturating_sub(list.len());
            if more <= self.spare_places {
                self.spare_places -= more;
                list.resize(list.len() + more, None);
                list[number] = Some(value);
                return;
            }
        }
        self.others.insert(text, value);
    }
}

/// `#loc` and 12 for `#loc12`. The number never starts with a zero, so no two names give one answer.
#[inline]
fn split_number(name: &[u8]) -> Option<(&[u8], usize)> {
    let mut stem = name;
    let mut number = 0;
    let mut scale = 1;
    while let [rest @ .., digit @ b'0'..=b'9'] = stem
        && scale < 1_000_000_000
    {
        number += scale * usize::from(digit - b'0');
        scale *= 10;
        stem = rest;
    }
    (10 * number as u64 >= scale as u64).then_some((stem, number))
}
