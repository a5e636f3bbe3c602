//! Adding, placing, splitting and inlining blocks.

use super::{Owner, Parent};
use crate::{At, Block, Diagnostic, Ir, OpId, Region, Result, Type, Value};

/// A place in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockAt {
    /// Before the region's first block, as its new entry.
    Start(Region),
    /// After the region's last block.
    End(Region),
    /// Just before a block.
    Before(Block),
    /// Just after a block.
    After(Block),
}

impl Ir {
    /// Appends a block with arguments of these types to `region`.
    pub fn add_block(&mut self, region: Region, arguments: &[Type]) -> Block {
        self.region(region);
        self.touch();
        let block = self.create_block();
        self.append_block(region, block);
        for &ty in arguments {
            self.add_argument(block, ty);
        }
        block
    }

    /// Appends an argument to `block`.
    pub fn add_argument(&mut self, block: Block, ty: Type) -> Value {
        self.block(block);
        self.touch();
        self.create_argument(block, ty, self.default_location)
    }

    /// Removes an argument from its block. The jumps to the block keep their operands.
    ///
    /// # Errors
    /// If `argument` is the result of an op, or is still used.
    #[inline]
    pub fn erase_argument(&mut self, argument: Value) -> Result<()> {
        let Owner::Block(block, _) = self.value(argument).owner else {
            return Err(self.diagnostic_at(argument, "this value is not a block argument"));
        };
        if let Some(found) = self.uses(argument).next() {
            let error = self.diagnostic_at(argument, "cannot erase an argument that is still used");
            return Err(error.with_note(self.op(found.op).diagnostic("used here")));
        }
        self.touch();
        let arguments = &mut self.blocks[block.index()].arguments;
        if let Some(index) = arguments.iter().rposition(|&other| other == argument) {
            arguments.remove(index);
        }
        self.values[argument.index()].owner = Owner::Erased;
        Ok(())
    }

    /// Moves `block`, with its ops, within its region or to another.
    ///
    /// # Errors
    /// If `at` is inside it.
    #[inline]
    pub fn move_block(&mut self, block: Block, at: BlockAt) -> Result<()> {
        let (region, next) = match at {
            BlockAt::Start(region) => (region, self.entry_block(region)),
            BlockAt::End(region) => (region, None),
            BlockAt::Before(other) => (self.region_of(other)?, Some(other)),
            BlockAt::After(other) => (self.region_of(other)?, self.block(other).next),
        };
        self.block(block);
        if self.blocks_around(region).any(|outer| outer == block) {
            return Err(Diagnostic::new("a block cannot be moved into itself"));
        }
        if next != Some(block) {
            self.touch();
            self.unlink_block(block);
            self.link_block(block, region, next);
        }
        Ok(())
    }

    /// Moves all blocks of `from` to the end of `to`.
    ///
    /// # Errors
    /// If `to` is `from`, or is inside it.
    #[inline]
    pub fn move_blocks(&mut self, from: Region, to: Region) -> Result<()> {
        self.check_outside(to, from)?;
        self.touch();
        self.transfer_blocks(from, to, None);
        Ok(())
    }

    /// Moves the ops from `at` to the end of their block into a new block, and returns it.
    ///
    /// The new block follows the old one and has no arguments. Nothing jumps to it yet, and the old
    /// block is left without a terminator.
    ///
    /// # Errors
    /// If `at` is beside the root.
    #[inline]
    pub fn split_block(&mut self, at: At) -> Result<Block> {
        let (block, first) = self.resolve(at)?;
        let region = self.region_of(block)?;
        self.touch();
        let rest = self.create_block();
        self.link_block(rest, region, self.block(block).next);
        self.transfer_ops(first, rest, None);
        Ok(rest)
    }

    /// Moves the ops of `block` to `at`, with `values` in place of its arguments, and erases it.
    ///
    /// Its terminator moves too.
    ///
    /// # Errors
    /// If an op jumps to `block`, `at` is in it, or `values` are not one for each argument and from
    /// outside it. Nothing changes then.
    #[inline]
    pub fn inline_block(&mut self, block: Block, at: At, values: &[Value]) -> Result<()> {
        let (destination, next) = self.resolve(at)?;
        if self.encloses(block, destination) {
            return Err(Diagnostic::new("a block cannot be inlined into itself"));
        }
        self.check_dissolvable(block, values)?;
        self.dissolve(block, destination, next, values);
        Ok(())
    }

