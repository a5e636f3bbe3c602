//! One op, borrowed from its IR.

use std::any::TypeId;
use std::borrow::Cow;
use std::fmt::{self, Display};

use super::OpData;
use super::dictionary::entry_named;
use crate::definition::{Arity, Groups, OpInfo};
use crate::diagnostic::CURRENT_OP;
use crate::{
    Attribute, Block, Context, Diagnostic, Ir, NamedAttribute, OpId, OpTrait, Region, Str, Type,
    Value,
};

/// Any op, borrowed from its [`Ir`]. It displays as the op's text.
#[derive(Clone, Copy)]
pub struct OpRef<'a> {
    pub(crate) ir: &'a Ir,
    pub(crate) id: OpId,
    pub(crate) data: &'a OpData,
    pub(crate) info: &'a OpInfo,
}

impl<'a> OpRef<'a> {
    #[inline]
    pub(crate) fn new(ir: &'a Ir, id: OpId, data: &'a OpData) -> Self {
        Self {
            ir,
            id,
            data,
            info: data.name.info(&ir.cx),
        }
    }

    /// The op's handle.
    #[inline]
    pub fn id(self) -> OpId {
        self.id
    }

    /// The IR that holds the op.
    #[inline]
    pub fn ir(self) -> &'a Ir {
        self.ir
    }

    /// The context of the IR.
    #[inline]
    pub fn context(self) -> &'a Context {
        &self.ir.cx
    }

    /// The name, with its dialect.
    pub fn name(self) -> Cow<'a, str> {
        Cow::Borrowed(&self.info.display_name)
    }

    /// Whether a dialect of the context defines the op.
    pub fn is_registered(self) -> bool {
        self.info.is_registered()
    }

    /// Whether the op declares the trait `T`, or one that implies it.
    pub fn has_trait<T: OpTrait>(self) -> bool {
        self.info.flags.imply(T::FLAGS)
            || self
                .info
                .spec
                .traits
                .iter()
                .any(|op_trait| op_trait.rust_type.id() == TypeId::of::<T>())
    }

    /// All operands, in order of declaration.
    #[inline]
    pub fn operands(self) -> &'a [Value] {
        &self.ir.pools.operands[self.data.operands.range()]
    }

    /// All results, in order of declaration.
    #[inline]
    pub fn results(self) -> &'a [Value] {
        &self.ir.pools.results[self.data.results.range()]
    }

    /// All regions.
    #[inline]
    pub fn regions(self) -> &'a [Region] {
        &self.ir.pools.regions[self.data.regions.range()]
    }

    /// All successors.
    #[inline]
    pub fn successors(self) -> &'a [Block] {
        &self.ir.pools.successors[self.data.successors.range()]
    }

    /// Short for [`Ir::type_of`].
    #[inline]
    pub fn type_of(self, value: Value) -> Type {
        self.ir.type_of(value)
    }

    /// The attribute or property `name`, whether the op declares it or not.
    // Inlined, a search for a constant name is a few comparisons. A debug build is spared the copies.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn attribute(self, name: &str) -> Option<Attribute> {
        match self.info.slot_named(name.as_bytes()) {
            Some(slot) => self.slots()[slot],
            None if self.data.dictionary.is_none() && self.is_registered() => None,
            None => self.undeclared(name),
        }
    }

    #[inline(never)]
    fn undeclared(self, name: &str) -> Option<Attribute> {
        entry_named(self.context(), self.opaque_entries(), name).or_else(|| self.discardable(name))
    }

    /// The attributes and properties that the op declares and has, in order of name.
    pub fn inherent_attributes(self) -> impl Iterator<Item = NamedAttribute> + use<'a> {
        let declared = self.info.sorted_slots.iter().filter_map(move |&slot| {
            Some(NamedAttribute {
                name: self.info.slots[slot].name,
                value: self.slots()[slot]?,
            })
        });
        declared.chain(self.opaque_entries().iter().copied())
    }

    /// The attributes that the op does not declare, in order of name.
    #[inline]
    pub fn discardable_attributes(self) -> &'a [NamedAttribute] {
        self.dictionary()
            .and_then(|dictionary| dictionary.as_dictionary(self.context()))
            .unwrap_or(&[])
    }

    /// The name that the op defines in the enclosing symbol table.
    pub fn symbol_name(self) -> Option<Str> {
        self.attribute("sym_name")?.as_str(self.context())
    }

    /// Where the op comes from.
    pub fn location(self) -> Attribute {
        self.ir.location_attribute(self.data.location)
    }

    /// The block that holds the op.
    #[inline]
    pub fn block(self) -> Option<Block> {
        self.data.parent.get()
    }

    pub(crate) fn region(self) -> Option<Region> {
        self.ir.parent_region(self.block()?)
    }

    /// Whether the order of the ops means nothing in the region at `index`, for all that is known.
    pub(crate) fn is_graph_region(self, index: usize) -> bool {
        self.ir.blocks(self.regions()[index]).len() == 1
            && (self.info.has_graph_region(index) || !self.is_registered())
    }

    /// The op whose region holds this one.
    pub fn parent(self) -> Option<OpRef<'a>> {
        Some(self.ir.op(self.ir.parent_op(self.region()?)?))
    }

    /// This op, then the ops around it.
    pub fn ancestors(self) -> impl Iterator<Item = OpRef<'a>> {
        std::iter::successors(Some(self), |op| op.parent())
    }

    /// The ops directly in this one's regions, in order.
    pub fn children(self) -> impl Iterator<Item = OpRef<'a>> {
        let ir = self.ir;
        self.regions()
            .iter()
            .flat_map(move |&region| ir.blocks(region))
            .flat_map(move |&block| ir.ops(block))
            .map(move |child| ir.op(child))
    }

    /// An error that starts with `'name' op ` and shows the op in a note.
    #[cold]
    pub fn error(self, message: impl Display) -> Diagnostic {
        self.plain_error(format_args!("'{}' op {message}", self.name()))
    }

    /// Like [`error`](Self::error), without the op's name.
    #[cold]
    pub fn plain_error(self, message: impl Display) -> Diagnostic {
        self.diagnostic(message)
            .with_note(self.diagnostic(format_args!("{CURRENT_OP}{}", self.excerpt())))
    }

    /// `message` alone at the op's location, as a note has it.
    #[cold]
    pub fn diagnostic(self, message: impl Display) -> Diagnostic {
        Diagnostic::at(self.ir.place(self.data.location), message)
    }

    #[inline]
    pub(crate) fn slots(self) -> &'a [Option<Attribute>] {
        &self.ir.pools.slots[self.data.first_slot as usize..][..self.info.slot_count()]
    }

    /// Whether some declared slot has a value that `is` wanted.
    #[inline]
    pub(crate) fn has_slot(self, is: impl Fn(usize, Attribute) -> bool) -> bool {
        let mut declared = self.slots()[..self.info.slots.len()].iter().enumerate();
        declared.any(|(slot, value)| value.is_some_and(|value| is(slot, value)))
    }

    /// What an unregistered op has between `<` and `>`.
    #[inline]
    pub(crate) fn opaque_properties(self) -> Option<Attribute> {
        if self.info.is_registered() {
            None
        } else {
            self.slots()[0]
        }
    }

    fn opaque_entries(self) -> &'a [NamedAttribute] {
        self.opaque_properties()
            .and_then(|properties| properties.as_dictionary(self.context()))
            .unwrap_or(&[])
    }

    /// The values of the declared operand `index`. The op must be well formed.
    #[inline]
    pub(crate) fn operand_group(self, index: usize) -> &'a [Value] {
        self.group(&self.info.operands, self.operands(), index)
    }

    /// The values of the declared result `index`. The op must be well formed.
    #[inline]
    pub(crate) fn result_group(self, index: usize) -> &'a [Value] {
        self.group(&self.info.results, self.results(), index)
    }

    #[inline]
    pub(crate) fn group(self, groups: &Groups, values: &'a [Value], index: usize) -> &'a [Value] {
        if groups.is_leading_single(index)
            && let Some(value) = values.get(index)
        {
            return std::slice::from_ref(value);
        }
        if groups.takes_rest(index)
            && let Some(rest) = values.get(index..)
        {
            return rest;
        }
        self.later_group(groups, values, index)
    }

    #[inline(never)]
    fn later_group(self, groups: &Groups, values: &'a [Value], index: usize) -> &'a [Value] {
        // A debug build would stop in `range`, at a subtraction that says nothing of the cause.
        let needs_value = || groups.specs.iter().any(|spec| spec.arity == Arity::Single);
        if cfg!(debug_assertions) && values.is_empty() && needs_value() {
            self.lacks(groups, index);
        }
        let range = groups.range(index, values.len(), || self.sizes(groups.sizes?));
        values
            .get(range)
            .unwrap_or_else(|| self.lacks(groups, index))
    }

    #[cold]
    fn lacks(self, groups: &Groups, index: usize) -> ! {
        let is_inferring = std::ptr::eq(groups, &self.info.results)
            && self.results().is_empty()
            && self.info.spec.infer_types.is_some();
        let cause = if is_inferring {
            "the op has no results yet, so `infer_types` must use only its operands, attributes and regions"
        } else {
            "the op does not have the values that it declares"
        };
        panic!(
            "cannot read `{}` of '{}': {cause}",
            groups.specs[index].name,
            self.name()
        )
    }

    #[inline]
    pub(crate) fn sizes(self, slot: usize) -> Option<&'a [i32]> {
        self.slots()[slot]?.as_i32_array(self.context())
    }
}

impl fmt::Debug for OpRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} ({})", self.id, self.name())
    }
}
