//! What the aliases are called. Many share a stem, such as `loc`, and differ in a number.

use std::borrow::Cow;
use std::fmt::Write as _;

use foldhash::{HashMap, HashSet};

use super::Symbol;
use crate::{AttrKind, Context, TypeKind, bytes, sort};

/// The stems that have been suggested, each under a number.
#[derive(Default)]
pub(super) struct Stems {
    pub(super) texts: Vec<String>,
    /// By the name as it was suggested, and by the stem that it was made into.
    numbers: HashMap<String, u32>,
    /// The numbers that were given lately, by the length of their stems. A file has only a few.
    recent: [u32; 32],
}

impl Stems {
    pub(super) fn number(&mut self, suggested: &str) -> u32 {
        let place = suggested.len() % self.recent.len();
        let is_same = |stem: &String| bytes::same(stem.as_bytes(), suggested.as_bytes());
        if !self
            .texts
            .get(self.recent[place] as usize)
            .is_some_and(is_same)
        {
            let known = self.numbers.get(suggested).copied();
            self.recent[place] = known.unwrap_or_else(|| self.add(suggested));
        }
        self.recent[place]
    }

    fn add(&mut self, suggested: &str) -> u32 {
        let stem = as_identifier(suggested);
        let number = *self.numbers.entry(stem).or_insert_with_key(|stem| {
            self.texts.push(stem.clone());
            self.texts.len() as u32 - 1
        });
        self.numbers.insert(suggested.to_owned(), number);
        number
    }

    /// The place of each stem in alphabetical order.
    pub(super) fn ranks(&self) -> Vec<usize> {
        let mut sorted: Vec<usize> = (0..self.texts.len()).collect();
        sort::by_key(&mut sorted, |&stem| &self.texts[stem]);
        let mut ranks = vec![0; sorted.len()];
        for (rank, stem) in sorted.into_iter().enumerate() {
            ranks[stem] = rank;
        }
        ranks
    }
}

/// The text that some aliases start with.
pub(super) struct Stem {
    /// A `#`, the stem, and an `_` that keeps a number apart from a digit. Blanks follow, so that
    /// a short name is copied as a whole `SHORT_NAME`.
    text: Box<[u8]>,
    /// How much of it is written without a number, and with one.
    lengths: [usize; 2],
}

const SHORT_NAME: usize = 32;

impl Stem {
    pub(super) fn new(stem: &str) -> Self {
        let length = "#".len() + stem.len();
        let ends_in_digit = stem.as_bytes().last().is_some_and(u8::is_ascii_digit);
        Self {
            text: [b"#", stem.as_bytes(), b"_", &[b' '; SHORT_NAME]]
                .concat()
                .into(),
            lengths: [length, length + usize::from(ends_in_digit)],
        }
    }

    fn ends_in_digit(&self) -> bool {
        let [bare, numbered] = self.lengths;
        numbered > bare
    }

    /// Writes `#map`, `#map1` or `#x2_1`. The suffix 0 is left out.
    #[inline(always)]
    pub(super) fn write(&self, suffix: u32, out: &mut Vec<u8>) {
        let length = self.lengths[usize::from(suffix > 0)];
        match (self.text.first_chunk::<SHORT_NAME>(), bytes::digits(suffix)) {
            (Some(name), Some((digits, count))) if length <= SHORT_NAME - digits.len() => {
                let number = out.len() + length;
                out.extend_from_slice(name);
                out[number..][..digits.len()].copy_from_slice(&digits);
                out.truncate(number + count);
            }
            _ => self.write_long(length, suffix, out),
        }
    }

    #[cold]
    fn write_long(&self, length: usize, suffix: u32, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.text[..length]);
        if suffix > 0 {
            bytes::append_number(out, suffix);
        }
    }
}

/// Gives out the numbers that make the names unique.
pub(super) struct Suffixes<'a> {
    stems: &'a [Stem],
    /// By stem.
    next: Vec<u32>,
    /// The names so far. Those of two stems can meet only if a stem ends in a digit.
    taken: Option<HashSet<Vec<u8>>>,
}

impl<'a> Suffixes<'a> {
    pub(super) fn new(stems: &'a [Stem]) -> Self {
        let may_meet = stems.iter().any(Stem::ends_in_digit);
        Self {
            stems,
            next: vec![0; stems.len()],
            taken: may_meet.then(HashSet::default),
        }
    }

    pub(super) fn next(&mut self, stem: u32) -> u32 {
        loop {
            let suffix = self.next[stem as usize];
            self.next[stem as usize] += 1;
            let is_new = |taken: &mut HashSet<Vec<u8>>| {
                let mut name = Vec::new();
                self.stems[stem as usize].write(suffix, &mut name);
                taken.insert(name)
            };
            if self.taken.as_mut().is_none_or(is_new) {
                return suffix;
            }
        }
    }
}

/// A dialect's hook has the first word, then the value's own definition.
#[inline(always)]
pub(super) fn suggested_name(cx: &Context, symbol: Symbol) -> Option<Cow<'static, str>> {
    let name = cx
        .has_alias_hooks()
        .then(|| from_dialects(cx, symbol))
        .flatten();
    let name = match name {
        Some(name) => Some(Cow::Owned(name)),
        None => from_definition(cx, symbol),
    };
    name.filter(|name| !name.is_empty())
}

fn from_dialects(cx: &Context, symbol: Symbol) -> Option<String> {
    let mut specs = cx
        .registry()
        .dialects
        .iter()
        .filter_map(|dialect| dialect.spec);
    specs.find_map(|spec| match symbol {
        Symbol::Type(ty) => spec.type_alias?(cx, ty),
        Symbol::Attribute(attribute) => spec.attribute_alias?(cx, attribute),
    })
}

#[inline(always)]
fn from_definition(cx: &Context, symbol: Symbol) -> Option<Cow<'static, str>> {
    let registry = cx.registry();
    match symbol {
        Symbol::Type(ty) => match ty.kind(cx) {
            TypeKind::Dialect(instance) => {
                registry.types.get(instance.definition).alias?(cx, &instance.params)
            }
            kind => kind.builtin_alias().map(Cow::Borrowed),
        },
        Symbol::Attribute(attribute) if attribute.is_compact_location() => Some("loc".into()),
        Symbol::Attribute(attribute) => match attribute.kind(cx) {
            AttrKind::Dialect(instance) => {
                let own = registry.attributes.get(instance.definition).alias;
                own.and_then(|alias| alias(cx, &instance.params))
                    .or_else(|| attribute.is_location(cx).then(|| "loc".into()))
            }
            kind => kind.builtin_alias().map(Cow::Borrowed),
        },
    }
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
