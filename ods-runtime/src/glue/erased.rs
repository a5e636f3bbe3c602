//! Each hook as the untyped function that an `OpSpec` holds.

use crate::definition::Inference;
use crate::{
    AsmParser, AsmPrinter, BlockArgNames, CustomSyntax, InferTypes, Names, OpRef, OpState, Region,
    Result, ResultNames, SymbolTables, Verify, VerifyRegions, VerifySymbolUses,
};

pub fn verify<O: Verify>(op: OpRef<'_>) -> Result<()> {
    O::verify(O::view(op))
}

pub fn verify_regions<O: VerifyRegions>(op: OpRef<'_>) -> Result<()> {
    O::verify_regions(O::view(op))
}

pub fn verify_symbol_uses<O: VerifySymbolUses>(
    op: OpRef<'_>,
    symbols: &mut SymbolTables<'_>,
) -> Result<()> {
    O::verify_symbol_uses(O::view(op), symbols)
}

pub const fn inference<O: InferTypes>() -> Inference {
    Inference {
        infer: |op, results| O::infer_types(O::view(op), results),
        compatible: O::are_compatible,
    }
}

pub fn result_names<O: ResultNames>(op: OpRef<'_>, names: &mut Names) {
    O::result_names(O::view(op), names);
}

pub fn block_arg_names<O: BlockArgNames>(op: OpRef<'_>, region: Region, names: &mut Names) {
    O::block_arg_names(O::view(op), region, names);
}

pub fn parse<O: CustomSyntax>(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    O::parse(parser, state)
}

pub fn print<O: CustomSyntax>(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
    O::print(printer, O::view(op));
}

pub fn prints_faithfully<O: CustomSyntax>(op: OpRef<'_>) -> bool {
    O::prints_faithfully(O::view(op))
}
