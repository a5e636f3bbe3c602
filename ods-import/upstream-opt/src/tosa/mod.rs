//! The syntax of `tosa`.

pub mod bare_enums;
mod control_flow;
pub mod variable;

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// Reads `(inputs) -> results`, and gives the op `operands` and its results. Returns the inputs.
fn parse_signature<'a>(
    parser: &mut AsmParser<'a>,
    operands: &[UnresolvedOperand],
    state: &mut OpState,
) -> Result<&'a [Type]> {
    let start = parser.position();
    let signature = parser.ty()?.as_function(parser.context());
    let (inputs, results) =
        signature.ok_or_else(|| parser.error_at(start, "expected function type"))?;
    parser.resolve_all(operands, inputs, start, &mut state.operands)?;
    state.results.extend(results);
    Ok(inputs)
}

fn print_signature(printer: &mut AsmPrinter<'_>, operands: &[Value], op: OpRef<'_>) {
    printer.function_type(op.ir().types_of(operands), op.ir().types_of(op.results()));
}
