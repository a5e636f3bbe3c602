//! Whether two ops compute the same, and whether computing it does anything else.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use smallvec::SmallVec;

use crate::traits::{Commutative, NoMemoryEffect, RecursiveMemoryEffects};
use crate::{Attribute, Block, Ir, OpId, OpRef, Value, sort};

impl OpRef<'_> {
    /// Whether this op and all in it are declared [`NoMemoryEffect`], or [`RecursiveMemoryEffects`].
    ///
    /// Such an op can be erased if it is no terminator and its results are unused.
    #[inline]
    pub fn is_effect_free(self) -> bool {
        let mut ops = self.ir.walk(self.id).map(|op| self.ir.op(op));
        ops.all(|op| op.has_trait::<NoMemoryEffect>() || op.has_trait::<RecursiveMemoryEffects>())
    }

    /// Whether `other` has this op's name, operands, attributes, result types and successors, and
    /// regions that differ only in the values and blocks that they define.
    ///
    /// Locations do not count, nor does the order of a [`Commutative`] op's operands.
    #[inline]
    pub fn is_equivalent(self, other: OpId) -> bool {
        let ir = self.ir;
        let pairs = || std::iter::zip(ir.walk(self.id), ir.walk(other));
        let mut twins = Twins::default();
        // All definitions come first, since a use may precede its definition.
        pairs().all(|(ours, theirs)| twins.pair_definitions(ir.op(ours), ir.op(theirs)))
            && pairs().all(|(ours, theirs)| twins.have_same_uses(ir.op(ours), ir.op(theirs)))
    }

    /// A hash that is the same for [equivalent](Self::is_equivalent) ops of one `Ir`.
    #[inline]
    pub fn equivalence_hash(self) -> u64 {
        let ir = self.ir;
        let mut hash = 0_u64;
        for op in ir.walk(self.id).map(|op| ir.op(op)) {
            let types: SmallVec<[_; 4]> = ir.types_of(op.results()).collect();
            let slots: SmallVec<[_; 4]> = op.effective_slots().collect();
            // The values that the op defines inside itself differ between equivalent ops.
            let is_outer = |&&value: &&Value| {
                ir.defining_block(value)
                    .is_none_or(|block| !ir.is_inside(block, self.id))
            };
            let outer = op.ordered(op.operands().iter().filter(is_outer).copied());
            let parts = (hash, op.data.name, op.dictionary(), types, slots, outer);
            hash = FixedState::default().hash_one(parts);
        }
        hash
    }

    /// The declared attributes, with the default for each that is absent.
    #[inline]
    fn effective_slots(self) -> impl Iterator<Item = Option<Attribute>> {
        let default = move |index: usize| self.info.slots.get(index)?.default;
        let slots = self.slots().iter().enumerate();
        slots.map(move |(index, value)| value.or_else(|| default(index)))
    }

    /// `operands` in an order that is the same for equivalent ops.
    fn ordered(self, operands: impl Iterator<Item = Value>) -> SmallVec<[Value; 4]> {
        let mut operands: SmallVec<_> = operands.collect();
        if self.has_trait::<Commutative>() {
            sort::by_key(&mut operands, |&operand| operand);
        }
        operands
    }
}

/// For each value and block that one op's regions define, the matching one of the other op.
#[derive(Default)]
struct Twins {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
}

impl Twins {
    /// Pairs what the two ops define directly, and says whether they agree in all but their uses.
    #[inline]
    fn pair_definitions(&mut self, ours: OpRef<'_>, theirs: OpRef<'_>) -> bool {
        let ir = ours.ir;
        let is_alike = ours.data.name == theirs.data.name
            && ours.dictionary() == theirs.dictionary()
            && ours.effective_slots().eq(theirs.effective_slots())
            && ir
                .types_of(ours.results())
                .eq(ir.types_of(theirs.results()))
            && ours.regions().len() == theirs.regions().len();
        is_alike
            && std::iter::zip(ours.regions(), theirs.regions()).all(|(&ours, &theirs)| {
                let (ours, theirs) = (ir.blocks(ours), ir.blocks(theirs));
                ours.len() == theirs.len()
                    && std::iter::zip(ours, theirs)
                        .all(|(&ours, &theirs)| self.pair_blocks(ir, ours, theirs))
            })
    }

    #[inline]
    fn pair_blocks(&mut self, ir: &Ir, ours: Block, theirs: Block) -> bool {
        let defined = |block| {
            let results = ir.ops(block).flat_map(|op| ir.op(op).results());
            ir.arguments(block).iter().chain(results).copied()
        };
        self.blocks.insert(ours, theirs);
        self.values.extend(defined(ours).zip(defined(theirs)));
        ir.types_of(ir.arguments(ours))
            .eq(ir.types_of(ir.arguments(theirs)))
            && ir.ops(ours).count() == ir.ops(theirs).count()
    }

    #[inline]
    fn have_same_uses(&self, ours: OpRef<'_>, theirs: OpRef<'_>) -> bool {
        let value = |value: &Value| *self.values.get(value).unwrap_or(value);
        let block = |block: &Block| *self.blocks.get(block).unwrap_or(block);
        ours.ordered(ours.operands().iter().map(value))
            == theirs.ordered(theirs.operands().iter().copied())
            && ours
                .successors()
                .iter()
                .map(block)
                .eq(theirs.successors().iter().copied())
    }
}
