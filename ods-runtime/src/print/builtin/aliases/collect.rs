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
    /// In order of first visit, each with its place in `visited`.
    order: Vec<(Symbol, u32)>,
    visited: SymbolMap<Visited>,
    /// The deferrable parts of the deferrable values, as linked lists.
    parts: Vec<Part>,
    stems: Stems,
    /// The place of the value whose parts are being visited.
    parent: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Visited {
    is_met: bool,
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
            Some(parent) if self.visited.facts()[parent].is_deferrable => Needed::Late,
            _ => Needed::Early,
        }
    }

    /// Has the value at `place`, and all its parts, defined before the module.
    #[inline(never)]
    fn pin(&mut self, place: usize) {
        let mut pending = Vec::new();
        let mut next = Some(place);
        while let Some(place) = next {
            let visited = &mut self.visited.facts_mut()[place];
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
        } = self.visited.facts()[place];
        let Some(parent) = self.parent.filter(|_| depth > 0) else {
            return;
        };
        let parent = &mut self.visited.facts_mut()[parent];
        parent.depth = parent.depth.max(depth.saturating_add(levels));
        if parent.is_deferrable && is_deferrable {
            let next = parent.first_part.replace(Place::new(self.parts.len()));
            self.add_part(place as u32, next);
        }
    }

    #[inline(never)]
    fn add_part(&mut self, place: u32, next: Option<Place>) {
        self.parts.push(Part { place, next });
    }

    /// MLIR numbers aliases by depth, then types before attributes, then by name. It defines them in
    /// that order too, but the deferrable ones after all the others.
    fn into_table(self) -> AliasTable {
        drop(self.parts);
        let ranks = self.stems.ranks();
        let stems: Vec<Stem> = self
            .stems
            .texts
            .iter()
            .map(|stem| Stem::new(stem))
            .collect();
        let visited = self.visited.facts();
        let key = |&(symbol, place): &(Symbol, u32)| {
            let Visited { depth, stem, .. } = visited[place as usize];
            let is_attribute = matches!(symbol, Symbol::Attribute(_));
            let rank = ranks[stem?.index()];
            Some(u64::from(depth) << 32 | u64::from(is_attribute) << 31 | rank as u64)
        };
        let sorted = sorted_by_few_keys(self.order, key);
        let is_early = |value: &&Visited| value.stem.is_some() && !value.is_deferrable;
        let early = visited.iter().filter(is_early).count();

        // The aliases take the memory of the visits. Each starts with the first turn of its kind.
        let first_late = Turn::MIN.saturating_add(early as u32);
        let mut aliases = self.visited.map(|value| {
            Some(Alias {
                stem: value.stem?.index() as u32,
                suffix: 0,
                turn: if value.is_deferrable {
                    first_late
                } else {
                    Turn::MIN
                },
            })
        });
        let mut suffixes = Suffixes::new(&stems);
        let mut symbols = vec![Symbol::Attribute(Attribute::UNIT); sorted.len()];
        let mut next_turns = [0, early];
        for (symbol, place) in sorted {
            let alias = aliases.facts_mut()[place as usize]
                .as_mut()
                .expect("each has a stem");
            let next_turn = &mut next_turns[usize::from(alias.turn == first_late)];
            symbols[*next_turn] = symbol;
            alias.suffix = suffixes.next(alias.stem);
            alias.turn = Turn::MIN.saturating_add(*next_turn as u32);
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

/// The `items` that have a `key`, in its order and else in their own. There are few different keys,
/// so to count them is far quicker than to compare the items.
fn sorted_by_few_keys<T: Copy>(items: Vec<T>, key: impl Fn(&T) -> Option<u64>) -> Vec<T> {
    let mut groups = HashMap::<u64, u32>::default();
    let (mut counts, mut group_of) = (Vec::new(), Vec::with_capacity(items.len()));
    for item in &items {
        group_of.push(key(item).map_or(u32::MAX, |key| {
            let group = *groups.entry(key).or_insert_with(|| {
                counts.push(0);
                counts.len() as u32 - 1
            });
            counts[group as usize] += 1;
            group
        }));
    }
    let mut groups: Vec<(u64, u32)> = groups.into_iter().collect();
    sort::by_key(&mut groups, |&(key, _)| key);
    // Each count becomes the place of its group's next item.
    let (mut next_places, mut total) = (counts, 0);
    for (_, group) in groups {
        total += std::mem::replace(&mut next_places[group as usize], total);
    }
    let mut sorted = items[..total].to_vec();
    for (item, group) in items.into_iter().zip(group_of) {
        if let Some(place) = next_places.get_mut(group as usize) {
            sorted[*place] = item;
            *place += 1;
        }
    }
    sorted
}

impl AsmPrinter<'_> {
    /// `locations` is about how many locations will be met.
    pub(crate) fn begin_collecting_aliases(&mut self, locations: usize) {
        // Room that is never used costs nothing, while a list that grows leaves its old copies behind.
        self.builtin.aliases.collector = Some(Box::new(Collector {
            order: Vec::with_capacity(2 * locations),
            visited: SymbolMap::with_capacity(4 * locations),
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
        let Some(collector) = &mut self.builtin.aliases.collector else {
            return false;
        };
        // A dialect's own printer may ask for the listed form of the very value that is being visited.
        let is_parent = collector.parent == Some(collector.visited.place(symbol));
        let needed = collector.need();
        let visits = !is_parent && suggested_name(self.cx, symbol).is_none();
        if visits && symbol.may_have_alias(self.cx) {
            self.visit(symbol, needed, 0);
        }
        visits
    }

    /// Visits `symbol`, which may have an alias. The value around it is `levels` deeper than it.
    #[inline(never)]
    fn visit(&mut self, symbol: Symbol, needed: Needed, levels: u16) {
        let collector = self.collector();
        // The usual case calls nothing, and so saves no registers.
        let (place, value) = collector.visited.get_with_place(symbol);
        if value.is_met && !(value.is_deferrable && needed == Needed::Early) {
            collector.add_to_parent(place, levels);
        } else {
            self.visit_anew(symbol, needed, levels);
        }
    }

    /// The same for a value that is met for the first time, or is needed earlier than it was.
    #[inline(never)]
    fn visit_anew(&mut self, symbol: Symbol, needed: Needed, levels: u16) {
        let collector = self.collector();
        let place = collector.visited.place(symbol);
        if !collector.visited.facts()[place].is_met {
            self.first_visit(symbol, place, needed);
        }
        let collector = self.collector();
        if needed == Needed::Early && collector.visited.facts()[place].is_deferrable {
            collector.pin(place);
        }
        collector.add_to_parent(place, levels);
    }

    #[inline(always)]
    fn first_visit(&mut self, symbol: Symbol, place: usize, needed: Needed) {
        let name = suggested_name(self.cx, symbol);
        let collector = self.collector();
        let stem = name.as_deref().map(|name| collector.stems.number(name));
        collector.order.push((symbol, place as u32));
        collector.visited.facts_mut()[place] = Visited {
            is_met: true,
            stem: stem.map(|stem| Place::new(stem as usize)),
            depth: name.is_some().into(),
            is_deferrable: needed == Needed::Late,
            first_part: None,
        };
        let outer = collector.parent.replace(place);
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
    }
}
