//! The dry run, which meets the values that get aliases in the order that numbers them.

use std::num::NonZeroU32;
use std::sync::Arc;

use foldhash::HashMap;

use super::names::{Stem, Stems, Suffixes, suggested_name};
use super::{Alias, AliasTable, Symbol, Turn};
use crate::builtin::CompactLocation;
use crate::print::builtin::{SymbolMap, TypeSuffix};
use crate::{AsmPrinter, Attribute, sort};

/// The values that have been met, and that may have an alias or hold one that has.
#[derive(Default)]
pub(super) struct Collector {
    /// In order of first visit.
    visited: Vec<Visited>,
    /// Indexes `visited`, counting from 1.
    places: SymbolMap<u32>,
    /// The deferrable parts of the deferrable values, as linked lists.
    parts: Vec<Part>,
    stems: Stems,
    /// The value whose parts are being visited.
    parent: Option<usize>,
}

struct Visited {
    symbol: Symbol,
    /// That of its alias, if it has one.
    stem: Option<Place>,
    /// 1 for an alias with none inside, more for each value around it, and else 0.
    depth: u16,
    /// Whether only the locations of ops lead here, so that the definition may follow the module.
    is_deferrable: bool,
    first_part: Option<Place>,
}

#[derive(Clone, Copy)]
struct Part {
    place: u32,
    next: Option<Place>,
}

/// An index that takes no more room in an `Option`.
#[derive(Clone, Copy)]
struct Place(NonZeroU32);

impl Place {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Where the value that is being visited is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Needed {
    /// In the module, where an alias must be defined already.
    Early,
    /// As an op's location, which may name an alias that is defined after the module.
    Late,
}

impl Collector {
    /// A part is needed when the value around it is.
    fn need(&self) -> Needed {
        match self.parent {
            Some(parent) if self.visited[parent].is_deferrable => Needed::Late,
            _ => Needed::Early,
        }
    }

    /// Has the value at `place`, and all its parts, defined before the module.
    fn pin(&mut self, place: usize) {
        let mut pending = Vec::new();
        let mut next = Some(place);
        while let Some(place) = next {
            let visited = &mut self.visited[place];
            if std::mem::take(&mut visited.is_deferrable) {
                let part = |place: Option<Place>| Some(self.parts[place?.index()]);
                let parts = std::iter::successors(part(visited.first_part), |last| part(last.next));
                pending.extend(parts.map(|part| part.place as usize));
            }
            next = pending.pop();
        }
    }

    /// Notes that the value at `place` is `levels` deep in the one being visited.
    #[inline(always)]
    fn add_to_parent(&mut self, place: usize, levels: u16) {
        let Visited {
            depth,
            is_deferrable,
            ..
        } = self.visited[place];
        let Some(parent) = self.parent.filter(|_| depth > 0) else {
            return;
        };
        let parent = &mut self.visited[parent];
        parent.depth = parent.depth.max(depth.saturating_add(levels));
        if parent.is_deferrable && is_deferrable {
            let next = parent.first_part.replace(Place::new(self.parts.len()));
            let place = place as u32;
            self.parts.push(Part { place, next });
        }
    }

    /// MLIR numbers aliases by depth, then types before attributes, then by name. It defines them in
    /// that order too, but the deferrable ones after all the others.
    fn into_table(self) -> AliasTable {
        drop((self.places, self.parts));
        let ranks = self.stems.ranks();
        let stems: Vec<Stem> = self
            .stems
            .texts
            .iter()
            .map(|stem| Stem::new(stem))
            .collect();
        let visited = self.visited;
        let key = |value: &Visited| {
            let is_attribute = matches!(value.symbol, Symbol::Attribute(_));
            let rank = ranks[value.stem?.index()];
            Some(u64::from(value.depth) << 32 | u64::from(is_attribute) << 31 | rank as u64)
        };
        let (mut next_places, count) = first_places(visited.iter().filter_map(key));
        // Each is copied to its place, since to look it up from there would wait for the memory.
        let mut sorted = vec![(Symbol::Attribute(Attribute::UNIT), 0, false); count];
        let mut early = 0;
        for value in &visited {
            if let Some(place) = key(value).and_then(|key| next_places.get_mut(&key)) {
                let stem = value.stem.map_or(0, Place::index) as u32;
                sorted[*place] = (value.symbol, stem, value.is_deferrable);
                *place += 1;
                early += usize::from(!value.is_deferrable);
            }
        }
        drop(visited);

        let mut suffixes = Suffixes::new(&stems);
        let mut symbols = vec![Symbol::Attribute(Attribute::UNIT); count];
        let mut aliases = SymbolMap::default();
        let mut next_turns = [0, early];
        for (symbol, stem, is_deferrable) in sorted {
            let next_turn = &mut next_turns[usize::from(is_deferrable)];
            symbols[*next_turn] = symbol;
            let alias = Alias {
                stem,
                suffix: suffixes.next(stem),
                turn: Turn::MIN.saturating_add(*next_turn as u32),
            };
            aliases.set(symbol, Some(alias));
            *next_turn += 1;
        }
        AliasTable {
            symbols,
            early,
            aliases,
            stems,
        }
    }
}

/// Where the first item with each of `keys` goes in a sorted list, and the length of that list.
/// There are few different keys, so to count them is far quicker than to sort the items.
fn first_places(keys: impl Iterator<Item = u64>) -> (HashMap<u64, usize>, usize) {
    let mut places = HashMap::<u64, usize>::default();
    keys.for_each(|key| *places.entry(key).or_default() += 1);
    let mut counts: Vec<(&u64, &mut usize)> = places.iter_mut().collect();
    sort::by_key(&mut counts, |(key, _)| **key);
    let mut total = 0;
    for (_, count) in counts {
        total += std::mem::replace(count, total);
    }
    (places, total)
}

impl AsmPrinter<'_> {
    /// `locations` is about how many locations will be met.
    pub(crate) fn begin_collecting_aliases(&mut self, locations: usize) {
        // Room that is never used costs nothing, while a list that grows leaves its old copies behind.
        self.builtin.aliases.collector = Some(Box::new(Collector {
            visited: Vec::with_capacity(2 * locations),
            parts: Vec::with_capacity(2 * locations),
            ..Collector::default()
        }));
    }

