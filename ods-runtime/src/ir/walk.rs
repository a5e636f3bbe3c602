//! Visiting nested ops.

use crate::{Ir, OpId, Result};

impl Ir {
    /// `root` and the ops nested in it, in the order of their text.
    pub fn walk(&self, root: OpId) -> impl Iterator<Item = OpId> + use<'_> {
        let mut pending = vec![root];
        std::iter::from_fn(move || {
            let op = self.op(pending.pop()?);
            if op.id != root {
                pending.extend(op.data.next);
            }
            let blocks = op.regions().iter().flat_map(|&region| self.blocks(region));
            pending.extend(blocks.rev().filter_map(|&block| self.block(block).first));
            Some(op.id)
        })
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
