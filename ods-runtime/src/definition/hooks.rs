//! The traits that an op's keys ask for. Each gets a [`View`] of the op.

use crate::{
    AsmParser, AsmPrinter, Context, Names, OpDef, OpRef, OpState, Region, Result, SymbolTables,
    Type, View,
};

/// Checks what the declaration cannot say. The key is `verify`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `verify` but no `Verify` impl",
    note = "write `impl Verify for {Self} {{ fn verify(op: View<'_, Self>) -> Result<(), Diagnostic> {{ ... }} }}`",
    note = "or, if you implemented another hook, write that hook's key in place of `verify`"
)]
pub trait Verify: OpDef {
    /// Runs after the op's constraints and traits, and before the ops nested in it are checked.
    fn verify(op: View<'_, Self>) -> Result<()>;
}

/// Checks an op against its contents. The key is `verify_regions`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `verify_regions` but no `VerifyRegions` impl",
    note = "write `impl VerifyRegions for {Self} {{ fn verify_regions(op: View<'_, Self>) -> Result<(), Diagnostic> {{ ... }} }}`",
    note = "or, if you implemented another hook, write that hook's key in place of `verify_regions`"
)]
pub trait VerifyRegions: OpDef {
    /// Runs after the ops nested in `op` are found valid.
    fn verify_regions(op: View<'_, Self>) -> Result<()>;
}

/// Checks the symbols that an op refers to. The key is `verify_symbol_uses`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `verify_symbol_uses` but no `VerifySymbolUses` impl",
    note = "write `impl VerifySymbolUses for {Self} {{ fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<(), Diagnostic> {{ ... }} }}`",
    note = "or, if you implemented another hook, write that hook's key in place of `verify_symbol_uses`"
)]
pub trait VerifySymbolUses: OpDef {
    /// Runs after all ops of the enclosing symbol table are found valid.
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()>;
}

/// Computes an op's result types. The key is `infer_types`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `infer_types` but no `InferTypes` impl",
    note = "write `impl InferTypes for {Self} {{ fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<(), Diagnostic> {{ ... }} }}`"
)]
pub trait InferTypes: OpDef {
    /// Pushes the type of each result, from the operands, attributes and regions.
    ///
    /// The parser and the builder call this before the op has results, so it must not read them,
    /// and before the operand types are checked, so it must not rely on their constraints.
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()>;

    /// Whether an op may have the result types `actual` where `inferred` are computed.
    fn are_compatible(_cx: &Context, inferred: &[Type], actual: &[Type]) -> bool {
        inferred == actual
    }
}

/// Names an op's results in the custom form. The key is `result_names`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `result_names` but no `ResultNames` impl",
    note = "write `impl ResultNames for {Self} {{ fn result_names(op: View<'_, Self>, names: &mut Names) {{ ... }} }}`",
    note = "or, if you implemented another hook, write that hook's key in place of `result_names`"
)]
pub trait ResultNames: OpDef {
    /// Calls [`Names::set`] for the results that get a name.
    fn result_names(op: View<'_, Self>, names: &mut Names);
}

/// Names the block arguments of an op's regions in the custom form. The key is `block_arg_names`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `block_arg_names` but no `BlockArgNames` impl",
    note = "write `impl BlockArgNames for {Self} {{ fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names) {{ ... }} }}`",
    note = "or, if you implemented another hook, write that hook's key in place of `block_arg_names`"
)]
pub trait BlockArgNames: OpDef {
    /// Calls [`Names::set`] for the arguments in `region` that get a name, and [`Names::set_block`]
    /// for its blocks that do.
    fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names);
}

/// A hand-written custom form, in place of a format. The key is `custom_syntax`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `custom_syntax` but no `CustomSyntax` impl",
    note = "write `impl CustomSyntax for {Self}` with `fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<(), Diagnostic>` and `fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>)`"
)]
pub trait CustomSyntax: OpDef {
    /// Reads what follows the op's name into `state`.
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()>;

    /// Writes what follows the op's name, its leading space included. `op` is valid.
    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>);

    /// Whether [`print`](Self::print) loses nothing of `op`. If it would, the generic form is used.
    fn prints_faithfully(_op: View<'_, Self>) -> bool {
        true
    }
}

/// A hand-written custom form for many ops. Each names the type that has it: `syntax = Binary`.
///
/// [`AsmParser::op_name`] and [`OpRef::name`] say which op is at hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is named in the key `syntax` but has no `SharedSyntax` impl",
    note = "write `impl ods_runtime::SharedSyntax for {Self}` with `fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<(), Diagnostic>` and `fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>)`"
)]
pub trait SharedSyntax {
    /// Reads what follows the op's name into `state`.
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()>;

    /// Writes what follows the op's name, its leading space included. `op` is valid.
    fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>);

    /// Whether [`print`](Self::print) loses nothing of `op`. If it would, the generic form is used.
    fn prints_faithfully(_op: OpRef<'_>) -> bool {
        true
    }
}
