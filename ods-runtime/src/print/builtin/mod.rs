//! The text of types, attributes and locations.

mod affine;
mod affine_operands;
mod aliases;
mod attributes;
mod cache;
mod dense;
mod dialect;
mod display;
mod identified;
mod literals;
mod location;
mod record;
mod resources;
mod symbol_map;
mod types;
mod unprefixed;

use std::num::NonZeroU32;

use foldhash::HashMap;

use super::Refusal;
use super::open_ends::is_open_ended;
use crate::builtin::{BlobKey, CompactLocation};
use crate::limits::MAX_NESTING;
use crate::{AsmPrinter, AttrKind, Attribute, Context, Type};
use aliases::Aliases;
pub(crate) use aliases::Needed;
use attributes::TypeSuffix;
use cache::TextCache;
use symbol_map::SymbolMap;

/// Aliases, resources and caches.
#[derive(Default)]
pub(super) struct BuiltinState {
    aliases: Aliases,
    cache: TextCache,
    /// The number of each distinct attribute, in order of appearance and counted from 1.
    distinct_numbers: SymbolMap<Option<NonZeroU32>>,
    distinct_count: u32,
    /// The resources that attributes have named, numbered in order of appearance.
    resources: HashMap<BlobKey, usize>,
    /// The dialect of the last type or attribute that was written with its prefix.
    last_dialect: Option<u32>,
    /// The keys of the names whose bodies are being written.
    enclosing: Vec<Attribute>,
    /// How many types and attributes enclose the text being written.
    nesting: u32,
    /// The depth of the innermost of them. One that only wraps another, as a type attribute does,
    /// has the same depth and is no level of its own.
    inner_depth: u32,
}

impl BuiltinState {
    /// Whether a value's text is the same here as anywhere. In a cycle it depends on the way in.
    #[inline]
    fn may_cache(&self) -> bool {
        self.enclosing.is_empty() && !self.aliases.met_undefined
    }

    /// The state for another thread's share of the same text.
    pub(super) fn fork(&self) -> Self {
        Self {
            aliases: self.aliases.shared(),
            ..Self::default()
        }
    }

    /// Whether something has been numbered by its place in the text. The order of resources shows only in their blobs.
    pub(super) fn depends_on_order(&self, has_blobs: bool) -> bool {
        self.distinct_count > 0 || has_blobs && !self.resources.is_empty()
    }
}

/// What can have an alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Type(Type),
    Attribute(Attribute),
}

impl Symbol {
    /// The size of dense data, which far exceeds its text when small numbers have a very wide type.
    fn stored_bytes(self, cx: &Context) -> usize {
        let Self::Attribute(attribute) = self else {
            return 0;
        };
        if attribute.is_compact_location() {
            return 0;
        }
        match attribute.kind(cx) {
            AttrKind::Dense(dense) => dense.bytes().len(),
            AttrKind::DenseArray(array) => array.len() * array.scalar().size(),
            AttrKind::Sparse { values, .. } => Self::Attribute(*values).stored_bytes(cx),
            _ => 0,
        }
    }

    #[inline]
    fn may_have_alias(self, cx: &Context) -> bool {
        match self {
            Self::Type(ty) => ty.may_have_alias(cx),
            Self::Attribute(attribute) => attribute.may_have_alias(cx),
        }
    }

    fn as_compact_location(self, cx: &Context) -> Option<&CompactLocation> {
        match self {
            Self::Type(_) => None,
            Self::Attribute(attribute) => attribute.as_compact_location(cx),
        }
    }

    #[inline(always)]
    fn depth(self, cx: &Context) -> u32 {
        match self {
            Self::Type(ty) => ty.depth(cx),
            Self::Attribute(attribute) => attribute.depth(cx),
        }
    }
}

