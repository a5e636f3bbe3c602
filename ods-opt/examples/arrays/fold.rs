//! Computes what does not depend on a kernel's arguments.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::dialect::{Constant, Pointwise};

pub fn fold(ir: &mut Ir) -> Result<()> {
    ir.walk_mut(ir.root(), fold_pointwise)?;
    // Users come before their definitions here, so a chain of dead ops goes in one pass.
    for op in ir.walk(ir.root()).collect::<Vec<_>>().into_iter().rev() {
        if ir.op(op).has_trait::<Pure>()
            && ir
                .op(op)
                .results()
                .iter()
                .all(|&result| ir.uses(result).next().is_none())
        {
            ir.erase(op)?;
        }
    }
    Ok(())
}

fn fold_pointwise(ir: &mut Ir, op: OpId) -> Result<()> {
    let Some(pointwise) = ir.interface::<dyn Pointwise>(op) else {
        return Ok(());
    };
    let constant = |&value: &Value| {
        Some(
            ir.cast::<Constant>(ir.defining_op(value)?)?
                .into_inner()
                .elements,
        )
    };
    let Some(inputs) = ir
        .op(op)
        .operands()
        .iter()
        .map(constant)
        .collect::<Option<Vec<_>>>()
    else {
        return Ok(());
    };
    let elements = (0..inputs[0].len())
        .map(|index| pointwise.apply(&inputs.iter().map(|input| input[index]).collect::<Vec<_>>()));
    let folded = Constant::build(elements).insert(ir, At::Before(op))?;
    ir.replace(op, &[folded.result])
}
