//! An op's definition as a context holds it, with what is worth computing once.

use std::any::TypeId;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::definition::{Arity, AttrSpec, Checks, Flags, OpSpec, TraitSpec, ValueSpec};
use crate::dynamic::{Count, LoadedOp};
use crate::syntax::keywords::TypeKeyword;
use crate::syntax::lexer::is_word;
use crate::traits::SingleBlock;
use crate::{Attribute, Context, Str, sort};

/// Indexes the registry's ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpName(u32);

/// The fields keep their order, so that those which every op needs share a line of the cache.
#[repr(C)]
pub(crate) struct OpInfo {
    pub(crate) spec: &'static OpSpec,
    pub(crate) flags: Flags,
    /// Whether the name needs no escapes in quotes.
    pub(crate) plain_name: bool,
    /// Whether the name can be written without quotes, as the custom form needs.
    pub(crate) is_keyword: bool,
    /// Whether the name without its dialect is a keyword that has no dot and is no type.
    pub(crate) has_short_name: bool,
    /// Whether some slot is filled with its default if it is given nothing.
    pub(crate) fills_slots: bool,
    /// How many places the op has in the pool of attributes.
    slot_count: u32,
    /// Bytes, since an unregistered op may have any name.
    pub(crate) name: Box<[u8]>,
    /// The declared attributes, then the segment sizes.
    pub(crate) slots: Box<[Slot]>,
    pub(crate) origin: Origin,
    pub(crate) checks: Checks,
    /// That of `spec`, which takes a call to find.
    pub(crate) rust_type: TypeId,
    pub(crate) operands: Groups,
    pub(crate) results: Groups,
    /// The indices of `slots` in order of name, which is the order of printing.
    pub(crate) sorted_slots: Box<[usize]>,
    /// The name as text, for messages.
    pub(crate) display_name: Box<str>,
    open_with_dialects: AtomicUsize,
}

pub(crate) enum Origin {
    Derived,
    Loaded(Box<LoadedOp>),
    /// No dialect defines the op. Its only slot holds its properties, which may be any attribute.
    Unregistered,
}

pub(crate) struct Slot {
    pub(crate) spec: AttrSpec,
    pub(crate) name: Str,
    pub(crate) default: Option<Attribute>,
}

impl Slot {
    /// What the slot holds when it is given `value`: one that may not be empty gets its default.
    pub(crate) fn filled(&self, value: Option<Attribute>) -> Option<Attribute> {
        value.or(self.default.filter(|_| !self.spec.optional))
    }
}

/// The declared operands or results of an op.
#[derive(Default)]
pub(crate) struct Groups {
    pub(crate) specs: Cow<'static, [ValueSpec]>,
    /// How many of `specs` are single.
    pub(crate) singles: usize,
    /// The slot of the segment sizes.
    pub(crate) sizes: Option<usize>,
    /// The index of the first that is not single.
    first_variable: usize,
}

impl Groups {
    fn new(specs: Cow<'static, [ValueSpec]>, sizes: Option<usize>) -> Self {
        let singles = specs
            .iter()
            .filter(|spec| spec.arity == Arity::Single)
            .count();
        let first_variable = specs
            .iter()
            .take_while(|spec| spec.arity == Arity::Single)
            .count();
        Self {
            specs,
            singles,
            sizes,
            first_variable,
        }
    }

    #[inline]
    pub(crate) fn is_fixed(&self) -> bool {
        self.singles == self.specs.len()
    }

    /// Whether groups of these `sizes` are told apart again. Without segment sizes, those that are
    /// not single must be equal.
    pub(crate) fn can_hold(&self, sizes: &[usize]) -> bool {
        let groups = self.specs.iter().zip(sizes);
        let variable = groups.filter(|(spec, _)| spec.arity != Arity::Single);
        self.sizes.is_some() || crate::traits::agree(variable.map(|(_, size)| size))
    }

    /// Whether the group `index` and all before it are single, so that it is the value at `index`.
    #[inline]
    pub(crate) fn is_leading_single(&self, index: usize) -> bool {
        index < self.first_variable
    }

    /// Whether the group `index` is the last, and all before it are single.
    #[inline]
    pub(crate) fn takes_rest(&self, index: usize) -> bool {
        index == self.first_variable && index + 1 == self.specs.len()
    }

    /// Where the group `index` lies among `count` values that fit the declaration.
    #[inline]
    pub(crate) fn range<'a>(
        &self,
        index: usize,
        count: usize,
        sizes: impl FnOnce() -> Option<&'a [i32]>,
    ) -> Range<usize> {
        if self.is_leading_single(index) {
            return index..index + 1;
        }
        if self.specs.len() == self.singles + 1 {
            let end = count - (self.specs.len() - 1 - index);
            return if index == self.first_variable {
                index..end
            } else {
                end - 1..end
            };
        }
        self.divide(index, count, sizes())
    }

    pub(crate) fn divide(&self, index: usize, count: usize, sizes: Option<&[i32]>) -> Range<usize> {
        if let Some(sizes) = sizes {
            let start = sizes[..index].iter().sum::<i32>() as usize;
            return start..start + sizes[index] as usize;
        }
        let share = (count - self.singles) / (self.specs.len() - self.singles).max(1);
        let size = |spec: &ValueSpec| {
            if spec.arity == Arity::Single {
                1
            } else {
                share
            }
        };
        let start = self.specs[..index].iter().map(size).sum();
        start..start + size(&self.specs[index])
    }
}

