//! The blocks of a region, in order.
//!
//! They are a linked list, so that placing or erasing one takes constant time. The slice that
//! [`Ir::blocks`] gives is made from the list when it is asked for, and is kept until the order changes.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::{BlockData, Parent, RegionData};
use crate::{Block, Ir, Region};

impl Ir {
    /// Makes an empty region, for an op that is yet to be inserted.
    pub fn add_region(&mut self) -> Region {
        self.regions.push(RegionData {
            parent: Parent::Detached,
            first: None,
            last: None,
            in_order: OnceLock::new(),
        });
        Region::new(self.stamp, self.regions.len() - 1)
    }

    pub(crate) fn create_block(&mut self) -> Block {
        self.blocks.push(BlockData {
            parent: Parent::Detached,
            previous: None,
            next: None,
            arguments: SmallVec::new(),
            first: None,
            last: None,
        });
        Block::new(self.stamp, self.blocks.len() - 1)
    }

    /// The blocks of `region`, in order.
    #[inline]
    pub fn blocks(&self, region: Region) -> &[Block] {
        let data = self.region(region);
        if data.first == data.last {
            return data.first.as_slice();
        }
        data.in_order.get_or_init(|| {
            let next = |block: &Block| self.blocks[block.index()].next;
            Box::new(std::iter::successors(data.first, next).collect())
        })
    }

    /// The first block of `region`.
    #[inline]
    pub fn entry_block(&self, region: Region) -> Option<Block> {
        self.region(region).first
    }

    pub(crate) fn append_block(&mut self, region: Region, block: Block) {
        self.link_block(block, region, None);
    }

    /// Puts `block`, which is in no region, into `region` before `next`, or at its end.
    pub(super) fn link_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        let list = &mut self.regions[region.index()];
        match (list.in_order.get_mut(), next) {
            (Some(in_order), None) => in_order.push(block),
            _ => _ = list.in_order.take(),
        }
        let previous = match next {
            Some(next) => self.blocks[next.index()].previous.replace(block),
            None => list.last.replace(block),
        };
        match previous {
            Some(previous) => self.blocks[previous.index()].next = Some(block),
            None => list.first = Some(block),
        }
        let data = &mut self.blocks[block.index()];
        data.parent = Parent::Is(region);
        data.previous = previous;
        data.next = next;
    }

    /// Takes `block` out of its region.
    pub(super) fn unlink_block(&mut self, block: Block) {
        let data = &mut self.blocks[block.index()];
        let Parent::Is(region) = std::mem::replace(&mut data.parent, Parent::Detached) else {
            return;
        };
        let previous = data.previous.take();
        let next = data.next.take();
        let list = &mut self.regions[region.index()];
        list.in_order.take();
        match previous {
            Some(previous) => self.blocks[previous.index()].next = next,
            None => list.first = next,
        }
        match next {
            Some(next) => self.blocks[next.index()].previous = previous,
            None => list.last = previous,
        }
    }
}
