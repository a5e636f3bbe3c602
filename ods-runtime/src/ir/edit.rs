//! Inserting, moving and changing ops.

use super::dictionary::changed;
use super::{List, Parent};
use crate::{Attribute, Block, Diagnostic, Ir, OpId, OpState, Region, Result, Str, Type, Value};

/// A place in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum At {
    /// Before the block's first op.
    Start(Block),
    /// After the block's last op.
    End(Block),
    /// Just before an op.
    Before(OpId),
    /// Just after an op.
    After(OpId),
}

impl Ir {
    /// Each edit starts here, so that the IR is verified again before it is printed.
    pub(super) fn touch(&mut self) {
        self.changes += 1;
        self.is_in_text_order = false;
        self.valid.take();
        self.analyses.clear();
    }

    /// The block of `at`, and the op that follows it.
    pub(super) fn resolve(&self, at: At) -> Result<(Block, Option<OpId>)> {
        let beside = |op| {
            self.op(op)
                .block()
                .ok_or_else(|| self.op(op).error("is the root, so no op can be beside it"))
        };
        Ok(match at {
            At::Start(block) => (block, self.block(block).first),
            At::End(block) => {
                self.block(block);
                (block, None)
            }
            At::Before(op) => (beside(op)?, Some(op)),
            At::After(op) => (beside(op)?, self.neighbors(op).next),
        })
    }

    /// Makes the op that `state` describes, and puts it `at` a place.
    ///
    /// # Errors
    /// If its result types cannot be inferred, or its operands, results or attributes break its
    /// declaration. The IR is then as it was. Regions and hooks are left to [`verify`](Self::verify),
    /// since an op's body is usually filled in later.
    pub fn insert(&mut self, mut state: OpState, at: At) -> Result<OpId> {
        state.location = state.location.or(self.default_location);
        let (block, next) = self.resolve(at)?;
        state
            .operands
            .iter()
            .for_each(|&value| _ = self.value(value));
        state
            .successors
            .iter()
            .for_each(|&block| _ = self.block(block));
        self.check_adoptable(&state.regions, block)
            .map_err(|error| error.or_at(|| self.place(state.location)))?;
        self.touch();
        let op = self.create(&mut state);
        // The op is in its place while it is checked, so that an error can name its operands.
        self.link(op, block, next);
        let inferred = if state.infer_results {
            self.infer(op, &mut state.results)
        } else {
            Ok(())
        };
        if let Err(error) = inferred.and_then(|()| self.op(op).verify_signature()) {
            self.touch();
            self.unlink(op);
            self.discard(op);
            state
                .regions
                .iter()
                .for_each(|region| self.regions[region.index()].parent = Parent::Detached);
            return Err(error);
        }
        Ok(op)
    }

    fn check_adoptable(&self, regions: &[Region], destination: Block) -> Result<()> {
        let mut seen = foldhash::HashSet::default();
        if regions
            .iter()
            .any(|&region| self.parent_op(region).is_some() || !seen.insert(region))
        {
            return Err(Diagnostic::new("a region can belong to one op only"));
        }
        if !regions.is_empty()
            && self
                .enclosing_regions(self.parent_region(destination))
                .any(|region| seen.contains(&region))
        {
            return Err(Diagnostic::new(
                "an op cannot be inserted into its own region",
            ));
        }
        Ok(())
    }

    /// Moves `op`, with all that is nested in it.
    ///
    /// # Errors
    /// If `op` is the root, or `at` is inside it.
    pub fn move_op(&mut self, op: OpId, at: At) -> Result<()> {
        let (block, next) = self.resolve(at)?;
        if self.op(op).id == self.root {
            return Err(self.op(op).error("is the root, and cannot be moved"));
        }
        if self.is_inside(block, op) {
            return Err(self.op(op).error("cannot be moved into itself"));
        }
        if next != Some(op) {
            self.touch();
            self.unlink(op);
            self.link(op, block, next);
        }
        Ok(())
    }

    /// Makes `value` the operand at `index` among all of the op's.
    ///
    /// # Panics
    /// If there is no such operand.
    pub fn set_operand(&mut self, op: OpId, index: usize, value: Value) {
        self.value(value);
        let place = self
            .op(op)
            .data
            .operands
            .range()
            .nth(index)
            .expect("the op has no operand of that index");
        self.touch();
        let old = std::mem::replace(&mut self.pools.operands[place], value);
        if let Some(lists) = self.uses.get_mut() {
            lists.values.unlink(place, old.index());
            lists.values.link(op, place, value.index());
        }
    }

    /// Replaces all operands of `op`. Segment sizes, if it has them, are left as they are.
    pub fn set_operands(&mut self, op: OpId, values: &[Value]) {
        self.op(op);
        values.iter().for_each(|&value| _ = self.value(value));
        self.touch();
        self.unlink_uses(op);
        self.ops[op.index()].operands =
            List::push(&mut self.pools.operands, values.iter().copied());
        self.link_uses(op);
    }

    pub(super) fn set_successors(&mut self, op: OpId, blocks: &[Block]) {
        self.touch();
        self.unlink_uses(op);
        self.ops[op.index()].successors =
            List::push(&mut self.pools.successors, blocks.iter().copied());
        self.link_uses(op);
    }

    /// Makes `block` the successor at `index`.
    ///
    /// # Panics
    /// If there is no such successor.
    pub fn set_successor(&mut self, op: OpId, index: usize, block: Block) {
        self.block(block);
        let place = self
            .op(op)
            .data
            .successors
            .range()
            .nth(index)
            .expect("the op has no successor of that index");
        self.touch();
        let old = std::mem::replace(&mut self.pools.successors[place], block);
        if let Some(lists) = self.uses.get_mut() {
            lists.blocks.unlink(place, old.index());
            lists.blocks.link(op, place, block.index());
        }
    }

    /// Makes each use of `old` a use of `new`.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        for found in self.uses(old).collect::<Vec<_>>() {
            self.set_operand(found.op, found.index, new);
        }
    }

    /// Changes the type of `value`.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.value(value);
        self.touch();
        self.values[value.index()].ty = ty;
    }

    /// Sets the attribute or property `name`, whether the op declares it or not.
    pub fn set_attribute(&mut self, op: OpId, name: &str, value: Attribute) {
        self.change_attribute(op, name, Some(value));
    }

    /// Removes the attribute `name`. One that always has a value gets its default.
    pub fn remove_attribute(&mut self, op: OpId, name: &str) {
        self.change_attribute(op, name, None);
    }

    fn change_attribute(&mut self, id: OpId, name: &str, value: Option<Attribute>) {
        self.op(id);
        self.touch();
        self.unindex_symbol(id);
        self.store_attribute(id, name, value);
        self.index_symbol(id);
    }

    fn store_attribute(&mut self, id: OpId, name: &str, value: Option<Attribute>) {
        let (op, cx) = (self.op(id), &self.cx);
        let first_slot = op.data.first_slot as usize;
        if let Some(index) = op.info.slot_named(name.as_bytes()) {
            self.pools.slots[first_slot + index] = op.info.slots[index].filled(value);
            return;
        }
        let name = Str::new(cx, name);
        let properties = op
            .opaque_properties()
            .and_then(|properties| properties.as_dictionary(cx));
        match properties.filter(|entries| entries.iter().any(|entry| entry.name == name)) {
            Some(entries) => self.pools.slots[first_slot] = changed(cx, entries, name, value),
            None => self.change_discardable(id, name, value),
        }
    }
}
