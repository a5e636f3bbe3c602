//! Moving all that one IR holds into another.

use super::{Owner, Parent};
use crate::{Block, Ir, OpId, Region, Value};

impl Ir {
    /// Takes over the arenas of `other`, which has no root, and moves the ops of its block `from` to the end of `to`.
    pub(crate) fn append(&mut self, other: Ir, from: Block, to: Block) {
        let (ops, values, blocks, regions) = (
            self.ops.len(),
            self.values.len(),
            self.blocks.len(),
            self.regions.len(),
        );
        let op = |id: OpId| OpId::new(ops + id.index());
        let value = |id: Value| Value::new(values + id.index());
        let block = |id: Block| Block::new(blocks + id.index());
        let region = |id: Region| Region::new(regions + id.index());

        let pools = &mut self.pools;
        move_all(&mut self.ops, other.ops, |data| {
            (data.parent, data.previous, data.next) = (
                data.parent.map(block),
                data.previous.map(op),
                data.next.map(op),
            );
            data.operands.shift(&pools.operands);
            data.results.shift(&pools.results);
            data.regions.shift(&pools.regions);
            data.successors.shift(&pools.successors);
            data.first_slot += pools.slots.len() as u32;
        });
        move_all(&mut pools.operands, other.pools.operands, |id| {
            *id = value(*id)
        });
        move_all(&mut pools.results, other.pools.results, |id| {
            *id = value(*id)
        });
        move_all(&mut pools.regions, other.pools.regions, |id| {
            *id = region(*id)
        });
        move_all(&mut pools.successors, other.pools.successors, |id| {
            *id = block(*id)
        });
        move_all(&mut pools.slots, other.pools.slots, |_| {});
        move_all(&mut self.values, other.values, |data| {
            match &mut data.owner {
                Owner::Op(id) => *id = op(*id),
                Owner::Block(id, _) => *id = block(*id),
                Owner::Pending | Owner::Erased => {}
            }
        });
        move_all(&mut self.blocks, other.blocks, |data| {
            (data.parent, data.first, data.last) = (
                data.parent.map(region),
                data.first.map(op),
                data.last.map(op),
            );
            data.arguments.iter_mut().for_each(|id| *id = value(*id));
        });
        move_all(&mut self.regions, other.regions, |data| {
            data.parent = data.parent.map(op);
            data.blocks.iter_mut().for_each(|id| *id = block(*id));
        });
        self.uses.take();

        let from = &mut self.blocks[block(from).index()];
        from.parent = Parent::Erased;
        let mut next = from.first;
        while let Some(op) = next {
            next = self.ops[op.index()].next;
            self.link(op, to, None);
        }
    }
}

fn move_all<T>(to: &mut Vec<T>, from: Vec<T>, mut renumber: impl FnMut(&mut T)) {
    to.extend(from.into_iter().map(|mut item| {
        renumber(&mut item);
        item
    }));
}
