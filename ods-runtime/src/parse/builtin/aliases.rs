//! The aliases that a file has defined so far.
//!
//! A printer numbers its aliases, as in `#loc1`, `#loc2`, and a large file has hundreds of thousands.
//! Those go in a list for each stem, which takes four bytes for each and is read mostly in order.

use std::cell::Cell;

use super::cache::TextCache;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Attribute, bytes};

const RECENT_STEMS: usize = 64;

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
            recent_stems: [const { Cell::new((0, 0, 0)) }; RECENT_STEMS],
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
            _ => match self.numbered_at(source, token.start) {
                Some((_, value)) => value,
                None => self
                    .others
                    .get(&source[token.start as usize..token.end as usize]),
            },
        }
    }

    /// If the name whose sigil is at `start` is a [`NumberedName`], where it ends and its value.
    #[inline(never)]
    pub(super) fn numbered_at(&self, source: &[u8], start: u32) -> Option<(u32, Option<T>)> {
        let name = NumberedName::at(source, start)?;
        let list = self.stem(source, start, name.stem);
        let value = list
            .and_then(|list| *self.numbered[list].get(name.number)?)
            .or_else(|| self.others.get(&source[start as usize..name.end]));
        self.last_found.set(value.map(|value| (start, value)));
        Some((name.end as u32, value))
    }

    /// The index of `stem`, which is at `start` in `source`.
    #[inline(always)]
    fn stem(&self, source: &[u8], start: u32, stem: &[u8]) -> Option<usize> {
        let place = 5 * stem.len() + usize::from(*stem.get(stem.len() / 2)?);
        let recent = &self.recent_stems[place % RECENT_STEMS];
        let (last_start, last_end, index) = recent.get();
        if bytes::same(&source[last_start as usize..last_end as usize], stem) {
            return Some(index);
        }
        let index = self.stems.get(stem)?;
        recent.set((start, start + stem.len() as u32, index));
        Some(index)
    }

    /// Where the alias that `token` names will go, if it is not defined yet and its list needs no
    /// new gap for it. That holds for nearly all that a printer defines.
    #[inline]
    pub(super) fn vacancy(&self, source: &[u8], token: Token) -> Option<Vacancy> {
        let NumberedName { stem, number, .. } = NumberedName::at(source, token.start)?;
        let list = self.stem(source, token.start, stem)?;
        let is_free = match self.numbered[list].get(number) {
            Some(value) => value.is_none(),
            None => number == self.numbered[list].len(),
        };
        let name = &source[token.start as usize..token.end as usize];
        (is_free && self.others.get(name).is_none()).then_some(Vacancy { list, number })
    }

    #[inline]
    pub(super) fn fill(&mut self, Vacancy { list, number }: Vacancy, value: T) {
        let list = &mut self.numbered[list];
        match list.get_mut(number) {
            Some(place) => *place = Some(value),
            None => list.push(Some(value)),
        }
    }

    /// Defines the alias that `token` names, which is not defined yet.
    pub(super) fn insert(&mut self, source: &[u8], token: Token, value: T) {
        let name = token.start..token.end;
        if self.numbered.is_empty() {
            // The aliases before a module have the numbers of all those after it as gaps between them.
            self.spare_places = source.len() / 16;
        }
        let text = &source[name.start as usize..name.end as usize];
        if let Some(NumberedName { stem, number, .. }) = NumberedName::at(source, name.start) {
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

/// A free place in the lists of an [`AliasTable`], or just after one.
pub(super) struct Vacancy {
    list: usize,
    number: usize,
}

/// A name such as a printer gives: lower-case letters and underscores, then any number.
struct NumberedName<'a> {
    /// With the sigil.
    stem: &'a [u8],
    /// 0 if there is none. It never starts with a zero, so no two names have the same parts.
    number: usize,
    end: usize,
}

impl<'a> NumberedName<'a> {
    /// The name whose sigil is at `start`, if all of it has this form.
    #[inline(always)]
    fn at(source: &'a [u8], start: u32) -> Option<Self> {
        let start = start as usize;
        let ends_stem = |byte: u8| (byte.wrapping_sub(b'a') >= 26) & (byte != b'_');
        let stem_end = bytes::run_end(source, start + 1, ends_stem);
        let rest = &source[stem_end..];
        let (digits, number) = bytes::leading_number(rest);
        let end = stem_end + digits;
        let is_whole = stem_end > start + 1 && !lexer::is_in_name(source, end);
        (is_whole && rest.first() != Some(&b'0')).then(|| Self {
            stem: &source[start..stem_end],
            number: number as usize,
            end,
        })
    }
}

impl AsmParser<'_> {
    /// The `#name` at `start`, if it is a [`NumberedName`], and its value if it is defined by now.
    /// This is quicker than to make a token first and then take that apart.
    #[inline]
    pub(crate) fn numbered_alias(&self, start: u32) -> Option<(Token, Option<Attribute>)> {
        self.after(start, b"#")?;
        let aliases = &self.builtin.attribute_aliases;
        let (end, value) = aliases.numbered_at(self.text, start)?;
        let token = Token {
            kind: TokenKind::Hash,
            first: b'#',
            start,
            end,
        };
        Some((token, value))
    }
}
