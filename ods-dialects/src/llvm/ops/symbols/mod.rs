//! What a module defines, and the ops that take the addresses of those things.

mod address;
mod alias;
mod function;
mod global;
mod keywords;
mod module;

pub use address::*;
pub use alias::*;
pub use function::*;
pub use global::*;
pub use module::*;

use crate::llvm::prelude::*;

/// Whether `op` may be translated to a module of LLVM's.
fn is_module(op: OpRef<'_>) -> bool {
    op.has_trait::<SymbolTable>() && op.has_trait::<IsolatedFromAbove>()
}

fn verify_in_module(op: OpRef<'_>) -> Result<()> {
    require(
        op,
        op.parent().is_none_or(is_module),
        "must appear at the module level",
    )
}

fn module_of(op: OpRef<'_>) -> Option<OpId> {
    op.ancestors().find(|&op| is_module(op)).map(OpRef::id)
}

/// The op called `name` in the module around `op`, whatever other tables are between them.
fn lookup<'a>(op: OpRef<'_>, name: Str, symbols: &mut SymbolTables<'a>) -> Option<OpRef<'a>> {
    symbols.lookup(module_of(op)?, name)
}

fn verify_comdat(
    op: OpRef<'_>,
    comdat: Option<Attribute>,
    symbols: &mut SymbolTables<'_>,
) -> Result<()> {
    let mut is_selector = |name| {
        symbols
            .resolve(op.id(), name)
            .is_some_and(|op| op.is::<ComdatSelector>())
    };
    ensure(
        op,
        comdat.is_none_or(&mut is_selector),
        "expected comdat symbol",
    )
}
