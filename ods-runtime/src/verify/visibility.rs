//! Whether each operand may see its definition: dominance, and isolation from above.
//!
//! The verifier's one walk keeps, for each region around the current op, the block that it is in.
//! That settles each use in constant time. Faults are only recorded, as MLIR reports them last.

use crate::ir::{DominatorTrees, Owner};
use crate::{Block, Diagnostic, Ir, OpId, OpRef, Region, Value};

pub(super) struct Visibility<'a> {
    ir: &'a Ir,
    /// By region.
    cursors: Vec<Cursor>,
    /// By op: whether the walk has passed it.
    passed: Vec<bool>,
    dominators: DominatorTrees,
    scope: Scope,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The scope in which the region is open.
    scope: Option<OpId>,
    block: Option<Block>,
    is_graph: bool,
}

/// The inside of the root, or of an op that is isolated from above.
pub(super) struct Scope {
    op: OpId,
    captured: Option<Fault>,
    undominated: Option<Fault>,
}

#[derive(Clone, Copy)]
pub(super) struct Fault {
    user: OpId,
    operand: usize,
}

impl<'a> Visibility<'a> {
    pub(super) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            cursors: vec![Cursor::default(); ir.regions.len()],
            passed: vec![false; ir.ops.len()],
            dominators: DominatorTrees::default(),
            scope: Scope {
                op: ir.root,
                captured: None,
                undominated: None,
            },
        }
    }

    /// Returns the enclosing scope, for `end_scope`.
    pub(super) fn begin_scope(&mut self, op: OpId) -> Scope {
        std::mem::replace(
            &mut self.scope,
            Scope {
                op,
                captured: None,
                undominated: None,
            },
        )
    }

    /// Returns a use in the scope that its definition does not dominate.
    pub(super) fn end_scope(&mut self, outer: Scope) -> Option<Fault> {
        std::mem::replace(&mut self.scope, outer).undominated
    }

    /// The first use of a value from outside `op`, if `op` is the current scope.
    pub(super) fn capture_by(&self, op: OpId) -> Option<Fault> {
        self.scope.captured.filter(|_| self.scope.op == op)
    }

    pub(super) fn enter_region(&mut self, region: Region, blocks: &[Block], is_graph: bool) {
        self.cursors[region.index()] = Cursor {
            scope: Some(self.scope.op),
            block: None,
            is_graph,
        };
        if blocks.len() > 1 {
            self.dominators.compute(self.ir, region);
        }
    }

    pub(super) fn enter_block(&mut self, region: Region, block: Block) {
        self.cursors[region.index()].block = Some(block);
    }

    pub(super) fn leave_region(&mut self, region: Region) {
        self.cursors[region.index()].scope = None;
    }

    fn is_reachable(&self, block: Block) -> bool {
        self.ir
            .parent_region(block)
            .is_some_and(|region| self.ir.blocks(region).len() == 1)
            || self.dominators.is_reachable(block)
    }

    #[inline]
    pub(super) fn define_results(&mut self, op: OpId) {
        self.passed[op.index()] = true;
    }

    #[inline]
    pub(super) fn check_operands(&mut self, op: OpRef<'_>) {
        for (operand, &value) in op.operands().iter().enumerate() {
            if !self.is_visible(value, op.block()) {
                self.record(op, operand);
            }
        }
    }

    /// Whether an op of the block `user` may use `value`.
    #[inline]
    fn is_visible(&self, value: Value, user: Option<Block>) -> bool {
        let (block, defined) = match self.ir.values[value.index()].owner {
            Owner::Op(op) => (
                self.ir.ops[op.index()].parent.get(),
                self.passed[op.index()],
            ),
            Owner::Block(block, _) => (Some(block), true),
            Owner::Pending | Owner::Erased => return false,
        };
        let Some(block) = block else { return false };
        if defined && Some(block) == user {
            return true;
        }
        let Some(region) = self.ir.blocks[block.index()].parent.get() else {
            return false;
        };
        let cursor = self.cursors[region.index()];
        match cursor.block {
            _ if cursor.scope != Some(self.scope.op) => false,
            Some(current) if current != block => self.dominators.dominates(block, current),
            _ => defined || cursor.is_graph,
        }
    }

    #[cold]
    fn record(&mut self, user: OpRef<'_>, operand: usize) {
        let value = user.operands()[operand];
        let fault = Fault {
            user: user.id,
            operand,
        };
        // Dominance means nothing in a block that is never reached.
        let reachable = user.block().is_some_and(|block| self.is_reachable(block));
        let inside = self
            .ir
            .defining_block(value)
            .is_some_and(|block| self.ir.is_inside(block, self.scope.op));
        if !inside {
            self.scope.captured.get_or_insert(fault);
        } else if reachable && !self.is_outranked(fault) {
            self.scope.undominated = Some(fault);
        }
    }

    /// MLIR checks the ops directly in one op before those nested deeper, and then goes back to front.
    fn is_outranked(&self, later: Fault) -> bool {
        let parent = self
            .scope
            .undominated
            .and_then(|earlier| self.ir.op(earlier.user).parent());
        parent
            .zip(self.ir.op(later.user).block())
            .is_some_and(|(parent, block)| self.ir.is_inside(block, parent.id))
    }
}

impl Fault {
    pub(super) fn isolation_error(self, isolated: OpRef<'_>) -> Diagnostic {
        let error = isolated
            .ir
            .op(self.user)
            .error("using value defined outside the region");
        error.with_note(isolated.diagnostic("required by region isolation constraints"))
    }

    pub(super) fn dominance_error(self, ir: &Ir) -> Diagnostic {
        let user = ir.op(self.user);
        let error = user.plain_error(format_args!(
            "operand #{} does not dominate this use",
            self.operand
        ));
        match definition_note(user, user.operands()[self.operand]) {
            Some(note) => error.with_note(note),
            None => error,
        }
    }
}

fn definition_note(user: OpRef<'_>, value: Value) -> Option<Diagnostic> {
    let ir = user.ir;
    let block = ir.defining_block(value)?;
    let defined_in = ir.parent_region(block)?;
    let used_in = user.region()?;
    let encloses = |outer, inner| {
        ir.enclosing_regions(Some(inner))
            .any(|region| region == outer)
    };
    let (verb, place) = match () {
        () if user.block() == Some(block) => ("", "in the same block"),
        () if defined_in == used_in => ("", "in the same region"),
        () if encloses(defined_in, used_in) => ("", "in a parent region"),
        () if encloses(used_in, defined_in) => ("", "in a child region"),
        () => ("is ", "neither in a parent nor in a child region"),
    };
    Some(match ir.defining_op(value) {
        Some(op) => ir
            .op(op)
            .diagnostic(format_args!("operand defined here (op {verb}{place})")),
        None => {
            let index = ir
                .blocks(defined_in)
                .iter()
                .position(|&other| other == block)?;
            let owner = ir.op(ir.parent_op(defined_in)?);
            owner.diagnostic(format_args!(
                "operand defined as a block argument (block #{index} {place})"
            ))
        }
    })
}
