//! A fact for each type and attribute that a printer meets, found by its handle without hashing.
//!
//! A context may hold far more than one text uses, so the table is made of pages, and only those in
//! use exist.

use super::Symbol;
use crate::handles::interned_index;

const PAGE: usize = 256;

#[derive(Default)]
pub(super) struct SymbolMap<T> {
    /// For each page, its number in `facts`. The context's three tables take turns.
    pages: Vec<u32>,
    /// The first page here has only defaults, and stands for each that is not in use.
    facts: Vec<T>,
}

impl<T: Copy + Default> SymbolMap<T> {
    /// A table that has room for about `symbols` facts.
    pub(super) fn with_capacity(symbols: usize) -> Self {
        Self {
            pages: Vec::new(),
            facts: Vec::with_capacity(symbols),
        }
    }

    /// The default, for a symbol that has not been set.
    #[inline]
    pub(super) fn get(&self, symbol: Symbol) -> T {
        self.get_with_place(symbol).1
    }

    /// The fact's [`place`](Self::place), and the fact. Symbols that have not been set may share a place.
    #[inline(always)]
    pub(super) fn get_with_place(&self, symbol: Symbol) -> (usize, T) {
        let (page, offset) = address(symbol);
        match self.pages.get(page) {
            Some(&number) => {
                let place = number as usize * PAGE + offset;
                (place, self.facts[place])
            }
            None => (0, T::default()),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, symbol: Symbol, fact: T) {
        let place = self.place(symbol);
        self.facts[place] = fact;
    }

    /// The index at which the fact of `symbol` is from now on.
    #[inline]
    pub(super) fn place(&mut self, symbol: Symbol) -> usize {
        let (page, offset) = address(symbol);
        let number = match self.pages.get(page) {
            None | Some(0) => self.add_page(page),
            Some(&number) => number as usize,
        };
        number * PAGE + offset
    }

    /// The facts by their places, among which are defaults.
    #[inline]
    pub(super) fn facts(&self) -> &[T] {
        &self.facts
    }

    #[inline]
    pub(super) fn facts_mut(&mut self) -> &mut [T] {
        &mut self.facts
    }

    /// The table that has `change` of each fact. That must turn a default into a default.
    pub(super) fn map<U>(self, change: impl FnMut(T) -> U) -> SymbolMap<U> {
        SymbolMap {
            pages: self.pages,
            facts: self.facts.into_iter().map(change).collect(),
        }
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> usize {
        let number = (self.facts.len() / PAGE).max(1);
        self.facts.resize((number + 1) * PAGE, T::default());
        self.pages.resize(self.pages.len().max(page + 1), 0);
        self.pages[page] = number as u32;
        number
    }
}

#[inline]
fn address(symbol: Symbol) -> (usize, usize) {
    let (table, handle) = match symbol {
        Symbol::Type(ty) => (0, ty.0),
        Symbol::Attribute(attribute) => (
            1 + usize::from(attribute.is_compact_location()),
            attribute.0,
        ),
    };
    let index = interned_index(handle);
    (index / PAGE * 3 + table, index % PAGE)
}
