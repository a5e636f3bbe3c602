//! Computes what does not depend on a kernel's arguments, and removes what is repeated or unused.

use std::collections::HashMap;

use ods_runtime::prelude::*;
use ods_runtime::{Dominance, Result, Severity};

use crate::dialect::{Constant, Pointwise, Scale};

pub fn fold(ir: &mut Ir, reports: &mut Vec<Diagnostic>) -> Result<()> {
    ir.walk_mut(ir.root(), |ir, op| {
        merge_scales(ir, op, reports)?;
        fold_pointwise(ir, op)
    })?;
    remove_repeats(ir)?;
    remove_unused(ir)
}

/// Scales once where the program scales twice. That may round differently, so it says so.
fn merge_scales(ir: &mut Ir, op: OpId, reports: &mut Vec<Diagnostic>) -> Result<()> {
    let outer = ir.cast::<Scale>(op);
    let Some(inner) = outer.and_then(|outer| ir.cast::<Scale>(ir.defining_op(outer.input)?)) else {
        return Ok(());
    };
    let remark = ir.op(op).diagnostic("merged two factors");
    let note = ir.op(inner.id()).diagnostic("the first is here");
    reports.push(remark.with_severity(Severity::Remark).with_note(note));
    ir.update(op, |outer: &mut Scale| {
        outer.input = inner.input;
        outer.factor *= inner.factor;
    })
}

fn fold_pointwise(ir: &mut Ir, op: OpId) -> Result<()> {
    let Some(pointwise) = ir.interface::<dyn Pointwise>(op) else {
        return Ok(());
    };
    let constant = |&value: &Value| ir.cast::<Constant>(ir.defining_op(value)?);
    let inputs: Option<Vec<_>> = ir.op(op).operands().iter().map(constant).collect();
    let Some(inputs) = inputs else {
        return Ok(());
    };
    let element = |index: usize| {
        let arguments: Vec<_> = inputs.iter().map(|input| input.elements[index]).collect();
        pointwise.apply(&arguments)
    };
    let folded = Constant::build((0..inputs[0].elements.len()).map(element))
        .location(ir.op(op).location())
        .insert(ir, At::Before(op))?;
    ir.replace(op, &[folded.result])
}

fn remove_repeats(ir: &mut Ir) -> Result<()> {
    let dominance = Dominance::new(ir, ir.root());
    let mut seen: HashMap<u64, Vec<OpId>> = HashMap::new();
    ir.walk_mut(ir.root(), |ir, id| {
        let op = ir.op(id);
        if !op.has_trait::<Pure>() {
            return Ok(());
        }
        let alike = seen.entry(op.equivalence_hash()).or_default();
        let can_serve =
            |&&other: &&OpId| op.is_equivalent(other) && dominance.op_dominates(other, id);
        let Some(&earlier) = alike.iter().find(can_serve) else {
            alike.push(id);
            return Ok(());
        };
        let results = ir.op(earlier).results().to_vec();
        ir.replace(id, &results)
    })
}

fn remove_unused(ir: &mut Ir) -> Result<()> {
    // Users come before their definitions here, so a chain of dead ops goes in one pass.
    let ops: Vec<_> = ir.walk(ir.root()).collect();
    for op in ops.into_iter().rev() {
        let is_unused = |&result: &Value| ir.uses(result).next().is_none();
        if ir.op(op).has_trait::<Pure>() && ir.op(op).results().iter().all(is_unused) {
            ir.erase(op)?;
        }
    }
    Ok(())
}
