//! Generated aliases. A dry run of the printer meets the values, which are then named and defined.

use std::fmt::Write as _;

use foldhash::{HashMap, HashSet};

use super::{Symbol, TypeSuffix};
use crate::{AsmPrinter, AttrKind, Attribute, Context, Type, TypeKind};

#[derive(Clone, Default)]
pub(super) struct Aliases {
    collecting: bool,
    /// In order of first visit. Once collecting ends, only those with a name, in order of definition.
    entries: Vec<Entry>,
    places: HashMap<Symbol, usize>,
    /// The entry whose parts are being visited.
    parent: Option<usize>,
    /// Whether the definition of an alias is being written.
    is_defining: bool,
    /// Whether that definition leads, through a cycle, to an alias that is not defined yet.
    pub(super) met_undefined: bool,
}

#[derive(Clone)]
struct Entry {
    symbol: Symbol,
    name: Option<String>,
    /// 1 for an alias with none inside, more for each value around it, and else 0.
    depth: u32,
    /// Whether only the locations of ops lead here, so that the definition may follow the module.
    deferrable: bool,
    children: Vec<usize>,
    is_defined: bool,
}

impl Aliases {
    fn is_in_deferrable(&self) -> bool {
        self.parent
            .is_some_and(|parent| self.entries[parent].deferrable)
    }

    fn pin(&mut self, place: usize) {
        let mut pending = Vec::new();
        let mut next = Some(place);
        while let Some(place) = next {
            if std::mem::take(&mut self.entries[place].deferrable) {
                pending.extend_from_slice(&self.entries[place].children);
            }
            next = pending.pop();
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

    pub(crate) fn begin_collecting_aliases(&mut self) {
        self.builtin.aliases.collecting = true;
    }

    /// Whether this is the dry run, whose text is thrown away.
    #[inline]
    pub(crate) fn collecting_aliases(&self) -> bool {
        self.builtin.aliases.collecting
    }

    pub(crate) fn visit_location(&mut self, location: Attribute, deferrable: bool) {
        self.visit(Symbol::Attribute(location), deferrable, 1);
    }

    /// Writes the alias of `symbol` and says whether there is one. In the dry run, visits it instead.
    #[inline]
    pub(super) fn alias(&mut self, symbol: Symbol) -> bool {
        let aliases = &mut self.builtin.aliases;
        if aliases.collecting {
            let deferrable = aliases.is_in_deferrable();
            self.visit(symbol, deferrable, 1);
            return true;
        }
        let Some(entry) = aliases
            .places
            .get(&symbol)
            .map(|&place| &aliases.entries[place])
        else {
            return false;
        };
        if aliases.is_defining && !entry.is_defined {
            aliases.met_undefined = true;
            return false;
        }
        self.out
            .extend_from_slice(entry.name.as_deref().unwrap_or_default().as_bytes());
        true
    }

    /// In the dry run, visits the parts of a value that is spelled without its prefix, and says
    /// whether it has. As in MLIR, the value adds no level to the depth of the one around it.
    pub(super) fn visit_parts(&mut self, symbol: Symbol) -> bool {
        let aliases = &self.builtin.aliases;
        // A dialect's own printer may ask for the listed form of the very value that is being visited.
        let is_parent = aliases
            .parent
            .is_some_and(|parent| aliases.entries[parent].symbol == symbol);
        let visits = aliases.collecting && !is_parent && suggested_name(self.cx, symbol).is_none();
        if visits {
            self.visit(symbol, self.builtin.aliases.is_in_deferrable(), 0);
        }
        visits
    }

    /// The value around `symbol` is `levels` deeper than it.
    fn visit(&mut self, symbol: Symbol, deferrable: bool, levels: u32) {
        let may_have_alias = match symbol {
            Symbol::Type(ty) => ty.may_have_alias(self.cx),
            Symbol::Attribute(attribute) => attribute.may_have_alias(self.cx),
        };
        if !may_have_alias {
            return;
        }
        let known = self.builtin.aliases.places.get(&symbol).copied();
        let place = known.unwrap_or_else(|| self.first_visit(symbol, deferrable));
        let aliases = &mut self.builtin.aliases;
        if !deferrable {
            aliases.pin(place);
        }
        let depth = aliases.entries[place].depth;
        if let Some(parent) = aliases.parent.filter(|_| depth > 0) {
            let parent = &mut aliases.entries[parent];
            parent.depth = parent.depth.max(depth + levels);
            parent.children.push(place);
        }
    }

    fn first_visit(&mut self, symbol: Symbol, deferrable: bool) -> usize {
        let name = suggested_name(self.cx, symbol);
        let aliases = &mut self.builtin.aliases;
        let place = aliases.entries.len();
        aliases.entries.push(Entry {
            symbol,
            depth: name.is_some().into(),
            name,
            deferrable,
            children: Vec::new(),
            is_defined: false,
        });
        aliases.places.insert(symbol, place);
        let (outer, start) = (aliases.parent.replace(place), self.out.len());
        self.spell(symbol, TypeSuffix::Always);
        self.out.truncate(start);
        self.builtin.aliases.parent = outer;
        place
    }

    pub(crate) fn finish_collecting_aliases(&mut self) {
        let mut entries = std::mem::take(&mut self.builtin.aliases).entries;
        entries.retain(|entry| entry.name.is_some());
        let rank = |entry: &Entry| (entry.depth, matches!(entry.symbol, Symbol::Attribute(_)));
        entries.sort_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| a.name.cmp(&b.name)));

        let (mut taken, mut repeats) = (HashSet::default(), HashMap::default());
        let mut places = HashMap::default();
        for (place, entry) in entries.iter_mut().enumerate() {
            let stem = entry.name.take().unwrap_or_default();
            let separator = if stem.ends_with(|last: char| last.is_ascii_digit()) {
                "_"
            } else {
                ""
            };
            let mut name = stem.clone();
            while !taken.insert(name.clone()) {
                let count = repeats
                    .entry(stem.clone())
                    .and_modify(|count| *count += 1)
                    .or_insert(1_usize);
                name = format!("{stem}{separator}{count}");
            }
            name.insert(
                0,
                if matches!(entry.symbol, Symbol::Type(_)) {
                    '!'
                } else {
                    '#'
                },
            );
            entry.name = Some(name);
            places.insert(entry.symbol, place);
        }
        self.builtin.aliases = Aliases {
            entries,
            places,
            ..Aliases::default()
        };
    }

