//! What is read or given for each part of an op, in whatever order.

use smallvec::SmallVec;

use super::Part;

/// One list for each part, all in one buffer. A part's items are added without a break.
pub(super) struct Lists<T: Copy> {
    items: SmallVec<[T; 8]>,
    /// Each part that has items, with where they end.
    ends: SmallVec<[(u32, u32); 8]>,
}

impl<T: Copy> Lists<T> {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            items: SmallVec::new(),
            ends: SmallVec::new(),
        }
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
        let (wanted, mut start) = (key(part), 0);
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
