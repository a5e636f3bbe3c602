//! Which operands use each value, and which successors each block.

use super::{OpData, Parent, Pools};
use crate::{Block, Ir, OpId, Value};

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    /// The op that has the operand.
    pub op: OpId,
    /// The operand's index among all of the op's.
    pub index: usize,
}

#[derive(Clone, Default)]
pub(super) struct UseLists {
    pub(super) values: Lists,
    pub(super) blocks: Lists,
}

/// A doubly linked list for each value or block, threaded through the pool that refers to them.
#[derive(Clone, Default)]
pub(super) struct Lists {
    /// By the index of the value or block.
    first: Vec<Option<u32>>,
    /// By place in the pool.
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    op: OpId,
    previous: Option<u32>,
    next: Option<u32>,
}

impl Lists {
    pub(super) fn link(&mut self, op: OpId, place: usize, used: usize) {
        if self.first.len() <= used {
            self.first.resize(used + 1, None);
        }
        let next = self.first[used].replace(place as u32);
        let link = Link {
            op,
            previous: None,
            next,
        };
        if self.links.len() <= place {
            self.links.resize(place + 1, link);
        }
        self.links[place] = link;
        if let Some(next) = next {
            self.links[next as usize].previous = Some(place as u32);
        }
    }

    pub(super) fn unlink(&mut self, place: usize, used: usize) {
        let Link { previous, next, .. } = self.links[place];
        match previous {
            Some(previous) => self.links[previous as usize].next = next,
            None => self.first[used] = next,
        }
        if let Some(next) = next {
            self.links[next as usize].previous = previous;
        }
    }

    fn of(&self, used: usize) -> impl Iterator<Item = (OpId, usize)> {
        let first = self.first.get(used).copied().flatten();
        let places = std::iter::successors(first, |&place| self.links[place as usize].next);
        places.map(|place| (self.links[place as usize].op, place as usize))
    }
}

impl UseLists {
    fn link(&mut self, op: OpId, data: &OpData, pools: &Pools) {
        data.operands
            .range()
            .for_each(|place| self.values.link(op, place, pools.operands[place].index()));
        data.successors
            .range()
            .for_each(|place| self.blocks.link(op, place, pools.successors[place].index()));
    }

    fn unlink(&mut self, data: &OpData, pools: &Pools) {
        data.operands
            .range()
            .for_each(|place| self.values.unlink(place, pools.operands[place].index()));
        data.successors
            .range()
            .for_each(|place| self.blocks.unlink(place, pools.successors[place].index()));
    }
}

impl Ir {
    /// The uses of `value`, in no particular order.
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> + use<'_> {
        self.value(value);
        let places = self.use_lists().values.of(value.index());
        places.map(|(op, place)| Use {
            op,
            index: place - self.ops[op.index()].operands.range().start,
        })
    }

    /// The ops that have `block` as a successor, once for each edge, in no particular order.
    pub fn jumps_to(&self, block: Block) -> impl Iterator<Item = OpId> + use<'_> {
        self.block(block);
        self.use_lists().blocks.of(block.index()).map(|(op, _)| op)
    }

    fn use_lists(&self) -> &UseLists {
        self.uses.get_or_init(|| {
            let mut lists = UseLists::default();
            for (index, data) in self
                .ops
                .iter()
                .enumerate()
                .filter(|(_, data)| data.parent != Parent::Erased)
            {
                lists.link(OpId::new(self.stamp, index), data, &self.pools);
            }
            lists
        })
    }

    #[inline]
    pub(super) fn link_uses(&mut self, op: OpId) {
        if let Some(lists) = self.uses.get_mut() {
            lists.link(op, &self.ops[op.index()], &self.pools);
        }
    }

    pub(super) fn unlink_uses(&mut self, op: OpId) {
        if let Some(lists) = self.uses.get_mut() {
            lists.unlink(&self.ops[op.index()], &self.pools);
        }
    }
}
