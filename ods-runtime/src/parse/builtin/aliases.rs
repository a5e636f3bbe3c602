//! The aliases that a file has defined so far.
//!
//! A printer numbers its aliases, as in `#loc1`, `#loc2`, and a large file has hundreds of thousands.
//! Those go in a list for each stem, which takes four bytes for each and is read mostly in order.

use std::cell::Cell;
use std::num::NonZeroU32;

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
    /// How many more places the lists may leave empty, so that a few high numbers cannot fill the memory.
    spare_places: usize,
    others: TextCache<T>,
}

/// Where a [`NumberedName`] ends, if there is one, and its value, if it has one. This fits two registers.
type Found<T> = (Option<NonZeroU32>, Option<T>);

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
                (Some(_), value) => value,
                (None, _) => self
                    .others
                    .get(&source[token.start as usize..token.end as usize]),
            },
        }
    }

    /// Looks up the name whose sigil is at `start`.
    #[inline(never)]
    fn numbered_at(&self, source: &[u8], start: u32) -> Found<T> {
        // The usual case calls nothing, and so saves no registers.
        if let Some(name) = self.stems.recent_name_at(source, start)
            && let value = self.listed(name)
            && (value.is_some() || self.others.is_empty())
        {
            return self.found(start, name, value);
        }
        self.searched_at(source, start)
    }

    #[inline(never)]
    fn searched_at(&self, source: &[u8], start: u32) -> Found<T> {
        let Some(name) = self.stems.name_at(source, start) else {
            return (None, None);
        };
        let other = || self.others.get(&source[start as usize..name.end]);
        self.found(start, name, self.listed(name).or_else(other))
    }

    #[inline(always)]
    fn listed(&self, name: NumberedName) -> Option<T> {
        *self.numbered.get(name.stem?)?.get(name.number)?
    }

    #[inline(always)]
    fn found(&self, start: u32, name: NumberedName, value: Option<T>) -> Found<T> {
        self.last_found.set(value.map(|value| (start, value)));
        (NonZeroU32::new(name.end as u32), value)
    }

    /// Where the alias whose sigil is at `start` will go, if it is a [`NumberedName`] of a known stem
    /// that is not defined yet, and leaves no great gap. That holds for nearly all that a printer defines.
    #[inline(always)]
    pub(super) fn vacancy(&self, source: &[u8], start: u32) -> Option<Vacancy> {
        let name = self.stems.name_at(source, start)?;
        let (list, number) = (name.stem?, name.number);
        let is_free = match self.numbered[list].get(number) {
            Some(value) => value.is_none(),
            None => self.has_room(list, number),
        };
        let is_new = is_free && self.others.get(&source[start as usize..name.end]).is_none();
        is_new.then_some(Vacancy {
            list,
            number,
            name_end: name.end as u32,
        })
    }

    fn has_room(&self, list: usize, number: usize) -> bool {
        number.saturating_sub(self.numbered[list].len()) <= self.spare_places
    }

    #[inline]
    pub(super) fn fill(&mut self, vacancy: Vacancy, value: T) {
        let list = &mut self.numbered[vacancy.list];
        if let Some(place) = list.get_mut(vacancy.number) {
            *place = Some(value);
            return;
        }
        self.spare_places -= vacancy.number - list.len();
        list.resize(vacancy.number, None);
        list.push(Some(value));
    }

    /// Defines the alias that `token` names, which is not defined yet.
    pub(super) fn insert(&mut self, source: &[u8], token: Token, value: T) {
        if self.numbered.is_empty() {
            // The aliases before a module have the numbers of all those after it as gaps between them.
            self.spare_places = source.len() / 16;
        }
        if let Some(name @ NumberedName { stem: None, .. }) =
            self.stems.name_at(source, token.start)
        {
            self.stems
                .add(source, token.start, name, self.numbered.len());
            self.numbered.push(Vec::new());
        }
        match self.vacancy(source, token.start) {
            Some(vacancy) => self.fill(vacancy, value),
            None => self
                .others
                .insert(&source[token.start as usize..token.end as usize], value),
        }
    }
}

/// A free place in one of the lists of an [`AliasTable`], or after its end.
#[derive(Clone, Copy)]
pub(super) struct Vacancy {
    list: usize,
    number: usize,
    /// Where the name ends in the text.
    pub(super) name_end: u32,
}

impl AsmParser<'_> {
    /// The `#name` at `start`, if it is a [`NumberedName`], and its value if it is defined by now.
    /// This is quicker than to make a token first and then take that apart.
    #[inline]
    pub(crate) fn numbered_alias(&self, start: u32) -> Option<(Token, Option<Attribute>)> {
        self.after(start, b"#")?;
        let aliases = &self.builtin.attribute_aliases;
        let (end, value) = aliases.numbered_at(self.text, start);
        let token = Token {
            kind: TokenKind::Hash,
            first: b'#',
            start,
            end: end?.get(),
        };
        Some((token, value))
    }
}