impl AsmPrinter<'_> {
    /// Writes a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        self.symbol(Symbol::Type(ty));
    }

    /// Writes an attribute.
    #[inline]
    pub fn attribute(&mut self, attribute: Attribute) {
        self.symbol(Symbol::Attribute(attribute));
    }

    /// Writes an attribute without its `: type`, for [`attribute_of_type`](crate::AsmParser::attribute_of_type) to read.
    pub fn attribute_without_type(&mut self, attribute: Attribute) {
        self.attribute_with(attribute, TypeSuffix::Never);
    }

    fn attribute_with(&mut self, attribute: Attribute, suffix: TypeSuffix) {
        let has_default_type = || matches!(attribute.ty(self.cx), Some(Type::I64 | Type::F64));
        if suffix == TypeSuffix::UnlessDefault && !has_default_type() {
            // The text is the usual one, which may be cached.
            self.attribute(attribute);
        } else if !self.alias(Symbol::Attribute(attribute)) {
            match attribute.as_type(self.cx) {
                Some(ty) => self.ty(ty),
                None => self.spell(Symbol::Attribute(attribute), suffix),
            }
        }
    }

    #[inline(never)]
    pub(super) fn symbol(&mut self, symbol: Symbol) {
        if self.collecting_aliases() {
            self.visit_in_place(symbol);
        } else if symbol.may_have_alias(self.cx) {
            self.alias_or_text(symbol);
        } else {
            self.text(symbol);
        }
    }

    /// Writes `symbol`, which has no alias here.
    #[inline(never)]
    fn text(&mut self, symbol: Symbol) {
        let start = self.out.len();
        let builtin = &self.builtin;
        if builtin.enclosing.is_empty() && builtin.cache.write(symbol, &mut self.out) {
            self.open_ends.last = Some((symbol, start..self.out.len()));
        } else {
            self.uncached_text(symbol);
        }
    }

    #[inline(never)]
    fn uncached_text(&mut self, symbol: Symbol) {
        let start = self.out.len();
        self.spell(symbol, TypeSuffix::Always);
        self.note_symbol(symbol, start);
        // Text that comes from the cache is not looked at, so an open end in it would go unnoted.
        if self.has_room() && self.builtin.may_cache() && !is_open_ended(&self.out[start..]) {
            self.builtin
                .cache
                .insert(symbol, &self.out[start..], symbol.stored_bytes(self.cx));
        }
    }

    /// Writes `symbol` itself, though what is inside it may use aliases.
    fn spell(&mut self, symbol: Symbol, suffix: TypeSuffix) {
        self.inside(symbol, |printer| match symbol {
            Symbol::Type(ty) => printer.type_body(ty),
            Symbol::Attribute(attribute) => printer.attribute_body(attribute, suffix),
        });
    }

    /// Runs `print` for the parts of `symbol`, unless a limit has been reached.
    #[inline(always)]
    fn inside(&mut self, symbol: Symbol, print: impl FnOnce(&mut Self) + Send) {
        match symbol.depth(self.cx) {
            _ if !self.has_room() => {}
            0 => print(self),
            // A value's depth does not count the bodies of the names in it, so levels are counted too.
            depth @ 1..=MAX_NESTING if self.builtin.nesting <= MAX_NESTING => {
                let reach = self.depth + self.builtin.nesting + depth;
                let outer_depth = std::mem::replace(&mut self.builtin.inner_depth, depth);
                let levels = u32::from(depth != outer_depth);
                self.builtin.nesting += levels;
                self.reaching(reach, print);
                self.builtin.nesting -= levels;
                self.builtin.inner_depth = outer_depth;
            }
            _ => self.refuse(Refusal::TooDeep),
        }
    }

    /// Runs `print`, which recurses until it is `depth` levels deep.
    fn reaching(&mut self, depth: u32, print: impl FnOnce(&mut Self) + Send) {
        if let Err(no_stack) = crate::threads::with_stack_to(depth, || print(self)) {
            self.refuse(Refusal::NoStack(no_stack));
        }
    }

    #[inline]
    fn has_room(&self) -> bool {
        self.out.len() <= self.room
    }

    /// Like `separated`, but it stops when the output is full.
    fn listed<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if !self.has_room() {
                return;
            }
            if index > 0 {
                self.write(", ");
            }
            print(self, item);
        }
    }
}
