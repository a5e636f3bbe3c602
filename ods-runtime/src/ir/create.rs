//! Allocating ops and values, and linking ops into blocks.

use super::{List, Neighbors, OpData, Owner, Parent, Site, ValueData};
use crate::builtin::Module;
use crate::definition::OpName;
use crate::{Block, Ir, OpId, OpState, Region, Result, Type, Value};

impl Ir {
    /// Makes room for `count` more ops, and for their parts even where each declares many attributes.
    pub(crate) fn reserve_ops(&mut self, count: usize) {
        self.ops.reserve(count);
        self.neighbors.reserve(count);
        self.values.reserve(count);
        self.pools.results.reserve(count);
        self.pools.operands.reserve(2 * count);
        self.pools.slots.reserve(8 * count);
    }

    /// Makes an op that is in no block. With `infer_results` it has no results until `infer`.
    pub(crate) fn create(&mut self, state: &mut OpState) -> OpId {
        let op = self.reserve(state.name);
        self.create_at(op, state);
        op
    }

    /// A place for an op that is yet to be made. Until then the op counts as erased.
    ///
    /// The parser takes it before it reads the op's regions. The ops then lie in memory in the order
    /// in which they are walked, and the processor fetches them ahead.
    #[inline]
    pub(crate) fn reserve(&mut self, name: OpName) -> OpId {
        self.neighbors.push(Neighbors::default());
        self.ops.push(OpData {
            name,
            parent: Parent::Erased,
            operands: List::EMPTY,
            results: List::EMPTY,
            regions: List::EMPTY,
            successors: List::EMPTY,
            first_slot: 0,
            dictionary: None,
            location: Site::UNKNOWN,
        });
        OpId::new(self.stamp, self.ops.len() - 1)
    }

    /// Like `create`, in the place that was reserved for `op`.
    #[inline(always)]
    pub(crate) fn create_at(&mut self, op: OpId, state: &mut OpState) {
        let dictionary = state.settle_attributes();
        for region in &state.regions {
            self.regions[region.index()].parent = Parent::Is(op);
        }
        let results = self.create_results(op, &state.results);
        let (data, pools) = (&mut self.ops[op.index()], &mut self.pools);
        data.name = state.name;
        data.parent = Parent::Detached;
        data.operands = List::push(&mut pools.operands, state.operands.iter().copied());
        data.results = results;
        if !state.regions.is_empty() || !state.successors.is_empty() {
            data.regions = List::push(&mut pools.regions, state.regions.iter().copied());
            data.successors = List::push(&mut pools.successors, state.successors.iter().copied());
        }
        data.first_slot = pools.slots.len() as u32;
        if !state.slots.is_empty() {
            pools.slots.extend_from_slice(&state.slots);
        }
        data.dictionary = dictionary;
        data.location = state.location;
        self.link_uses(op);
    }

    #[inline]
    fn create_results(&mut self, op: OpId, types: &[Type]) -> List<Value> {
        let first = self.values.len();
        List::push(
            &mut self.values,
            types.iter().map(|&ty| ValueData {
                ty,
                owner: Owner::Op(op),
            }),
        );
        List::push(
            &mut self.pools.results,
            (first..self.values.len()).map(|index| Value::new(self.stamp, index)),
        )
    }

    /// Gives `op` the results that its hook computes. `types` is a buffer to compute them in.
    pub(crate) fn infer(&mut self, op: OpId, types: &mut Vec<Type>) -> Result<()> {
        let unfinished = self.op(op);
        let Some(inference) = unfinished.info.spec.infer_types else {
            return Err(unfinished
                .error("cannot infer its result types, as it lacks the key `infer_types`"));
        };
        unfinished.verify_inputs()?;
        types.clear();
        (inference.infer)(unfinished, types).map_err(|error| unfinished.locate(error))?;
        self.ops[op.index()].results = self.create_results(op, types);
        Ok(())
    }

    pub(crate) fn create_module(&mut self, body: Region, location: Site) -> OpId {
        let mut state = OpState::new::<Module>(&self.cx);
        state.regions.push(body);
        state.location = location;
        self.create(&mut state)
    }

    /// Makes `op`, the only op in the root, the root itself.
    pub(crate) fn promote_to_root(&mut self, op: OpId) {
        self.unlink(op);
        let body = self.body();
        self.blocks[body.index()].parent = Parent::Erased;
        self.discard(self.root);
        self.root = op;
    }

    pub(crate) fn create_value(&mut self, ty: Type, owner: Owner) -> Value {
        self.values.push(ValueData { ty, owner });
        Value::new(self.stamp, self.values.len() - 1)
    }

    /// Makes `pending`, which ops use already, the result or argument that `defined` is.
    pub(crate) fn substitute(&mut self, defined: Value, index: usize, pending: Value) {
        let owner = std::mem::replace(&mut self.values[defined.index()].owner, Owner::Erased);
        self.values[pending.index()].owner = owner;
        match owner {
            Owner::Op(op) => {
                self.pools.results[self.ops[op.index()].results.range()][index] = pending
            }
            Owner::Block(block, _) => self.blocks[block.index()].arguments[index] = pending,
            Owner::Pending | Owner::Erased => {}
        }
    }

    pub(crate) fn create_argument(&mut self, block: Block, ty: Type, location: Site) -> Value {
        let value = self.create_value(ty, Owner::Block(block, location));
        self.blocks[block.index()].arguments.push(value);
        value
    }

    /// Puts `op`, which is in no block, into `block` before `next`, or at its end.
    #[inline(always)]
    pub(crate) fn link(&mut self, op: OpId, block: Block, next: Option<OpId>) {
        let previous = match next {
            Some(next) => self.neighbors[next.index()].previous.replace(op),
            None => self.blocks[block.index()].last.replace(op),
        };
        match previous {
            Some(previous) => self.neighbors[previous.index()].next = Some(op),
            None => self.blocks[block.index()].first = Some(op),
        }
        self.ops[op.index()].parent = Parent::Is(block);
        self.neighbors[op.index()] = Neighbors { previous, next };
        self.changes += 1;
        self.index_symbol(op);
    }

    /// Takes `op` out of its block.
    pub(crate) fn unlink(&mut self, op: OpId) {
        self.unindex_symbol(op);
        let data = &mut self.ops[op.index()];
        let Parent::Is(block) = std::mem::replace(&mut data.parent, Parent::Detached) else {
            return;
        };
        let Neighbors { previous, next } = std::mem::take(&mut self.neighbors[op.index()]);
        match previous {
            Some(previous) => self.neighbors[previous.index()].next = next,
            None => self.blocks[block.index()].first = next,
        }
        match next {
            Some(next) => self.neighbors[next.index()].previous = previous,
            None => self.blocks[block.index()].last = previous,
        }
    }
}
