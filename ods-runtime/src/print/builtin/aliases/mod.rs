//! Generated aliases. A dry run of the printer meets the values, which are then named and defined.

mod collect;
mod names;

use std::num::NonZeroU32;
use std::sync::Arc;

use collect::Collector;
pub(crate) use collect::Needed;
use names::Stem;

use super::{Symbol, SymbolMap, TypeSuffix};
use crate::{AsmPrinter, Attribute, Type};

#[derive(Default)]
pub(super) struct Aliases {
    /// Present during the dry run.
    collector: Option<Box<Collector>>,
    /// Present after it.
    table: Option<Arc<AliasTable>>,
    /// The turn of the alias whose definition is being written.
    defining: Option<Turn>,
    /// Whether that definition leads, through a cycle, to an alias that is not defined yet.
    pub(super) met_undefined: bool,
}

struct AliasTable {
    /// The values that have aliases, in the order of their definitions.
    symbols: Vec<Symbol>,
    /// How many of them are defined before the module.
    early: usize,
    aliases: SymbolMap<Option<Alias>>,
    stems: Vec<Stem>,
}

#[derive(Clone, Copy)]
struct Alias {
    stem: u32,
    suffix: u32,
    turn: Turn,
}

/// An alias's place in the order of definitions, counted from 1.
type Turn = NonZeroU32;

impl Aliases {
    /// The same names, for another thread.
    pub(super) fn shared(&self) -> Self {
        Self {
            table: self.table.clone(),
            ..Self::default()
        }
    }
}

impl AliasTable {
    #[inline(always)]
    fn write(&self, symbol: Symbol, alias: Alias, out: &mut Vec<u8>) {
        let start = out.len();
        self.stems[alias.stem as usize].write(alias.suffix, out);
        if let Symbol::Type(_) = symbol {
            out[start] = b'!';
        }
    }
}

impl AsmPrinter<'_> {
    /// Writes the alias of `ty` if it has one, and says whether it has. If not, the caller spells it.
    pub fn type_alias(&mut self, ty: Type) -> bool {
        self.alias(Symbol::Type(ty))
    }

    /// Like [`type_alias`](Self::type_alias), for an attribute.
    pub fn attribute_alias(&mut self, attribute: Attribute) -> bool {
        self.alias(Symbol::Attribute(attribute))
    }

    /// Writes the alias of `symbol` and says whether there is one. In the dry run, visits it instead.
    pub(super) fn alias(&mut self, symbol: Symbol) -> bool {
        if self.collecting_aliases() {
            self.visit_in_place(symbol);
            return true;
        }
        symbol.may_have_alias(self.cx) && self.write_alias(symbol)
    }

    /// Writes `symbol` as its alias, or else as it is spelled.
    #[inline(never)]
    pub(super) fn alias_or_text(&mut self, symbol: Symbol) {
        let start = self.out.len();
        if self.write_alias(symbol) {
            self.note_alias(symbol, start);
        } else {
            self.text(symbol);
        }
    }

    #[inline(always)]
    fn write_alias(&mut self, symbol: Symbol) -> bool {
        let aliases = &mut self.builtin.aliases;
        let Some(table) = &aliases.table else {
            return false;
        };
        let Some(alias) = table.aliases.get(symbol) else {
            return false;
        };
        if aliases.defining.is_some_and(|turn| turn <= alias.turn) {
            aliases.met_undefined = true;
            return false;
        }
        table.write(symbol, alias, &mut self.out);
        true
    }

    /// Writes the definitions that go before the module, or after it.
    pub(crate) fn alias_definitions(&mut self, needed: Needed) {
        let Some(table) = self.builtin.aliases.table.clone() else {
            return;
        };
        let (early, late) = table.symbols.split_at(table.early);
        let symbols = match needed {
            Needed::Early => early,
            Needed::Late => late,
        };
        for &symbol in symbols {
            if !self.flush() {
                return;
            }
            let alias = table.aliases.get(symbol).expect("each is named");
            table.write(symbol, alias, &mut self.out);
            self.write(" = ");
            self.builtin.aliases.defining = Some(alias.turn);
            match symbol {
                Symbol::Attribute(location) if location.is_compact_location() => {
                    self.location(location, false)
                }
                _ => self.spell(symbol, TypeSuffix::Always),
            }
            self.write("\n");
            self.builtin.aliases.defining = None;
            self.builtin.aliases.met_undefined = false;
        }
    }
}
