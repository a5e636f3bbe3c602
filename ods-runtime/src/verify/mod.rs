//! The verifier. It walks the IR in MLIR's order, so that of several faults it reports the same one.

mod constraints;
mod counts;
mod dialect_attributes;
mod loaded;
mod op;
mod parallel;
mod relations;
mod signatures;
mod symbols;
mod types;
mod visibility;

use std::cell::Cell;

use dialect_attributes::Checkers;
use signatures::Signatures;
use smallvec::SmallVec;
use visibility::Visibility;

use crate::definition::Flags;

use crate::limits::MAX_NESTING;
use crate::{Block, Diagnostic, Ir, OpId, OpRef, Region, Result, Str, SymbolTables, Type};

impl Ir {
    /// Checks every op against its definition, and terminators, isolation, dominance, symbols and
    /// the rules of builtin types.
    ///
    /// # Errors
    /// The first fault. Sibling ops that are isolated from above each report their own.
    pub fn verify(&self) -> Result<()> {
        if self.valid.get().is_none() {
            let workers = self.cx.threading().workers_for(self.ops.len());
            crate::threads::with_stack_for(&self.cx, self.ops.len(), || {
                let _running = Running::start();
                Verifier::new(self, workers).isolated(self.op(self.root))?;
                self.verify_types()
            })
            .map_err(|errors| errors.truncated(self.max_errors))?;
            self.valid.get_or_init(|| ());
        }
        Ok(())
    }

    /// Whether custom printers can rely on the IR. A hook that prints an op must not verify again.
    pub(crate) fn is_printable(&self) -> bool {
        !self.is_being_verified() && self.verify().is_ok()
    }

    /// Whether the caller is a hook of the verifier, and the outcome is still open.
    pub(crate) fn is_being_verified(&self) -> bool {
        self.valid.get().is_none() && RUNNING.get() > 0
    }
}

impl OpRef<'_> {
    /// Whether custom printers can rely on this op and all in it. The rest of the IR is not walked.
    pub(crate) fn is_printable(self) -> bool {
        let ir = self.ir;
        let around: Vec<OpRef<'_>> = self.ancestors().collect();
        if ir.valid.get().is_some() && around.last().is_some_and(|top| top.id == ir.root) {
            return true;
        }
        let _running = Running::start();
        let mut verifier = Verifier::without_visibility(ir);
        verifier.depth = around.len() as u32 - 1;
        // An op's checks may rely on those of the ops around it having passed.
        let mut outer_first = around[1..].iter().rev();
        outer_first.all(|op| op.verify_before_regions(&mut verifier.signatures).is_ok())
            && verifier.op(self).is_ok()
    }
}

thread_local! {
    static RUNNING: Cell<u32> = const { Cell::new(0) };
}

/// Marks this thread as verifying.
struct Running;

impl Running {
    fn start() -> Self {
        RUNNING.set(RUNNING.get() + 1);
        Self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        RUNNING.set(RUNNING.get() - 1);
    }
}

struct Verifier<'a> {
    ir: &'a Ir,
    /// Absent where one op is checked, since its tables are as large as the IR.
    visibility: Option<Visibility<'a>>,
    symbols: SymbolTables<'a>,
    /// Isolated ops wait here until their parent's other contents are checked.
    deferred: Vec<OpId>,
    /// The ops with a name that have been met in each symbol table around the current op.
    named: Vec<(Str, OpId)>,
    /// Whether the innermost symbol table holds an op that refers to symbols.
    has_symbol_users: bool,
    inferred: Vec<Type>,
    depth: u32,
    failures: usize,
    signatures: Signatures,
    checkers: Checkers,
    /// How many threads may share the next list of isolated ops.
    workers: usize,
}

impl<'a> Verifier<'a> {
    fn new(ir: &'a Ir, workers: usize) -> Self {
        Self {
            visibility: Some(Visibility::new(ir)),
            signatures: Signatures::new(ir.ops.len()),
            workers,
            ..Self::without_visibility(ir)
        }
    }

    fn without_visibility(ir: &'a Ir) -> Self {
        Self {
            ir,
            visibility: None,
            symbols: SymbolTables::new(ir),
            deferred: Vec::new(),
            named: Vec::new(),
            has_symbol_users: false,
            inferred: Vec::new(),
            depth: 0,
            failures: 0,
            signatures: Signatures::new(1),
            checkers: Checkers::of(&ir.cx),
            workers: 1,
        }
    }

    /// Checks the root, or an op that is isolated from above. Dominance comes last.
    fn isolated(&mut self, op: OpRef<'a>) -> Result<()> {
        let Some(outer) = self.visibility.as_mut().map(|seen| seen.begin_scope(op.id)) else {
            return self.op(op);
        };
        let result = self.op(op);
        let undominated = self
            .visibility
            .as_mut()
            .and_then(|seen| seen.end_scope(outer));
        result
            .and_then(|()| undominated.map_or(Ok(()), |fault| Err(fault.dominance_error(self.ir))))
    }

    #[inline]
    fn op(&mut self, op: OpRef<'a>) -> Result<()> {
        self.checkers.verify(op)?;
        op.verify_before_regions(&mut self.signatures)?;
        self.has_symbol_users |= op.info.spec.verify_symbol_uses.is_some();
        if op.data.has_regions() || op.info.flags.has(Flags::SYMBOL_TABLE) {
            self.contents(op)?;
        }
        op.verify_after_regions(&mut self.inferred)
    }

    #[inline(never)]
    fn contents(&mut self, op: OpRef<'a>) -> Result<()> {
        let first_named = self.named.len();
        let result = self.check_contents(op, first_named);
        self.named.truncate(first_named);
        result
    }

