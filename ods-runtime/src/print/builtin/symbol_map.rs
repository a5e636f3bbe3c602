//! A fact for each type and attribute that a printer meets, found by its handle without hashing.
//!
//! A context may hold far more than one text uses, so the table is made of pages, and only those in
//! use exist.

use super::Symbol;
use crate::handles::interned_index;

const PAGE: usize = 256;

#[derive(Default)]
pub(super) struct SymbolMap<T> {
    /// For each page, its number in `facts` counted from 1, or 0. The context's three tables take turns.
    pages: Vec<u32>,
    facts: Vec<T>,
}

impl<T: Copy + Default> SymbolMap<T> {
    /// The default, for a symbol that has not been set.
    #[inline]
    pub(super) fn get(&self, symbol: Symbol) -> T {
        let (page, offset) = address(symbol);
        match self.pages.get(page) {
            None | Some(0) => T::default(),
            Some(&number) => self.facts[(number as usize - 1) * PAGE + offset],
        }
    }

    #[inline]
    pub(super) fn set(&mut self, symbol: Symbol, fact: T) {
        let (page, offset) = address(symbol);
        if self.pages.len() <= page {
            self.pages.resize(page + 1, 0);
        }
        if self.pages[page] == 0 {
            self.facts.resize(self.facts.len() + PAGE, T::default());
            self.pages[page] = (self.facts.len() / PAGE) as u32;
        }
        self.facts[(self.pages[page] as usize - 1) * PAGE + offset] = fact;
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