impl OpInfo {
    fn derived(cx: &Context, spec: &'static OpSpec) -> Self {
        let slot = |spec: AttrSpec| Slot {
            spec,
            name: Str::new(cx, spec.name),
            default: spec.default.map(|default| default(cx)),
        };
        let mut slots = Vec::new();
        for &attr in spec.attrs {
            slots.push(slot(attr));
        }
        let mut groups = |specs, segmented: bool, name| {
            let sizes = segmented.then(|| {
                let zeros = Attribute::i32_array(cx, &vec![0; <[ValueSpec]>::len(specs)]);
                slots.push(Slot {
                    default: Some(zeros),
                    ..slot(segment_sizes(name))
                });
                slots.len() - 1
            });
            Groups::new(Cow::Borrowed(specs), sizes)
        };
        let operands = groups(spec.operands, spec.operand_segments, "operandSegmentSizes");
        let results = groups(spec.results, spec.result_segments, "resultSegmentSizes");
        let mut sorted_slots: Box<[usize]> = (0..slots.len()).collect();
        sort::by_key(&mut sorted_slots, |&index| slots[index].spec.name);
        let implied = spec
            .implicit_terminator
            .map(|_| TraitSpec::of::<SingleBlock>());
        let traits = [spec.traits, implied.as_slice()].concat();
        let flags = traits
            .iter()
            .fold(Flags::NONE, |flags, op_trait| flags.or(op_trait.flags));
        Self {
            origin: Origin::Derived,
            checks: Checks::new(&traits),
            spec,
            rust_type: spec.rust_type.id(),
            flags,
            fills_slots: slots.iter().any(|slot| slot.filled(None).is_some()),
            operands,
            results,
            slot_count: slots.len() as u32,
            slots: slots.into(),
            sorted_slots,
            ..Self::unregistered(spec.name.as_bytes())
        }
    }

    /// Defines each op anew that has a default made from a type or an attribute which has since been
    /// replaced. Such a default would be equal to nothing that is read.
    pub(crate) fn renew_defaults(cx: &Context) {
        let is_stale =
            |slot: &Slot| (slot.spec.default).is_some_and(|make| Some(make(cx)) != slot.default);
        let ops = &cx.registry().ops;
        for id in 0..ops.len() as u32 {
            let op = ops.get(id);
            let name = op.spec.name.as_bytes();
            if ops.id(name) == Some(id) && op.slots.iter().any(is_stale) {
                ops.define(name, |_| false, || Self::derived(cx, op.spec));
            }
        }
    }

    #[inline]
    pub(crate) fn loaded(cx: &Context, name: &str, definition: LoadedOp) -> Self {
        let mut slots = Vec::new();
        let mut groups = |counts: &[Count], name| {
            let is_segmented = counts.iter().filter(|&&count| count != Count::One).count() > 1;
            let sizes = is_segmented.then(|| {
                slots.push(Slot {
                    spec: segment_sizes(name),
                    name: Str::new(cx, name),
                    default: None,
                });
                slots.len() - 1
            });
            Groups::new(
                counts.iter().map(|&count| unconstrained(count)).collect(),
                sizes,
            )
        };
        let operands = groups(&definition.operands, "operandSegmentSizes");
        let results = groups(&definition.results, "resultSegmentSizes");
        let sorted_slots = (0..slots.len()).collect();
        Self {
            origin: Origin::Loaded(Box::new(definition)),
            operands,
            results,
            slot_count: slots.len() as u32,
            slots: slots.into(),
            sorted_slots,
            ..Self::unregistered(name.as_bytes())
        }
    }

