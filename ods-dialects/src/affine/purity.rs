//! Whether an op gives the same results wherever it runs, so that it makes symbols of symbols.

use ods_runtime::prelude::*;

use super::{For, If, Parallel};
use crate::arith::{CeilDivSI, CeilDivUI, DivSI, DivUI, FloorDivSI, RemSI, RemUI};
use crate::support::constant_integer;

/// Whether `op` and the ops in it have no effect, always end and have no undefined behaviour.
pub(super) fn is_pure(op: OpRef<'_>) -> bool {
    let ir = op.ir();
    op.has_trait::<Pure>()
        || ir
            .walk(op.id())
            .all(|inner| is_pure_but_for_body(ir.op(inner)))
}

fn is_pure_but_for_body(op: OpRef<'_>) -> bool {
    let constant = |index: usize| constant_integer(op.ir(), *op.operands().get(index)?);
    if op.has_trait::<Pure>() || op.is::<If>() || op.is::<Parallel>() {
        true
    } else if op.is::<FloorDivSI>() || op.is::<RemSI>() || op.is::<RemUI>() {
        // MLIR counts these as pure whatever they divide by.
        true
    } else if op.is::<DivUI>() || op.is::<CeilDivUI>() {
        constant(1).is_some_and(|divisor| divisor != 0)
    } else if op.is::<DivSI>() || op.is::<CeilDivSI>() {
        constant(1).is_some_and(|divisor| divisor != 0 && divisor != -1)
    } else if let Some(op) = op.view::<For>() {
        // A counter with a larger step may wrap round, and never reach its bound.
        op.step() == 1
    } else {
        // The `scf` dialect may be left out of the build.
        match &*op.name() {
            "scf.if" => true,
            "scf.for" => constant(2) == Some(1),
            _ => false,
        }
    }
}
