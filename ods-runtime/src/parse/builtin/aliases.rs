//! The aliases that a file has defined so far.
//!
//! A printer numbers its aliases, as in `#loc1`, `#loc2`, and a large file has hundreds of thousands.
//! Those go in a list for each stem, which takes four bytes for each and is read mostly in order.

use std::cell::Cell;

use super::alias_names::{NumberedName, Stems};
use super::cache::TextCache;
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute};

pub(super) struct AliasTable<T> {
    /// Each has a list in `numbered`.
    stems: Stems,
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
            stems: Stems::default(),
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
        let name = self.stems.name_at(source, start)?;
        let value = (name.stem)
            .and_then(|list| *self.numbered[list].get(name.number)?)
            .or_else(|| self.others.get(&source[start as usize..name.end]));
        self.last_found.set(value.map(|value| (start, value)));
        Some((name.end as u32, value))
    }

    /// Where the alias that `token` names will go, if it is not defined yet and its list needs no
    /// new gap for it. That holds for nearly all that a printer defines.
    #[inline]
    pub(super) fn vacancy(&self, source: &[u8], token: Token) -> Option<Vacancy> {
        let NumberedName { stem, number, .. } = self.stems.name_at(source, token.start)?;
        let list = stem?;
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
        if self.numbered.is_empty() {
            // The aliases before a module have the numbers of all those after it as gaps between them.
            self.spare_places = source.len() / 16;
        }
        if let Some(name) = self.stems.name_at(source, token.start) {
            let number = name.number;
            let index = name.stem.unwrap_or_else(|| {
                let index = self.numbered.len();
                self.numbered.push(Vec::new());
                self.stems.add(source, token.start, name, index);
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
        self.others
            .insert(&source[token.start as usize..token.end as usize], value);
    }
}

/// A free place in the lists of an [`AliasTable`], or just after one.
pub(super) struct Vacancy {
    list: usize,
    number: usize,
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
