//! The pass before printing, which finds the values that get aliases and the order that numbers them.

use crate::ir::{Owner, Parent, ValueData};
use crate::print::builtin::Needed;
use crate::{AsmPrinter, Ir, OpId, OpRef};

impl<'a> AsmPrinter<'a> {
    pub(super) fn collect_aliases(&mut self, root: OpRef<'a>) {
        if self.options.local_scope || !self.options.debug_info && !self.cx.may_have_aliases() {
            return;
        }
        self.ops.aliased = aliased_ops(root.ir);
        self.begin_collecting_aliases();
        self.operation(root);
        self.finish_collecting_aliases();
        self.out.clear();
        self.open_ends.clear();
    }

    /// Runs the op's printer for the order in which it meets types and attributes.
    pub(super) fn visit_aliases(&mut self, op: OpRef<'a>) {
        if self.options.debug_info {
            self.visit_location(op.location(), Needed::Late);
        }
        if self.ops.aliased[op.id.index()] || self.options.debug_info && !op.regions().is_empty() {
            match self.custom_printer(op) {
                Some(print) => print(self, op),
                None => self.visit_generic_op(op),
            }
        }
    }
}

/// By op: whether it or anything in it has a type or attribute that may need an alias.
fn aliased_ops(ir: &Ir) -> Vec<bool> {
    let cx = &ir.cx;
    let mut aliased = vec![false; ir.ops.len()];
    let mut mark = |op: OpId| {
        let mut next = Some(op);
        while let Some(op) = next.filter(|op| !std::mem::replace(&mut aliased[op.index()], true)) {
            next = ir.ops[op.index()]
                .parent
                .get()
                .and_then(|block| ir.parent_op(ir.parent_region(block)?));
        }
    };
    let is_aliased = |value: &ValueData| value.ty.may_have_alias(cx);
    for value in ir.values.iter().filter(|value| is_aliased(value)) {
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
    for (index, _) in ir
        .ops
        .iter()
        .enumerate()
        .filter(|(_, data)| data.parent != Parent::Erased)
    {
        let op = ir.op(OpId::new(ir.stamp, index));
        if op
            .operands()
            .iter()
            .any(|value| is_aliased(&ir.values[value.index()]))
            || op
                .slots()
                .iter()
                .flatten()
                .any(|attribute| attribute.may_have_alias(cx))
            || op
                .dictionary()
                .is_some_and(|dictionary| dictionary.may_have_alias(cx))
        {
            mark(op.id);
        }
    }
    aliased
}
