//! The declared parts of a well-formed op.

use super::Part;
use crate::definition::{Arity, TypeList};
use crate::{Attribute, Block, OpRef, Region, Type, Value};

#[derive(Clone, Copy)]
pub struct Fields<'a>(pub OpRef<'a>);

impl<'a> Fields<'a> {
    #[inline]
    pub fn values(self, part: Part) -> &'a [Value] {
        match part {
            Part::Operand(index) => self.0.operand_group(index),
            Part::Result(index) => self.0.result_group(index),
            Part::Operands => self.0.operands(),
            _ => self.0.results(),
        }
    }

    #[inline]
    pub fn value(self, part: Part) -> Value {
        self.values(part)[0]
    }

    /// The lengths of the lists of a nested operand.
    pub(super) fn lengths(self, part: Part) -> Option<&'a [i32]> {
        match part.arity(self.0.info) {
            Arity::Nested { sizes } => self.0.sizes(sizes),
            _ => None,
        }
    }

    pub fn value_lists(self, part: Part) -> Vec<&'a [Value]> {
        let mut rest = self.values(part);
        let lengths = self.lengths(part).unwrap_or_default().iter();
        lengths
            .filter_map(|&length| rest.split_off(..length as usize))
            .collect()
    }

    pub fn types(self, part: Part) -> TypeList {
        match part {
            Part::Attr(slot) => self
                .get(slot)
                .and_then(|attribute| attribute.ty(self.0.context()))
                .into_iter()
                .collect(),
            _ => self.0.ir.types_of(self.values(part)).collect(),
        }
    }

    pub fn type_lists(self, part: Part) -> Vec<Vec<Type>> {
        let mut lists = Vec::new();
        for values in self.value_lists(part) {
            lists.push(self.0.ir.types_of(values).collect());
        }
        lists
    }

    #[inline]
    pub fn regions(self, part: Part) -> &'a [Region] {
        match part {
            Part::Region(index) if self.0.info.spec.regions[index].variadic => {
                &self.0.regions()[index..]
            }
            Part::Region(index) => &self.0.regions()[index..=index],
            _ => self.0.regions(),
        }
    }

    #[inline]
    pub fn successors(self, part: Part) -> &'a [Block] {
        match part {
            Part::Successor(index) if index == self.0.info.spec.successors.0 => {
                &self.0.successors()[index..]
            }
            Part::Successor(index) => &self.0.successors()[index..=index],
            _ => self.0.successors(),
        }
    }

    /// The attribute in `slot`, or else its default.
    #[inline]
    pub fn get(self, slot: usize) -> Option<Attribute> {
        self.0.slots()[slot].or(self.0.info.slots[slot].default)
    }

    #[inline]
    pub fn is_set(self, slot: usize) -> bool {
        self.0.slots()[slot].is_some()
    }

    /// Whether `part` is present, in the sense of an anchor.
    pub fn has(self, part: Part) -> bool {
        match part {
            Part::Attr(slot) => self.get(slot) != self.0.info.slots[slot].default,
            Part::Region(index) if !self.0.info.spec.regions[index].variadic => {
                !self.0.ir.blocks(self.0.regions()[index]).is_empty()
            }
            Part::Region(_) | Part::Regions => !self.regions(part).is_empty(),
            Part::Successor(_) | Part::Successors => !self.successors(part).is_empty(),
            _ => self.lengths(part).map_or_else(
                || !self.values(part).is_empty(),
                |lengths| !lengths.is_empty(),
            ),
        }
    }
}
