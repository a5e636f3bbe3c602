//! Copying an op or a region, with all that is nested in it.

use std::collections::HashMap;

use crate::{At, Block, Ir, OpId, OpState, Region, Result, Value};

/// The copy of each value and block that has been copied so far.
struct Copies<'a> {
    values: &'a mut HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    ops: Vec<OpId>,
}

impl<'a> Copies<'a> {
    #[inline]
    fn new(values: &'a mut HashMap<Value, Value>) -> Self {
        Self {
            values,
            blocks: HashMap::new(),
            ops: Vec::new(),
        }
    }
}

impl Ir {
    /// Inserts a copy of `op` and of all that is nested in it. The copy uses the same outer values.
    ///
    /// # Errors
    /// If `at` is beside the root.
    #[inline]
    pub fn clone_op(&mut self, op: OpId, at: At) -> Result<OpId> {
        self.clone_op_with(op, at, &mut HashMap::new())
    }

    /// Like [`clone_op`](Self::clone_op), but the copy uses `values[v]` in place of each key `v`.
    ///
    /// Each value that is copied gets an entry, so one map serves to copy a run of ops.
    #[inline]
    pub fn clone_op_with(
        &mut self,
        op: OpId,
        at: At,
        values: &mut HashMap<Value, Value>,
    ) -> Result<OpId> {
        let (destination, next) = self.resolve(at)?;
        self.touch();
        let mut copies = Copies::new(values);
        let copy = self.copy_shell(op, &mut copies);
        self.copy_ops(self.walk(op).skip(1).collect(), &mut copies);
        self.link(copy, destination, next);
        Ok(copy)
    }

    /// A copy of `region` that belongs to no op yet. `values` is as for [`clone_op_with`](Self::clone_op_with).
    ///
    /// Give the copy to an [`OpState`], [`inline_region`](Self::inline_region) or
    /// [`move_blocks`](Self::move_blocks). Until then its ops count among the uses of outer values.
    #[inline]
    pub fn clone_region(&mut self, region: Region, values: &mut HashMap<Value, Value>) -> Region {
        let mut originals = Vec::new();
        for &block in self.blocks(region) {
            for op in self.ops(block) {
                originals.extend(self.walk(op));
            }
        }
        self.touch();
        let mut copies = Copies::new(values);
        let copy = self.copy_empty_blocks(region, &mut copies);
        self.copy_ops(originals, &mut copies);
        copy
    }

    /// Fills the copied blocks with `originals`, in which each op comes after the one around it.
    #[inline]
    fn copy_ops(&mut self, originals: Vec<OpId>, copies: &mut Copies<'_>) {
        for original in originals {
            let copy = self.copy_shell(original, copies);
            if let Some(block) = self.op(original).block() {
                self.link(copy, copies.blocks[&block], None);
            }
        }
        // Only now is every definition mapped: a use may come before its definition.
        for &copy in &copies.ops {
            for index in 0..self.op(copy).operands().len() {
                if let Some(&value) = copies.values.get(&self.op(copy).operands()[index]) {
                    self.set_operand(copy, index, value);
                }
            }
            for index in 0..self.op(copy).successors().len() {
                if let Some(&block) = copies.blocks.get(&self.op(copy).successors()[index]) {
                    self.set_successor(copy, index, block);
                }
            }
        }
    }

    /// A copy of `id` whose blocks are empty.
    #[inline]
    fn copy_shell(&mut self, id: OpId, copies: &mut Copies<'_>) -> OpId {
        let op = self.op(id);
        let mut state = OpState {
            operands: op.operands().to_vec(),
            results: self.types_of(op.results()).collect(),
            successors: op.successors().to_vec(),
            location: op.data.location,
            slots: op.slots().to_vec(),
            attributes: op.discardable_attributes().to_vec(),
            ..OpState::with_name(&self.cx, op.data.name)
        };
        for region in op.regions().to_vec() {
            state.regions.push(self.copy_empty_blocks(region, copies));
        }
        let copy = self.create(&mut state);
        let results = std::iter::zip(self.results_of(id), self.results_of(copy));
        copies.values.extend(results.map(|(&old, &new)| (old, new)));
        copies.ops.push(copy);
        copy
    }

    /// A new region with the blocks and arguments of `region`, and no ops.
    #[inline]
    fn copy_empty_blocks(&mut self, region: Region, copies: &mut Copies<'_>) -> Region {
        let copy = self.add_region();
        for original in self.blocks(region).to_vec() {
            let block = self.add_block(copy, &[]);
            copies.blocks.insert(original, block);
            for argument in self.block(original).arguments.clone() {
                let location = self.value_location(argument);
                let value = self.create_argument(block, self.type_of(argument), location);
                copies.values.insert(argument, value);
            }
        }
        copy
    }
}