    /// Writes the definitions that go before the module, or the `deferred` ones that go after it.
    pub(crate) fn alias_definitions(&mut self, deferred: bool) {
        for place in 0..self.builtin.aliases.entries.len() {
            let Entry {
                symbol, deferrable, ..
            } = self.builtin.aliases.entries[place];
            if deferrable == deferred {
                self.alias(symbol);
                self.write(" = ");
                self.builtin.aliases.is_defining = true;
                self.spell(symbol, TypeSuffix::Always);
                self.write("\n");
                let aliases = &mut self.builtin.aliases;
                aliases.entries[place].is_defined = true;
                aliases.is_defining = false;
                aliases.met_undefined = false;
            }
        }
    }
}

/// A dialect's hook has the first word, then the value's own definition.
fn suggested_name(cx: &Context, symbol: Symbol) -> Option<String> {
    let registry = cx.registry();
    let mut dialects = registry.dialects.iter().filter_map(|dialect| dialect.spec);
    let name = match symbol {
        Symbol::Type(ty) => dialects
            .find_map(|spec| spec.type_alias?(cx, ty))
            .or_else(|| match ty.kind(cx) {
                TypeKind::Dialect(instance) => {
                    registry.types.get(instance.definition).alias?(cx, &instance.params)
                }
                kind => kind.builtin_alias().map(str::to_owned),
            }),
        Symbol::Attribute(attribute) => dialects
            .find_map(|spec| spec.attribute_alias?(cx, attribute))
            .or_else(|| match attribute.kind(cx) {
                AttrKind::Dialect(instance) => {
                    let own = registry.attributes.get(instance.definition).alias;
                    own.and_then(|alias| alias(cx, &instance.params))
                        .or_else(|| attribute.is_location(cx).then(|| "loc".to_owned()))
                }
                kind => kind.builtin_alias().map(str::to_owned),
            }),
    };
    name.filter(|name| !name.is_empty())
        .map(|name| as_identifier(&name))
}

fn as_identifier(name: &str) -> String {
    let mut identifier = String::new();
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        identifier.push('_');
    }
    for byte in name.bytes() {
        match byte {
            b' ' => identifier.push('_'),
            _ if byte.is_ascii_alphanumeric() || b"$_-".contains(&byte) => {
                identifier.push(byte.into())
            }
            _ if identifier.is_empty() => _ = write!(identifier, "_{byte:X}"),
            _ => _ = write!(identifier, "{byte:X}"),
        }
    }
    identifier
}