    fn unregistered(name: &[u8]) -> Self {
        let short = name.get(dialect_of(name).len() + 1..).unwrap_or_default();
        Self {
            name: name.into(),
            display_name: String::from_utf8_lossy(name).into(),
            is_keyword: is_word(name),
            has_short_name: is_word(short)
                && !short.contains(&b'.')
                && TypeKeyword::of_integer(short).is_none(),
            plain_name: name
                .iter()
                .all(|&byte| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\')),
            origin: Origin::Unregistered,
            spec: &OpSpec::EMPTY,
            rust_type: OpSpec::EMPTY.rust_type.id(),
            flags: Flags::NONE,
            operands: Groups::default(),
            results: Groups::default(),
            fills_slots: false,
            slot_count: 1,
            slots: Box::default(),
            sorted_slots: Box::default(),
            checks: Checks::default(),
            open_with_dialects: AtomicUsize::new(0),
        }
    }

    #[inline]
    pub(crate) fn is_registered(&self) -> bool {
        !matches!(self.origin, Origin::Unregistered)
    }

    /// Whether the op has the trait, or could have it for all that is known.
    #[inline]
    pub(crate) fn may_have(&self, flag: Flags) -> bool {
        self.flags.has(flag) || !self.is_registered()
    }

    /// Whether the op declares that its region `index` is a graph.
    pub(crate) fn has_graph_region(&self, index: usize) -> bool {
        // The last that is declared may be a list.
        let declared = self.spec.regions.get(index).or(self.spec.regions.last());
        self.flags.has(Flags::GRAPH_REGIONS) || declared.is_some_and(|region| region.is_graph)
    }

    #[inline]
    pub(crate) fn slot_count(&self) -> usize {
        self.slot_count as usize
    }

    // It is inlined for the same reason as `OpRef::attribute`.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn slot_named(&self, name: &[u8]) -> Option<usize> {
        for (index, slot) in self.slots.iter().enumerate() {
            if crate::bytes::same(name, slot.spec.name.as_bytes()) {
                return Some(index);
            }
        }
        // MLIR still reads the names that segment sizes had before its version 17.
        match name {
            b"operand_segment_sizes" => self.operands.sizes,
            b"result_segment_sizes" => self.results.sizes,
            _ => None,
        }
    }

    /// The same for a name that is interned.
    #[inline]
    pub(crate) fn slot_of(&self, cx: &Context, name: Str) -> Option<usize> {
        let has_sizes = self.operands.sizes.or(self.results.sizes).is_some();
        let declared = self.slots.iter().position(|slot| slot.name == name);
        declared.or_else(|| has_sizes.then(|| self.slot_named(name.bytes(cx)))?)
    }

    /// The groups whose segment sizes are in `slot`.
    pub(crate) fn groups_sized_by(&self, slot: usize) -> Option<&Groups> {
        [&self.operands, &self.results]
            .into_iter()
            .find(|groups| groups.sizes == Some(slot))
    }

    pub(crate) fn dialect(&self) -> &[u8] {
        dialect_of(&self.name)
    }

    /// Whether this unregistered op claims a registered dialect, which has no room for unknown ops.
    pub(crate) fn dialect_is_closed(&self, cx: &Context) -> bool {
        let dialects = &cx.registry().dialects;
        // Asked for each unregistered op, so the answer is kept until another dialect is registered.
        let count = dialects.len();
        if self.open_with_dialects.load(Ordering::Relaxed) == count {
            return false;
        }
        let names_dialect = self.name.len() > self.dialect().len() + 1;
        let closed = names_dialect
            && dialects
                .find(self.dialect())
                .is_some_and(|dialect| !dialect.spec.is_some_and(|spec| spec.allow_unknown_ops));
        if !closed {
            self.open_with_dialects.store(count, Ordering::Relaxed);
        }
        closed
    }
}

pub(crate) fn dialect_of(name: &[u8]) -> &[u8] {
    &name[..memchr::memchr(b'.', name).unwrap_or(name.len())]
}

fn unconstrained(count: Count) -> ValueSpec {
    let arity = match count {
        Count::One => Arity::Single,
        Count::Optional => Arity::Optional,
        Count::Many => Arity::Variadic,
    };
    ValueSpec {
        name: "",
        arity,
        matches: |_, _| true,
        summary: String::new,
        build: |_| None,
        definition: None,
    }
}

fn segment_sizes(name: &'static str) -> AttrSpec {
    let is_array = |cx: &Context, attribute: Attribute| attribute.as_i32_array(cx).is_some();
    let summary = || "i32 dense array attribute".into();
    AttrSpec {
        name,
        optional: false,
        native: false,
        default: None,
        matches: is_array,
        is_kind: is_array,
        canonical: |_, attribute| attribute,
        definition: None,
        summary,
    }
}

impl OpName {
    /// Registers the op where its dialect has not.
    pub(crate) fn of(cx: &Context, spec: &'static OpSpec) -> Self {
        let fits = |known: &OpInfo| known.spec.rust_type == spec.rust_type;
        Self(
            cx.registry()
                .ops
                .define(spec.name.as_bytes(), fits, || OpInfo::derived(cx, spec)),
        )
    }

    /// The op of this name, registered or not.
    pub(crate) fn intern(cx: &Context, name: &[u8]) -> Self {
        Self(
            cx.registry()
                .ops
                .define(name, |_| true, || OpInfo::unregistered(name)),
        )
    }

    pub(crate) fn registered(cx: &Context, name: &[u8]) -> Option<Self> {
        cx.registry()
            .ops
            .id(name)
            .map(Self)
            .filter(|name| name.info(cx).is_registered())
    }

    #[inline]
    pub(crate) fn index(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn info(self, cx: &Context) -> &OpInfo {
        cx.registry().ops.get(self.0)
    }
}
