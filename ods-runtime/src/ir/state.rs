//! An op before it exists.

use super::Site;
use crate::definition::{OpInfo, OpName};
use crate::{Attribute, Block, Context, NamedAttribute, OpDef, Region, Str, Type, Value};

/// The parts of an op that is being parsed or built. [`Ir::insert`](crate::Ir::insert) makes the op.
///
/// A derived op's `build` is the typed way to fill one.
#[derive(Clone, Debug)]
pub struct OpState {
    /// The operands, in order of declaration.
    pub operands: Vec<Value>,
    /// The types of the results.
    pub results: Vec<Type>,
    /// The regions, which belong to no op yet.
    pub regions: Vec<Region>,
    /// The successors.
    pub successors: Vec<Block>,
    pub(crate) cx: Context,
    pub(crate) name: OpName,
    pub(crate) location: Site,
    /// One for each of the definition's slots.
    pub(crate) slots: Vec<Option<Attribute>>,
    /// Attributes by name, in the order given. A declared one goes to its slot when the op is made.
    pub(crate) attributes: Vec<NamedAttribute>,
    pub(crate) infer_results: bool,
}

impl OpState {
    /// An op `O` with no parts.
    pub fn new<O: OpDef>(cx: &Context) -> Self {
        Self::with_name(cx, OpName::of(cx, O::SPEC))
    }

    /// An op of this name, registered or not, with no parts.
    pub fn named(cx: &Context, name: &str) -> Self {
        Self::with_name(cx, OpName::intern(cx, name.as_bytes()))
    }

    pub(crate) fn with_name(cx: &Context, name: OpName) -> Self {
        Self {
            operands: Vec::new(),
            results: Vec::new(),
            regions: Vec::new(),
            successors: Vec::new(),
            cx: cx.clone(),
            name,
            location: Site::UNKNOWN,
            slots: vec![None; name.info(cx).slot_count()],
            attributes: Vec::new(),
            infer_results: false,
        }
    }

    /// Starts another op in the same buffers.
    #[inline]
    pub(crate) fn reset(&mut self, name: OpName, info: &OpInfo, location: Site) {
        self.operands.clear();
        self.results.clear();
        self.regions.clear();
        self.successors.clear();
        self.attributes.clear();
        self.slots.clear();
        // Most ops have none, and to add none would still call `memset`.
        if info.slot_count() > 0 {
            self.slots.resize(info.slot_count(), None);
        }
        (self.name, self.location, self.infer_results) = (name, location, false);
    }

    #[inline]
    pub(crate) fn info(&self) -> &OpInfo {
        self.name.info(&self.cx)
    }

    /// Adds the attribute or property `name`, whether the op declares it or not.
    #[inline]
    pub fn add_attribute(&mut self, name: &str, value: Attribute) {
        let info = self.name.info(&self.cx);
        match info.slot_named(name.as_bytes()) {
            Some(slot) if info.slots[slot].spec.native => self.slots[slot] = Some(value),
            Some(slot) => self.attributes.push(NamedAttribute {
                name: info.slots[slot].name,
                value,
            }),
            None => self.attributes.push(NamedAttribute {
                name: Str::new(&self.cx, name),
                value,
            }),
        }
    }

    /// Adds an entry of a dictionary that was read, as [`AsmParser::attr_dict`](crate::AsmParser::attr_dict) does.
    pub fn add_named_attribute(&mut self, entry: NamedAttribute) {
        self.attributes.push(entry);
    }

    /// The attribute or property `name`, if it has been given.
    pub fn attribute(&self, name: &str) -> Option<Attribute> {
        let named = self
            .attributes
            .iter()
            .rfind(|entry| crate::bytes::same(entry.name.bytes(&self.cx), name.as_bytes()));
        named
            .map(|entry| entry.value)
            .or_else(|| self.slots[self.info().slot_named(name.as_bytes())?])
    }

    /// Says how many values each declared operand has, for an op with `operandSegmentSizes`.
    pub fn set_operand_segments(&mut self, sizes: &[usize]) {
        self.set_sizes(self.info().operands.sizes, sizes);
    }

    /// Says how many values each declared result has, for an op with `resultSegmentSizes`.
    pub fn set_result_segments(&mut self, sizes: &[usize]) {
        self.set_sizes(self.info().results.sizes, sizes);
    }

    pub(crate) fn set_sizes(&mut self, slot: Option<usize>, sizes: &[usize]) {
        if let Some(slot) = slot {
            let sizes: smallvec::SmallVec<[i32; 8]> =
                sizes.iter().map(|&size| size as i32).collect();
            self.slots[slot] = Some(Attribute::i32_array(&self.cx, &sizes));
        }
    }

    /// Leaves the result types to the op's [`InferTypes`](crate::InferTypes) hook.
    pub fn infer_results(&mut self) {
        self.infer_results = true;
    }

    /// Says where the op comes from. Without this, a built op's location is unknown.
    pub fn set_location(&mut self, location: Attribute) {
        self.location = Site::attribute(location);
    }

    /// Moves declared attributes to their slots and fills in defaults. Returns the rest as a dictionary.
    #[inline]
    pub(super) fn settle_attributes(&mut self) -> Option<Attribute> {
        let dictionary = if self.attributes.is_empty() {
            None
        } else {
            self.sort_out_named()
        };
        let info = self.name.info(&self.cx);
        if info.fills_slots {
            for (value, slot) in self.slots.iter_mut().zip(&info.slots) {
                *value = slot.filled(*value);
            }
        }
        dictionary
    }

    fn sort_out_named(&mut self) -> Option<Attribute> {
        let (cx, info) = (&self.cx, self.name.info(&self.cx));
        if !info.slots.is_empty() {
            self.attributes
                .retain(|entry| match info.slot_of(cx, entry.name) {
                    Some(slot) if !info.slots[slot].spec.native => {
                        self.slots[slot] = Some(entry.value);
                        false
                    }
                    _ => true,
                });
        }
        (!self.attributes.is_empty()).then(|| Attribute::dictionary(cx, &self.attributes))
    }
}
