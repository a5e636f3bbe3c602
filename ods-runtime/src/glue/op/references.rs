//! What custom directives hand to an op's parser, and what `ref` and `type_ref` get from it.

use super::{OpParser, Part};
use crate::definition::{Arity, TypeList};
use crate::{Attribute, Block, Region, Type, UnresolvedOperand};

/// Which of a nested operand's two lists of lists is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListOf {
    Operands,
    Types,
}

impl OpParser<'_, '_> {
    pub fn add_operands(&mut self, part: Part, operands: &[UnresolvedOperand]) {
        self.lists.operands.extend(part, operands);
    }

    pub fn add_types(&mut self, part: Part, types: &[Type]) {
        self.lists.types.extend(part, types);
    }

    pub fn add_regions(&mut self, part: Part, regions: &[Region]) {
        self.lists.regions.extend(part, regions);
    }

    pub fn add_successors(&mut self, part: Part, successors: &[Block]) {
        self.lists.successors.extend(part, successors);
    }

    /// Notes that the last `length` operands, or types, are one list of a nested operand.
    pub fn end_list(&mut self, part: Part, of: ListOf, length: usize) {
        self.lists.lengths.push((part, of, length));
    }

    pub(super) fn lengths_of(&self, part: Part, of: ListOf) -> impl Iterator<Item = usize> {
        self.lists
            .lengths
            .iter()
            .filter(move |entry| (entry.0, entry.1) == (part, of))
            .map(|entry| entry.2)
    }

    /// The operands or types of a nested operand, list by list.
    pub fn split<T: Copy>(&self, part: Part, of: ListOf, items: &[T]) -> Vec<Vec<T>> {
        // Types that were read as a flat list are divided as the operands are.
        let has_own_lengths = self.lengths_of(part, of).next().is_some();
        let of = if has_own_lengths {
            of
        } else {
            ListOf::Operands
        };
        let mut items = items.iter().copied();
        self.lengths_of(part, of)
            .map(|length| items.by_ref().take(length).collect())
            .collect()
    }

    pub fn set(&mut self, slot: usize, value: Option<Attribute>) {
        self.state.slots[slot] = value;
    }

    pub fn get(&self, slot: usize) -> Option<Attribute> {
        self.state.slots[slot].or(self.info.slots[slot].default)
    }

    /// Whether a value or a list of the operand has been read.
    pub fn has(&self, part: Part) -> bool {
        self.is_ok()
            && (!self.lists.operands.get(part).is_empty()
                || self.lengths_of(part, ListOf::Operands).next().is_some())
    }

    pub fn operands_of(&self, part: Part) -> Vec<UnresolvedOperand> {
        self.lists.operands.get(part).to_vec()
    }

    pub fn regions_of(&self, part: Part) -> Vec<Region> {
        self.lists.regions.get(part).to_vec()
    }

    pub fn successors_of(&self, part: Part) -> Vec<Block> {
        self.lists.successors.get(part).to_vec()
    }

    /// The types of `part`, whether the format binds them by member or by aggregate.
    pub fn types_of(&self, part: Part) -> TypeList {
        let (whole, member, groups): (_, fn(usize) -> Part, _) = match part {
            Part::Operand(_) | Part::Operands => {
                (Part::Operands, Part::Operand, &self.info.operands)
            }
            _ => (Part::Results, Part::Result, &self.info.results),
        };
        let all = self.lists.types.get(whole);
        match (part, self.whole_types.contains(&whole)) {
            (Part::Operand(index) | Part::Result(index), true) if all.len() >= groups.singles => {
                all.get(groups.divide(index, all.len(), None))
                    .unwrap_or_default()
                    .into()
            }
            (Part::Operands | Part::Results, false) => {
                let mut types = TypeList::new();
                for index in 0..groups.specs.len() {
                    types.extend_from_slice(self.lists.types.get(member(index)));
                }
                types
            }
            _ => self.lists.types.get(part).into(),
        }
    }

    /// Reads the types of `part` a second time, for `type_ref`. `parse` reads one.
    pub fn repeated_type(
        &mut self,
        part: Part,
        parse: fn(&mut crate::AsmParser<'_>) -> crate::Result<Type>,
    ) {
        let expected = self.types_of(part);
        let lists = match part.arity(self.info) {
            Arity::Nested { .. } => self.split(part, ListOf::Types, &expected),
            _ => return self.same_types(&expected, parse),
        };
        for (index, list) in lists.iter().enumerate() {
            if index > 0 {
                self.literal(",");
            }
            self.literal("(");
            self.same_types(list, parse);
            self.literal(")");
        }
    }

    fn same_types(
        &mut self,
        expected: &[Type],
        parse: fn(&mut crate::AsmParser<'_>) -> crate::Result<Type>,
    ) {
        for (index, &expected) in expected.iter().enumerate() {
            if index > 0 {
                self.literal(",");
            }
            self.reader.read(|parser| {
                let cx = parser.cx;
                let start = parser.position();
                let found = parse(parser)?;
                if found == expected {
                    return Ok(());
                }
                let expected = expected.display(cx);
                let found = found.display(cx);
                Err(parser.error_at(
                    start,
                    format_args!("expected the type '{expected}' again, but got '{found}'"),
                ))
            });
        }
    }
}
