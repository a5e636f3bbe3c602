//! Which ops and blocks every path goes through on its way to another.

use foldhash::HashMap;

use super::dominator_tree::DominatorTrees;
use crate::definition::Flags;
use crate::{Block, Ir, OpId, OpRef, Region, Value};

/// Dominance among the ops and blocks inside one op, as they were when it was made.
///
/// It borrows nothing, so a pass can go on asking while it erases and replaces ops. It does not
/// follow moves or new jumps, and it panics if asked about something that it has not seen.
///
/// Everything in a region dominates its unreachable blocks, and each op of a graph region dominates
/// the others. From outside an op that is isolated from above, only the ops and blocks that hold it
/// dominate what is in it.
#[derive(Debug)]
pub struct Dominance {
    root: OpId,
    ops: HashMap<OpId, Point>,
    values: HashMap<Value, Point>,
    blocks: HashMap<Block, Surroundings>,
    trees: DominatorTrees,
}

/// A place in a block: 0 for its arguments, then 1 for its first op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    block: Block,
    position: usize,
}

#[derive(Clone, Copy, Debug)]
struct Surroundings {
    region: Region,
    is_graph: bool,
    is_isolated: bool,
    /// Where the op that owns the region is, unless that is the root.
    owner: Option<Point>,
}

impl Dominance {
    /// Works out dominance for all that is nested in `root`.
    #[inline]
    pub fn new(ir: &Ir, root: OpId) -> Self {
        let mut dominance = Self {
            root,
            ops: HashMap::default(),
            values: HashMap::default(),
            blocks: HashMap::default(),
            trees: DominatorTrees::default(),
        };
        for op in ir.walk(root).map(|op| ir.op(op)) {
            for index in 0..op.regions().len() {
                dominance.add_region(op, index);
            }
        }
        dominance
    }

    #[inline]
    fn add_region(&mut self, owner: OpRef<'_>, index: usize) {
        let ir = owner.ir;
        let region = owner.regions()[index];
        let surroundings = Surroundings {
            region,
            is_graph: owner.is_graph_region(index),
            is_isolated: owner.info.flags.has(Flags::ISOLATED),
            owner: self.ops.get(&owner.id).copied(),
        };
        self.trees.compute(ir, region);
        for &block in ir.blocks(region) {
            self.blocks.insert(block, surroundings);
            let start = Point { block, position: 0 };
            let arguments = ir.arguments(block).iter();
            self.values.extend(arguments.map(|&value| (value, start)));
            for (position, op) in (1..).zip(ir.ops(block)) {
                let point = Point { block, position };
                self.ops.insert(op, point);
                let results = ir.op(op).results().iter();
                self.values.extend(results.map(|&value| (value, point)));
            }
        }
    }

    /// Whether `value` may be an operand of `user`.
    #[track_caller]
    #[inline]
    pub fn value_dominates(&self, value: Value, user: OpId) -> bool {
        let definition = seen(&self.values, value);
        self.beside(definition, seen(&self.ops, user))
            .is_some_and(|user| self.precedes(definition, user))
    }

    /// Whether `above` is `below`, holds it, or comes before it on every path.
    #[track_caller]
    #[inline]
    pub fn op_dominates(&self, above: OpId, below: OpId) -> bool {
        let place = |op| (op != self.root).then(|| seen(&self.ops, op));
        match (place(above), place(below)) {
            (Some(above), Some(below)) => self.dominates(above, below),
            (above, _) => above.is_none(),
        }
    }

    /// Whether `above` is `below`, holds it, or comes before it on every path.
    #[track_caller]
    #[inline]
    pub fn block_dominates(&self, above: Block, below: Block) -> bool {
        let start = |block| Point { block, position: 0 };
        self.dominates(start(above), start(below))
    }

    /// The nearest other block of its region that dominates `block`. The entry block has none, and
    /// nor has one that is unreachable.
    #[track_caller]
    #[inline]
    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        seen(&self.blocks, block);
        self.trees.immediate_dominator(block)
    }

    #[track_caller]
    #[inline]
    fn dominates(&self, above: Point, below: Point) -> bool {
        let outer = |inner: &Point| seen(&self.blocks, inner.block).owner;
        let is_held =
            |inner: Point| inner == above || above.position == 0 && inner.block == above.block;
        self.beside(above, below)
            .is_some_and(|below| self.precedes(above, below))
            || std::iter::successors(Some(below), outer).any(is_held)
    }

    /// `inner`, or the op around it, that is in the region of `point`, with no isolated op between them.
    #[track_caller]
    #[inline]
    fn beside(&self, point: Point, mut inner: Point) -> Option<Point> {
        let region = seen(&self.blocks, point.block).region;
        loop {
            let surroundings = seen(&self.blocks, inner.block);
            if surroundings.region == region {
                return Some(inner);
            }
            inner = surroundings.owner.filter(|_| !surroundings.is_isolated)?;
        }
    }

    /// For two points of one region.
    #[inline]
    fn precedes(&self, first: Point, second: Point) -> bool {
        if first.block == second.block {
            first.position < second.position || self.blocks[&first.block].is_graph
        } else {
            self.trees.dominates(first.block, second.block)
        }
    }
}

#[track_caller]
fn seen<K: std::fmt::Debug + std::hash::Hash + Eq, V: Copy>(map: &HashMap<K, V>, key: K) -> V {
    match map.get(&key) {
        Some(&value) => value,
        None => panic!("{key:?} was not inside the op when its `Dominance` was made"),
    }
}
