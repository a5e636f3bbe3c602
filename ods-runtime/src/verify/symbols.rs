//! Symbol tables: unique names, and the ops that refer to them.

use foldhash::HashSet;

use crate::definition::Flags;
use crate::{Ir, OpId, OpRef, Result, Str, SymbolTables};

/// `named` has the table's symbols, in order. `symbols` is given if the table holds an op that refers to a symbol.
pub(super) fn verify_table(
    table: OpRef<'_>,
    named: &[(Str, OpId)],
    symbols: Option<&mut SymbolTables<'_>>,
) -> Result<()> {
    let &[region] = table.regions() else {
        return Err(table.error("Operations with a 'SymbolTable' must have exactly one region"));
    };
    if table.ir.blocks(region).len() != 1 {
        return Err(table.error("Operations with a 'SymbolTable' must have exactly one block"));
    }
    if named.len() > 1 {
        verify_unique_names(table.ir, named)?;
    }
    symbols.map_or(Ok(()), |symbols| verify_uses(table, symbols))
}

fn verify_unique_names(ir: &Ir, named: &[(Str, OpId)]) -> Result<()> {
    let mut seen = HashSet::with_capacity_and_hasher(named.len(), Default::default());
    for &(name, op) in named {
        if !seen.insert(name)
            && let Some(&(_, earlier)) = named.iter().find(|&&(other, _)| other == name)
        {
            let error = ir.op(op).plain_error(format_args!(
                "redefinition of symbol named '{}'",
                name.text(&ir.cx)
            ));
            let note = ir
                .op(earlier)
                .diagnostic("see existing symbol definition here");
            return Err(error.with_note(note));
        }
    }
    Ok(())
}

/// Takes the last region first, as MLIR does, and leaves nested tables to themselves.
fn verify_uses(table: OpRef<'_>, symbols: &mut SymbolTables<'_>) -> Result<()> {
    let ir = table.ir;
    let mut regions = table.regions().to_vec();
    while let Some(region) = regions.pop() {
        for op in ir
            .blocks(region)
            .iter()
            .flat_map(|&block| ir.ops(block))
            .map(|op| ir.op(op))
        {
            if let Some(verify) = op.info.spec.verify_symbol_uses {
                verify(op, symbols).map_err(|error| op.locate(error))?;
            }
            if !op.info.flags.has(Flags::SYMBOL_TABLE) {
                regions.extend(op.regions());
            }
        }
    }
    Ok(())
}
