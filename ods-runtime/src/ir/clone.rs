//! Copying an op with all that is nested in it.

use std::collections::HashMap;

use crate::{At, Block, Ir, OpId, OpState, Result, Value};

impl Ir {
    /// Inserts a copy of `op` and of all that is nested in it. The copy uses the same outer values.
    ///
    /// # Errors
    /// If `at` is beside the root.
    pub fn clone_op(&mut self, op: OpId, at: At) -> Result<OpId> {
        self.clone_op_with(op, at, &mut HashMap::new())
    }

    /// Like [`clone_op`](Self::clone_op), but the copy uses `values[v]` in place of each key `v`.
    ///
    /// Each value that is copied gets an entry, so one map serves to copy a run of ops.
    pub fn clone_op_with(
        &mut self,
        op: OpId,
        at: At,
        values: &mut HashMap<Value, Value>,
    ) -> Result<OpId> {
        let (destination, next) = self.resolve(at)?;
        self.touch();
        let mut blocks: HashMap<Block, Block> = HashMap::new();
        let originals: Vec<OpId> = self.walk(op).collect();
        let mut copies = Vec::with_capacity(originals.len());
        for original in originals {
            let copy = self.copy_shell(original, values, &mut blocks);
            match self.op(original).block() {
                Some(block) if original != op => self.link(copy, blocks[&block], None),
                _ => self.link(copy, destination, next),
            }
            copies.push(copy);
        }
        // Only now is every definition mapped: a use may come before its definition.
        for &copy in &copies {
            for index in 0..self.op(copy).operands().len() {
                if let Some(&value) = values.get(&self.op(copy).operands()[index]) {
                    self.set_operand(copy, index, value);
                }
            }
            for index in 0..self.op(copy).successors().len() {
                if let Some(&block) = blocks.get(&self.op(copy).successors()[index]) {
                    self.set_successor(copy, index, block);
                }
            }
        }
        Ok(copies[0])
    }

    /// A copy of `id` whose blocks are empty.
    fn copy_shell(
        &mut self,
        id: OpId,
        values: &mut HashMap<Value, Value>,
        blocks: &mut HashMap<Block, Block>,
    ) -> OpId {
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
        for original in op.regions().to_vec() {
            let region = self.add_region();
            state.regions.push(region);
            for original in self.region(original).blocks.clone() {
                let block = self.add_block(region, &[]);
                blocks.insert(original, block);
                for argument in self.block(original).arguments.clone() {
                    values.insert(
                        argument,
                        self.create_argument(
                            block,
                            self.type_of(argument),
                            self.value_location(argument),
                        ),
                    );
                }
            }
        }
        let copy = self.create(&mut state);
        values.extend(
            self.op(id)
                .results()
                .iter()
                .copied()
                .zip(self.op(copy).results().iter().copied()),
        );
        copy
    }
}
