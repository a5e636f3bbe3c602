//! Reading values, blocks and regions.

use std::fmt::Debug;

use super::{BlockData, Neighbors, Owner, Parent, RegionData, ValueData};
use crate::{Block, Ir, OpId, OpRef, Region, Type, Value};

impl Ir {
    /// Borrows an op, to read its operands, results, attributes and regions.
    #[inline]
    #[track_caller]
    pub fn op(&self, op: OpId) -> OpRef<'_> {
        match self.ops.get(op.index()) {
            Some(data) if data.parent != Parent::Erased && op.has(self.stamp) => {
                OpRef::new(self, op, data)
            }
            _ => stale(op),
        }
    }

    #[inline]
    pub(crate) fn results_of(&self, op: OpId) -> &[Value] {
        &self.pools.results[self.ops[op.index()].results.range()]
    }

    #[inline]
    pub(crate) fn neighbors(&self, op: OpId) -> Neighbors {
        self.neighbors[op.index()]
    }

    /// Whether `op` has not been erased.
    pub fn contains(&self, op: OpId) -> bool {
        op.has(self.stamp)
            && self
                .ops
                .get(op.index())
                .is_some_and(|data| data.parent != Parent::Erased)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn value(&self, value: Value) -> &ValueData {
        match self.values.get(value.index()) {
            Some(data) if !matches!(data.owner, Owner::Erased) && value.has(self.stamp) => data,
            _ => stale(value),
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn block(&self, block: Block) -> &BlockData {
        match self.blocks.get(block.index()) {
            Some(data) if data.parent != Parent::Erased && block.has(self.stamp) => data,
            _ => stale(block),
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn region(&self, region: Region) -> &RegionData {
        match self.regions.get(region.index()) {
            Some(data) if data.parent != Parent::Erased && region.has(self.stamp) => data,
            _ => stale(region),
        }
    }

    /// The type of `value`.
    #[inline]
    #[track_caller]
    pub fn type_of(&self, value: Value) -> Type {
        self.value(value).ty
    }

    /// The type of each of `values`.
    #[inline]
    pub fn types_of<'a>(
        &'a self,
        values: &'a [Value],
    ) -> impl ExactSizeIterator<Item = Type> + DoubleEndedIterator + Clone + use<'a> {
        values.iter().map(|&value| self.type_of(value))
    }

    /// The op that `value` is a result of. A block argument has none.
    pub fn defining_op(&self, value: Value) -> Option<OpId> {
        match self.value(value).owner {
            Owner::Op(op) => Some(op),
            _ => None,
        }
    }

    /// The block that has `value` as an argument, or holds the op that defines it.
    #[inline]
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        match self.value(value).owner {
            Owner::Op(op) => self.ops[op.index()].parent.get(),
            Owner::Block(block, _) => Some(block),
            Owner::Pending | Owner::Erased => None,
        }
    }

    /// The arguments of `block`.
    #[inline]
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.block(block).arguments
    }

    /// The ops of `block`, in order.
    #[inline]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = OpId> + Clone + use<'_> {
        std::iter::successors(self.block(block).first, |&op| self.neighbors(op).next)
    }

    /// The last op of `block`, which in valid IR is its terminator if it needs one.
    #[inline]
    pub fn last_op(&self, block: Block) -> Option<OpId> {
        self.block(block).last
    }

    /// The blocks that the last op of `block` may jump to.
    pub(crate) fn successors(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], |last| {
            &self.pools.successors[self.ops[last.index()].successors.range()]
        })
    }

    /// The region that holds `block`.
    #[inline]
    pub fn parent_region(&self, block: Block) -> Option<Region> {
        self.block(block).parent.get()
    }

    /// The op that owns `region`.
    #[inline]
    pub fn parent_op(&self, region: Region) -> Option<OpId> {
        self.region(region).parent.get()
    }

    /// `region`, then the regions around it.
    pub(crate) fn enclosing_regions(&self, region: Option<Region>) -> impl Iterator<Item = Region> {
        std::iter::successors(region, |&region| self.op(self.parent_op(region)?).region())
    }

    /// Whether `block` lies in a region of `op`, at any depth.
    pub(crate) fn is_inside(&self, block: Block, op: OpId) -> bool {
        self.enclosing_regions(self.parent_region(block))
            .any(|region| self.parent_op(region) == Some(op))
    }
}

#[cold]
#[track_caller]
fn stale(id: impl Debug) -> ! {
    panic!("{id:?} was erased, or belongs to another `Ir`")
}
