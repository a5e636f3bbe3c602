//! The pass before printing, which finds the values that get aliases and the order that numbers them.

use crate::handles::MAY_HAVE_ALIAS;
use crate::ir::{Owner, Parent, ValueData};
use crate::print::builtin::Needed;
use crate::{AsmPrinter, Attribute, Ir, OpId, OpRef};

/// What the search has to do with an op.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visit {
    Needless,
    /// The op, or one in it, has a type or an attribute that may need an alias.
    Needed,
    /// The search has found that the op has its custom form, which need not be worked out again.
    FoundCustom,
}

impl<'a> AsmPrinter<'a> {
    /// Gives what it has learnt of each op, by index.
    pub(super) fn collect_aliases(&mut self, root: OpRef<'a>) -> Vec<Visit> {
        if self.options.local_scope || !self.options.debug_info && !self.cx.may_have_aliases() {
            return Vec::new();
        }
        self.ops.visits = aliased_ops(root.ir);
        let locations = if self.options.debug_info {
            root.ir.ops.len()
        } else {
            0
        };
        self.begin_collecting_aliases(locations);
        self.operation(root);
        self.finish_collecting_aliases();
        self.out.clear();
        self.open_ends.clear();
        std::mem::take(&mut self.ops.visits)
    }

    /// What [`operation`](Self::operation) does in the search, which is nothing for most ops.
    #[inline]
    pub(super) fn visit_op(&mut self, op: OpRef<'a>) {
        if !self.out.is_empty() {
            // This drops the dry run's text, and so there is always room.
            self.flush();
        }
        let has_locations = self.options.debug_info;
        if self.ops.visits[op.id.index()] != Visit::Needless
            || has_locations && op.data.has_regions()
        {
            self.operation(op);
        } else if has_locations {
            self.visit_location(op.location(), Needed::Late);
            self.note_overflow(op);
        }
    }

    /// Runs the op's printer for the order in which it meets types and attributes.
    pub(super) fn visit_aliases(&mut self, op: OpRef<'a>) {
        if self.options.debug_info {
            self.visit_location(op.location(), Needed::Late);
        }
        let index = op.id.index();
        if self.ops.visits[index] != Visit::Needless
            || self.options.debug_info && op.data.has_regions()
        {
            match self.custom_printer(op) {
                Some(print) => {
                    self.ops.visits[index] = Visit::FoundCustom;
                    print(self, op);
                }
                None => self.visit_generic_op(op),
            }
        }
    }
}

/// By op: whether the search must visit it.
fn aliased_ops(ir: &Ir) -> Vec<Visit> {
    // A dialect's hook may name any value. Without one, a flag in each handle tells.
    if ir.cx.has_alias_hooks() {
        return vec![Visit::Needed; ir.ops.len()];
    }
    let mut aliased = vec![Visit::Needless; ir.ops.len()];
    let mut mark = |op: OpId| {
        let mut next = Some(op);
        while let Some(op) = next.filter(|op| aliased[op.index()] == Visit::Needless) {
            aliased[op.index()] = Visit::Needed;
            next = ir.ops[op.index()]
                .parent
                .get()
                .and_then(|block| ir.parent_op(ir.parent_region(block)?));
        }
    };
    let is_aliased = |value: &ValueData| value.ty.0.get() & MAY_HAVE_ALIAS != 0;
    let mut has_aliased_values = false;
    for value in ir.values.iter().filter(|value| is_aliased(value)) {
        has_aliased_values = true;
        match value.owner {
            Owner::Op(op) => mark(op),
            Owner::Block(block, _) => ir
                .parent_region(block)
                .and_then(|region| ir.parent_op(region))
                .into_iter()
                .for_each(&mut mark),
            Owner::Pending | Owner::Erased => {}
        }
    }
    // To join all the handles takes no branch for each.
    let bits = |attribute: Option<Attribute>| attribute.map_or(0, |attribute| attribute.0.get());
    for (index, data) in ir.ops.iter().enumerate() {
        if data.parent == Parent::Erased {
            continue;
        }
        let op = OpRef::new(ir, OpId::new(ir.stamp, index), data);
        let has_aliased_operand = || {
            op.operands()
                .iter()
                .any(|value| is_aliased(&ir.values[value.index()]))
        };
        let joined = op
            .slots()
            .iter()
            .fold(bits(op.dictionary()), |all, &slot| all | bits(slot));
        if joined & MAY_HAVE_ALIAS != 0 || has_aliased_values && has_aliased_operand() {
            mark(op.id);
        }
    }
    aliased
}
