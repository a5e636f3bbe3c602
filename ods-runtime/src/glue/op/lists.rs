//! What is read or given for each part of an op, in whatever order.

use super::{ListOf, Part};
use crate::{Block, Position, Region, Type, UnresolvedOperand};

/// All that a format reads before the op can be put together. It is reused from op to op.
#[derive(Clone, Debug, Default)]
pub(crate) struct PartLists {
    pub(super) operands: Lists<UnresolvedOperand>,
    /// Where each list of operands that may be empty starts.
    pub(super) starts: Lists<Position>,
    pub(super) types: Lists<Type>,
    pub(super) regions: Lists<Region>,
    pub(super) successors: Lists<Block>,
    /// The length of each inner list of a variadic of variadic, and whether it is of types.
    pub(super) lengths: Vec<(Part, ListOf, usize)>,
}

impl PartLists {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.operands.clear();
        self.starts.clear();
        self.types.clear();
        self.regions.clear();
        self.successors.clear();
        self.lengths.clear();
    }
}

/// One list for each part, all in one buffer. A part's items are added without a break.
#[derive(Clone, Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Each part that has items, with where they end.
    ends: Vec<(u32, u32)>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            ends: Vec::new(),
        }
    }
}

impl<T: Copy> Lists<T> {
    #[inline]
    fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, part: Part, item: T) {
        self.items.push(item);
        let entry = (key(part), self.items.len() as u32);
        match self.ends.last_mut() {
            Some(last) if last.0 == entry.0 => *last = entry,
            _ => self.ends.push(entry),
        }
    }

    #[inline]
    pub(super) fn extend(&mut self, part: Part, items: &[T]) {
        items.iter().for_each(|&item| self.push(part, item));
    }

    #[inline]
    pub(super) fn get(&self, part: Part) -> &[T] {
        let wanted = key(part);
        let mut start = 0;
        for &(key, end) in &self.ends {
            if key == wanted {
                return &self.items[start as usize..end as usize];
            }
            start = end;
        }
        &[]
    }
}

#[inline]
fn key(part: Part) -> u32 {
    let (role, index) = match part {
        Part::Operand(index) => (0, index),
        Part::Result(index) => (1, index),
        Part::Attr(index) => (2, index),
        Part::Region(index) => (3, index),
        Part::Successor(index) => (4, index),
        Part::Operands => (5, 0),
        Part::Results => (5, 1),
        Part::Regions => (5, 2),
        Part::Successors => (5, 3),
    };
    (index as u32) << 3 | role
}