    /// Moves the blocks of `region` to `at`, with `values` in place of its entry's arguments.
    ///
    /// The block is [split](Self::split_block) at `at`. Its first half continues with the ops of the
    /// entry block, the other blocks follow, and the second half is returned. What is left to do is
    /// to replace the ops that left the region by jumps to that block.
    ///
    /// # Errors
    /// If `region` is empty or `at` is in it, and as for [`inline_block`](Self::inline_block) on its entry.
    #[inline]
    pub fn inline_region(&mut self, region: Region, at: At, values: &[Value]) -> Result<Block> {
        let (destination, _) = self.resolve(at)?;
        let outer = self.region_of(destination)?;
        self.check_outside(outer, region)?;
        let Some(entry) = self.entry_block(region) else {
            return Err(Diagnostic::new("an empty region cannot be inlined"));
        };
        self.check_dissolvable(entry, values)?;
        let rest = self.split_block(at)?;
        self.dissolve(entry, destination, None, values);
        self.transfer_blocks(region, outer, Some(rest));
        Ok(rest)
    }

    /// Only the parser sees a block that is in no region: one that is jumped to before its label.
    fn region_of(&self, block: Block) -> Result<Region> {
        self.parent_region(block)
            .ok_or_else(|| Diagnostic::new("the block is in no region"))
    }

    /// The block of the op that owns `region`, then the blocks around that.
    #[inline]
    pub(super) fn blocks_around(&self, region: Region) -> impl Iterator<Item = Block> {
        self.enclosing_regions(Some(region))
            .filter_map(|region| self.op(self.parent_op(region)?).block())
    }

    /// Whether `inner` is `outer`, or is nested in one of its ops.
    #[inline]
    fn encloses(&self, outer: Block, inner: Block) -> bool {
        let is_around = |region| self.blocks_around(region).any(|block| block == outer);
        inner == outer || self.parent_region(inner).is_some_and(is_around)
    }

    #[inline]
    fn check_outside(&self, destination: Region, moved: Region) -> Result<()> {
        self.region(moved);
        let mut around = self.enclosing_regions(Some(destination));
        if around.any(|region| region == moved) {
            return Err(Diagnostic::new(
                "a region's blocks cannot be moved into that region",
            ));
        }
        Ok(())
    }

    #[inline]
    fn check_dissolvable(&self, block: Block, values: &[Value]) -> Result<()> {
        let expected = self.arguments(block).len();
        if values.len() != expected {
            return Err(Diagnostic::new(format_args!(
                "the inlined block has {expected} arguments, but {} values replace them",
                values.len()
            )));
        }
        let is_own = |&value: &Value| {
            self.defining_block(value)
                .is_some_and(|home| self.encloses(block, home))
        };
        if values.iter().any(is_own) {
            return Err(Diagnostic::new(
                "an argument cannot be replaced by a value from the inlined block",
            ));
        }
        match self.jumps_to(block).next() {
            Some(jump) => Err(Diagnostic::new("cannot inline a block that is jumped to")
                .with_note(self.op(jump).diagnostic("used here"))),
            None => Ok(()),
        }
    }

    /// Replaces the arguments of `block`, puts its ops before `next` in `destination`, and erases it.
    #[inline]
    fn dissolve(&mut self, block: Block, destination: Block, next: Option<OpId>, values: &[Value]) {
        self.touch();
        let arguments = std::mem::take(&mut self.blocks[block.index()].arguments);
        for (argument, &value) in arguments.into_iter().zip(values) {
            self.replace_all_uses(argument, value);
            self.values[argument.index()].owner = Owner::Erased;
        }
        self.transfer_ops(self.block(block).first, destination, next);
        self.unlink_block(block);
        self.blocks[block.index()].parent = Parent::Erased;
    }

    /// Moves `first` and the ops after it into `destination`, before `next`.
    fn transfer_ops(&mut self, first: Option<OpId>, destination: Block, next: Option<OpId>) {
        let mut moving = first;
        while let Some(op) = moving {
            moving = self.neighbors(op).next;
            self.unlink(op);
            self.link(op, destination, next);
        }
    }

    fn transfer_blocks(&mut self, from: Region, to: Region, next: Option<Block>) {
        while let Some(block) = self.entry_block(from) {
            self.unlink_block(block);
            self.link_block(block, to, next);
        }
    }
}
