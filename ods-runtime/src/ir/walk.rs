//! Visiting nested ops, and the blocks of a region.

use foldhash::HashSet;

use crate::{Block, Ir, OpId, Region, Result};

impl Ir {
    /// `root` and the ops nested in it, in the order of their text.
    pub fn walk(&self, root: OpId) -> impl Iterator<Item = OpId> + use<'_> {
        let mut pending = vec![root];
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            let op = self.op(id).data;
            if id != root
                && let Some(next) = self.neighbors(id).next
            {
                pending.push(next);
            }
            if op.has_regions() {
                self.push_first_ops(id, &mut pending);
            }
            Some(id)
        })
    }

    /// Adds the first op of each block of `op` to `stack`, so that the first block's is on top.
    fn push_first_ops(&self, op: OpId, stack: &mut Vec<OpId>) {
        for &region in self.op(op).regions().iter().rev() {
            for &block in self.blocks(region).iter().rev() {
                stack.extend(self.block(block).first);
            }
        }
    }

    /// `root` and the ops nested in it, each after those that it holds.
    #[inline]
    pub fn walk_post_order(&self, root: OpId) -> Vec<OpId> {
        // This is the reverse of a walk that takes each op first, and then its contents from the back.
        let mut ops = Vec::new();
        let mut pending = vec![root];
        while let Some(op) = pending.pop() {
            ops.push(op);
            pending.extend(self.op(op).children().map(|child| child.id));
        }
        ops.reverse();
        ops
    }

    /// The blocks that the entry of `region` reaches, each after those that it jumps to, loops aside.
    #[inline]
    pub fn post_order(&self, region: Region) -> Vec<Block> {
        let mut order = Vec::new();
        let mut seen = HashSet::default();
        let mut path = Vec::new();
        let mut next = self.entry_block(region);
        loop {
            if let Some(block) = next
                && self.parent_region(block) == Some(region)
                && seen.insert(block)
            {
                path.push((block, self.successors(block).iter()));
            }
            let Some((block, successors)) = path.last_mut() else {
                return order;
            };
            next = successors.next().copied();
            if next.is_none() {
                order.push(*block);
                path.pop();
            }
        }
    }

    /// The reverse of [`post_order`](Self::post_order), in which a block follows those that dominate it.
    #[inline]
    pub fn reverse_post_order(&self, region: Region) -> Vec<Block> {
        let mut order = self.post_order(region);
        order.reverse();
        order
    }

    /// Calls `visit` on what [`walk`](Self::walk) gives now, until it fails.
    ///
    /// `visit` may make any edit. Ops that it erases are skipped, and those that it adds are not visited.
    pub fn walk_mut(
        &mut self,
        root: OpId,
        mut visit: impl FnMut(&mut Ir, OpId) -> Result<()>,
    ) -> Result<()> {
        let ops: Vec<OpId> = self.walk(root).collect();
        ops.into_iter().try_for_each(|op| {
            if self.contains(op) {
                visit(self, op)
            } else {
                Ok(())
            }
        })
    }
}