    pub(crate) fn finish_collecting_aliases(&mut self) {
        let aliases = &mut self.builtin.aliases;
        let collector = aliases.collector.take();
        aliases.table = collector.map(|collector| Arc::new(collector.into_table()));
    }

    /// Whether this is the dry run, whose text is thrown away.
    #[inline]
    pub(crate) fn collecting_aliases(&self) -> bool {
        self.builtin.aliases.collector.is_some()
    }

    fn collector(&mut self) -> &mut Collector {
        let collector = self.builtin.aliases.collector.as_mut();
        collector.expect("only the dry run visits values")
    }

    pub(crate) fn visit_location(&mut self, location: Attribute, needed: Needed) {
        if location.may_have_alias(self.cx) {
            self.visit(Symbol::Attribute(location), needed, 1);
        }
    }

    /// Visits a value where the printer would write it.
    #[inline]
    pub(in crate::print::builtin) fn visit_in_place(&mut self, symbol: Symbol) {
        if symbol.may_have_alias(self.cx) {
            let needed = self.collector().need();
            self.visit(symbol, needed, 1);
        }
    }

    /// In the dry run, visits the parts of a value that is spelled without its prefix, and says
    /// whether it has. As in MLIR, the value adds no level to the depth of the one around it.
    pub(in crate::print::builtin) fn visit_parts(&mut self, symbol: Symbol) -> bool {
        let Some(collector) = &self.builtin.aliases.collector else {
            return false;
        };
        // A dialect's own printer may ask for the listed form of the very value that is being visited.
        let is_parent = collector
            .parent
            .is_some_and(|parent| collector.visited[parent].symbol == symbol);
        let visits = !is_parent && suggested_name(self.cx, symbol).is_none();
        if visits && symbol.may_have_alias(self.cx) {
            self.visit(symbol, collector.need(), 0);
        }
        visits
    }

    /// Visits `symbol`, which may have an alias. The value around it is `levels` deeper than it.
    fn visit(&mut self, symbol: Symbol, needed: Needed, levels: u16) {
        let place = match self.collector().places.get(symbol) {
            0 => self.first_visit(symbol, needed),
            known => known as usize - 1,
        };
        let collector = self.collector();
        if needed == Needed::Early && collector.visited[place].is_deferrable {
            collector.pin(place);
        }
        collector.add_to_parent(place, levels);
    }

    #[inline(never)]
    fn first_visit(&mut self, symbol: Symbol, needed: Needed) -> usize {
        let name = suggested_name(self.cx, symbol);
        let collector = self.collector();
        let place = collector.visited.len();
        let stem = name.as_deref().map(|name| collector.stems.number(name));
        collector.visited.push(Visited {
            symbol,
            stem: stem.map(|stem| Place::new(stem as usize)),
            depth: name.is_some().into(),
            is_deferrable: needed == Needed::Late,
            first_part: None,
        });
        collector.places.set(symbol, place as u32 + 1);
        let outer = self.collector().parent.replace(place);
        match symbol.as_compact_location(self.cx) {
            Some(CompactLocation::File { .. }) => {}
            // Their order is that of the text, which need not be written to know it.
            Some(&CompactLocation::Pair(pair, _)) => self.inside(symbol, |printer| {
                for part in pair.parts() {
                    printer.visit_in_place(Symbol::Attribute(part));
                }
            }),
            None => {
                let start = self.out.len();
                self.spell(symbol, TypeSuffix::Always);
                self.truncate(start);
            }
        }
        self.collector().parent = outer;
        place
    }
}
