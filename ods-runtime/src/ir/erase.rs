//! Erasing ops and blocks that nothing else refers to.

use foldhash::{HashSet, HashSetExt};

use super::{Owner, Parent};
use crate::{Block, Diagnostic, Ir, OpId, Result, Value, sort};

/// What one erasure removes.
#[derive(Default)]
struct Doomed {
    ops: Vec<OpId>,
    blocks: Vec<Block>,
}

impl Ir {
    /// Erases `op`, with all that is nested in it.
    ///
    /// # Errors
    /// If it is the root, or an op that stays uses one of its values or blocks. Nothing is erased then.
    pub fn erase(&mut self, op: OpId) -> Result<()> {
        let doomed = self.erasable(op, &[])?;
        self.unlink(op);
        self.destroy(&doomed);
        Ok(())
    }

    /// Makes each use of a result of `op` a use of the matching one of `values`, and erases `op`.
    ///
    /// # Errors
    /// If there is not one value for each result, one of them is defined by or in `op`, or
    /// [`erase`](Self::erase) would fail for another reason than its results. Nothing changes then.
    #[inline]
    pub fn replace(&mut self, op: OpId, values: &[Value]) -> Result<()> {
        let results = self.op(op).results().to_vec();
        if results.len() != values.len() {
            return Err(self.op(op).error(format_args!(
                "has {} results, but {} values replace them",
                results.len(),
                values.len()
            )));
        }
        let is_own = |&value: &Value| {
            self.defining_op(value) == Some(op)
                || self
                    .defining_block(value)
                    .is_some_and(|block| self.is_inside(block, op))
        };
        if values.iter().any(is_own) {
            return Err(self
                .op(op)
                .error("cannot be replaced by a value that is erased with it"));
        }
        let doomed = self.erasable(op, &results)?;
        for (&old, &new) in results.iter().zip(values) {
            self.replace_all_uses(old, new);
        }
        self.unlink(op);
        self.destroy(&doomed);
        Ok(())
    }

    /// Erases `block`, with its ops.
    ///
    /// # Errors
    /// If an op that stays jumps to it or uses one of its values. Nothing is erased then.
    #[inline]
    pub fn erase_block(&mut self, block: Block) -> Result<()> {
        self.erase_blocks(&[block])
    }

    /// Erases `blocks` at once, so they may jump to each other and use each other's values, as those
    /// of a dead loop do.
    ///
    /// # Errors
    /// If an op that stays jumps to one of them or uses one of their values. Nothing is erased then.
    #[inline]
    pub fn erase_blocks(&mut self, blocks: &[Block]) -> Result<()> {
        let listed: HashSet<Block> = blocks.iter().copied().collect();
        let goes_with_another = |block| {
            let is_in_listed = |region| {
                self.blocks_around(region)
                    .any(|outer| listed.contains(&outer))
            };
            self.parent_region(block).is_some_and(is_in_listed)
        };
        let mut outermost = blocks.to_vec();
        sort::by_key(&mut outermost, |&block| block);
        outermost.dedup();
        outermost.retain(|&block| !goes_with_another(block));

        let mut doomed = Doomed {
            ops: Vec::new(),
            blocks: outermost.clone(),
        };
        for op in outermost.iter().flat_map(|&block| self.ops(block)) {
            self.doom(op, &mut doomed);
        }
        if let Some(user) = self.outside_user(&doomed, &[]) {
            return Err(Diagnostic::new("cannot erase a block that is still used")
                .with_note(self.op(user).diagnostic("used here")));
        }
        for block in outermost {
            self.unlink_block(block);
        }
        self.destroy(&doomed);
        Ok(())
    }

    /// What goes with `op`, provided that only the values in `replaced` have uses that stay.
    fn erasable(&self, op: OpId, replaced: &[Value]) -> Result<Doomed> {
        if op == self.root {
            return Err(self.op(op).error("is the root, and cannot be erased"));
        }
        // Dead-code removal tries every op, so the usual refusal neither walks nor prints it.
        let still_used = |user| {
            let op = self.op(op);
            let name = op.name();
            op.diagnostic(format_args!(
                "'{name}' op cannot be erased while it is still used"
            ))
            .with_note(self.op(user).diagnostic("used here"))
        };
        let is_outside = |user| self.op(user).ancestors().all(|outer| outer.id != op);
        for &kept in &self.op(op).results()[replaced.len()..] {
            if let Some(found) = self.uses(kept).find(|found| is_outside(found.op)) {
                return Err(still_used(found.op));
            }
        }
        let mut doomed = Doomed::default();
        self.doom(op, &mut doomed);
        match self.outside_user(&doomed, replaced) {
            Some(user) => Err(still_used(user)),
            None => Ok(doomed),
        }
    }

    fn doom(&self, root: OpId, doomed: &mut Doomed) {
        for op in self.walk(root) {
            doomed.ops.push(op);
            for &region in self.op(op).regions() {
                doomed.blocks.extend(self.blocks(region));
            }
        }
    }

    fn outside_user(&self, doomed: &Doomed, replaced: &[Value]) -> Option<OpId> {
        let mut ops = HashSet::with_capacity(doomed.ops.len());
        let mut values = Vec::new();
        for &op in &doomed.ops {
            ops.insert(op);
            values.extend_from_slice(self.op(op).results());
        }
        for &block in &doomed.blocks {
            values.extend_from_slice(self.arguments(block));
        }
        for &value in &values[replaced.len()..] {
            if let Some(found) = self.uses(value).find(|found| !ops.contains(&found.op)) {
                return Some(found.op);
            }
        }
        let outside_jump = |&block: &Block| self.jumps_to(block).find(|jump| !ops.contains(jump));
        doomed.blocks.iter().find_map(outside_jump)
    }

    fn destroy(&mut self, doomed: &Doomed) {
        self.touch();
        doomed.ops.iter().for_each(|&op| self.discard(op));
        for block in &doomed.blocks {
            let data = &mut self.blocks[block.index()];
            data.parent = Parent::Erased;
            data.arguments
                .iter()
                .for_each(|argument| self.values[argument.index()].owner = Owner::Erased);
        }
    }

    /// Marks `op`, its results and its regions as erased.
    pub(crate) fn discard(&mut self, op: OpId) {
        self.unlink_uses(op);
        let data = &mut self.ops[op.index()];
        data.parent = Parent::Erased;
        for result in &self.pools.results[data.results.range()] {
            self.values[result.index()].owner = Owner::Erased;
        }
        for region in &self.pools.regions[data.regions.range()] {
            self.regions[region.index()].parent = Parent::Erased;
        }
    }
}
