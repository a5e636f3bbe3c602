//! Pieces of syntax that the loops and conditionals of several dialects share.

pub(crate) use crate::support::add_segments;
use ods_runtime::prelude::*;
use ods_runtime::{Argument, RegionStyle, Result};

/// `(%argument = %initial, ...)`
#[derive(Default)]
pub(crate) struct Assignments {
    arguments: Vec<Argument>,
    pub(crate) initial: Vec<UnresolvedOperand>,
}

impl Assignments {
    pub(crate) fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        if !parser.at_literal("(") {
            return Err(parser.error("expected '('"));
        }
        let mut list = Self::default();
        parser.delimited("(", ")", |parser| {
            list.arguments.push(parser.argument_of_type(Type::NONE)?);
            parser.literal("=")?;
            list.initial.push(parser.operand()?);
            if parser.at_literal(",") || parser.at_literal(")") {
                Ok(())
            } else {
                Err(parser.missing("expected ',' or ')'"))
            }
        })?;
        Ok(list)
    }

    /// Reads the list and `-> (i32, f32)`, whose types it appends to `types`.
    pub(crate) fn parse_with_types(
        parser: &mut AsmParser<'_>,
        types: &mut Vec<Type>,
    ) -> Result<Self> {
        let list = Self::parse(parser)?;
        if !parser.at_literal("->") {
            parser.literal("->")?;
        }
        parser.optional_arrow_types(types).map(|()| list)
    }

    /// The arguments, with their types, which the text gives later.
    pub(crate) fn arguments(&self, types: &[Type]) -> impl Iterator<Item = Argument> {
        self.arguments
            .iter()
            .zip(types)
            .map(|(&(mut argument), &ty)| {
                argument.ty = ty;
                argument
            })
    }

    /// Writes `prefix` and the list, unless that is empty.
    pub(crate) fn print(
        printer: &mut AsmPrinter<'_>,
        prefix: &str,
        arguments: &[Value],
        initial: &[Value],
    ) {
        if initial.is_empty() {
            return;
        }
        printer.write(prefix);
        printer.write("(");
        printer.separated(
            arguments.iter().zip(initial),
            |printer, (&argument, &initial)| {
                printer.operand(argument);
                printer.write(" = ");
                printer.operand(initial);
            },
        );
        printer.write(")");
    }
}

/// Reads `(%i, %j)`.
pub(crate) fn parse_induction_variables(parser: &mut AsmParser<'_>) -> Result<Vec<Argument>> {
    let mut variables = Vec::new();
    parser.delimited_in("(", ")", " in argument list", |parser| {
        variables.push(parser.argument_of_type(Type::INDEX)?);
        Ok(())
    })?;
    Ok(variables)
}

/// Resolves operands of type `index` into the op's.
pub(crate) fn add_indices(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    operands: &[UnresolvedOperand],
) -> Result<()> {
    for &operand in operands {
        state.operands.push(parser.resolve(operand, Type::INDEX)?);
    }
    Ok(())
}

/// Reads a region into the op's, and ends it with an `O` if the text has no terminator.
pub(crate) fn parse_body<O: OpDef>(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    arguments: &[Argument],
) -> Result<()> {
    let body = parser.region_with_arguments(arguments)?;
    parser.ensure_terminator::<O>(body);
    state.regions.push(body);
    Ok(())
}

/// Writes a space and a region whose arguments the op has written.
pub(crate) fn print_body(printer: &mut AsmPrinter<'_>, body: Region, with_bare_terminator: bool) {
    let style = RegionStyle::new().without_entry_arguments();
    printer.write(" ");
    printer.region_with(
        body,
        if with_bare_terminator {
            style
        } else {
            style.without_bare_terminator()
        },
    );
}

/// Writes `prefix` and `(%a, %b)`.
pub(crate) fn print_tuple(printer: &mut AsmPrinter<'_>, prefix: &str, values: &[Value]) {
    printer.write(prefix);
    printer.write("(");
    printer.operands(values);
    printer.write(")");
}

/// Writes ` -> (i32, f32)` if there are results. Even one has parentheses.
pub(crate) fn print_result_tuple(printer: &mut AsmPrinter<'_>, results: &[Value]) {
    if !results.is_empty() {
        printer.write(" -> (");
        printer.types_of(results);
        printer.write(")");
    }
}

/// Writes ` -> i32` or ` -> (i32, f32)` if there are results.
pub(crate) fn print_results(printer: &mut AsmPrinter<'_>, results: &[Value]) {
    if !results.is_empty() {
        printer.arrow_types(printer.ir().types_of(results));
    }
}