    fn check_contents(&mut self, op: OpRef<'a>, first_named: usize) -> Result<()> {
        if self.depth > MAX_NESTING {
            return Err(op.diagnostic(format_args!(
                "nesting is deeper than the limit of {MAX_NESTING} levels"
            )));
        }
        let is_table = op.info.flags.has(Flags::SYMBOL_TABLE);
        let outer_users = is_table.then(|| std::mem::take(&mut self.has_symbol_users));
        self.depth += 1;
        let result = crate::threads::with_stack(self.depth, || self.regions(op));
        self.depth -= 1;
        let users = outer_users.map(|outer| std::mem::replace(&mut self.has_symbol_users, outer));
        result.map_err(|no_stack| op.diagnostic(no_stack))??;
        if let Some(fault) = self
            .visibility
            .as_ref()
            .and_then(|seen| seen.capture_by(op.id))
        {
            return Err(fault.isolation_error(op));
        }
        match users {
            Some(has_users) => symbols::verify_table(
                op,
                &self.named[first_named..],
                has_users.then_some(&mut self.symbols),
            ),
            None => Ok(()),
        }
    }

    fn regions(&mut self, op: OpRef<'a>) -> Result<()> {
        for (index, &region) in op.regions().iter().enumerate() {
            self.region_shape(op, index, region)?;
        }
        let first_deferred = self.deferred.len();
        let result = op
            .regions()
            .iter()
            .enumerate()
            .try_for_each(|(index, &region)| self.region(op, index, region));
        let result = result.and_then(|()| self.deferred_ops(first_deferred));
        self.deferred.truncate(first_deferred);
        result
    }

    fn region_shape(&self, op: OpRef<'a>, index: usize, region: Region) -> Result<()> {
        let blocks = self.ir.blocks(region);
        if blocks.len() > 1 && op.info.has_graph_region(index) {
            return Err(op.error(format_args!(
                "expects graph region #{index} to have 0 or 1 blocks"
            )));
        }
        let jumps_to_entry = |&block: &Block| self.ir.successors(block).contains(&blocks[0]);
        if blocks.iter().any(jumps_to_entry) {
            return Err(op.diagnostic("entry block of region may not have predecessors"));
        }
        Ok(())
    }

    fn region(&mut self, owner: OpRef<'a>, index: usize, region: Region) -> Result<()> {
        let blocks = self.ir.blocks(region);
        let needs_terminators = blocks.len() > 1 || !owner.info.may_have(Flags::NO_TERMINATOR);
        self.track(|seen| seen.enter_region(region, blocks, owner.is_graph_region(index)));
        for &block in blocks {
            self.track(|seen| seen.enter_block(region, block));
            // MLIR looks for a jump in the middle of a block before it checks any op there.
            self.block(owner, block)
                .map_err(|error| self.early_jump_in(block).unwrap_or(error))?;
            self.block_end(owner, region, block, needs_terminators)?;
        }
        self.track(|seen| seen.leave_region(region));
        Ok(())
    }

    #[inline]
    fn track(&mut self, step: impl FnOnce(&mut Visibility<'a>)) {
        if let Some(visibility) = &mut self.visibility {
            step(visibility);
        }
    }

    fn block(&mut self, owner: OpRef<'a>, block: Block) -> Result<()> {
        let ir = self.ir;
        let is_table = owner.info.flags.has(Flags::SYMBOL_TABLE);
        for op in ir.ops(block).map(|op| ir.op(op)) {
            if let Some(error) = early_jump(op) {
                return Err(error);
            }
            self.track(|seen| seen.check_operands(op));
            if is_table && let Some(name) = op.symbol_name() {
                self.named.push((name, op.id));
            }
            if op.info.flags.has(Flags::ISOLATED) && op.data.has_regions() {
                self.deferred.push(op.id);
            } else {
                self.op(op)?;
            }
            self.track(|seen| seen.define_results(op.id));
        }
        Ok(())
    }

    #[cold]
    fn early_jump_in(&self, block: Block) -> Option<Diagnostic> {
        self.ir.ops(block).find_map(|op| early_jump(self.ir.op(op)))
    }

    fn block_end(
        &self,
        owner: OpRef<'a>,
        region: Region,
        block: Block,
        needs_terminator: bool,
    ) -> Result<()> {
        let Some(last) = self.ir.last_op(block).map(|op| self.ir.op(op)) else {
            return if needs_terminator {
                Err(owner.diagnostic("empty block: expect at least a terminator"))
            } else {
                Ok(())
            };
        };
        if last
            .successors()
            .iter()
            .any(|&target| self.ir.parent_region(target) != Some(region))
        {
            return Err(last.error("branching to block of a different region"));
        }
        if needs_terminator && !last.info.may_have(Flags::TERMINATOR) {
            return Err(last.plain_error(format_args!(
                "block with no terminator, has {}",
                last.excerpt()
            )));
        }
        Ok(())
    }

    fn deferred_ops(&mut self, first: usize) -> Result<()> {
        if first == self.deferred.len() {
            return Ok(());
        }
        let ops = SmallVec::<[OpId; 8]>::from_slice(&self.deferred[first..]);
        self.isolated_ops(&ops)
            .into_iter()
            .reduce(Diagnostic::followed_by)
            .map_or(Ok(()), Err)
    }
}

#[inline]
fn early_jump(op: OpRef<'_>) -> Option<Diagnostic> {
    (op.data.has_successors() && op.ir.neighbors(op.id).next.is_some())
        .then(|| op.plain_error("operation with block successors must terminate its parent block"))
}
