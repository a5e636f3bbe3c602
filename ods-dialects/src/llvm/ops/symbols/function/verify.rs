//! What holds for a function and for its body as a whole.

use foldhash::HashSet;

use super::Func;
use crate::function::verify::verify_signature;
use crate::llvm::ops::symbols::verify_comdat;
use crate::llvm::prelude::*;
use crate::llvm::{BlockTag, LandingPad, Resume};
use crate::support::entry_arguments;

impl Verify for Func {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let entry = op.ir().entry_block(op.body());
        if let Some(signature) = Signature::of(op.context(), op.function_type()) {
            verify_signature(
                *op,
                signature.params.iter(),
                signature.result.iter().len(),
                entry,
            )?;
        }
        require(
            *op,
            op.linkage() != Linkage::Common,
            "functions cannot have 'common' linkage",
        )?;
        if entry.is_none() {
            let is_external = matches!(op.linkage(), Linkage::External | Linkage::ExternWeak);
            return require(
                *op,
                is_external,
                "external functions must have 'external' or 'extern_weak' linkage",
            );
        }
        ensure(
            *op,
            !(op.no_inline() && op.always_inline()),
            "no_inline and always_inline attributes are incompatible",
        )?;
        require(
            *op,
            op.no_inline() || !op.optimize_none(),
            "with optimize_none must also be no_inline",
        )?;
        verify_body(*op)
    }
}

/// All exceptions are of one type, and no two blocks have one tag.
fn verify_body(function: OpRef<'_>) -> Result<()> {
    let ir = function.ir();
    let mut exception = None;
    let mut is_consistent = |values: &[Value]| {
        ir.types_of(values)
            .all(|ty| *exception.get_or_insert(ty) == ty)
    };
    let mut tags = HashSet::default();
    for op in ir.walk(function.id()).map(|op| ir.op(op)) {
        if op.is::<LandingPad>() {
            let complaint =
                "'llvm.landingpad' should have a consistent result type inside a function";
            ensure(function, is_consistent(op.results()), complaint)?;
        } else if op.is::<Resume>() {
            let complaint = "'llvm.resume' should have a consistent input type inside a function";
            ensure(function, is_consistent(op.operands()), complaint)?;
        } else if let Some(tag) = op.view::<BlockTag>().map(|op| op.tag())
            && !tags.insert(tag)
        {
            return Err(op.plain_error(format_args!(
                "duplicate block tag '{tag}' in the same function: "
            )));
        }
    }
    Ok(())
}

impl VerifyRegions for Func {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let mut types = op.ir().types_of(entry_arguments(op.ir(), op.body()));
        match types.position(|ty| !is_compatible_in(op.ir(), ty)) {
            Some(index) => Err(op.error(format_args!(
                "entry block argument #{index} is not of LLVM type"
            ))),
            None => Ok(()),
        }
    }
}

impl VerifySymbolUses for Func {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        verify_comdat(*op, op.comdat(), symbols)
    }
}
