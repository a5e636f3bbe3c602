//! `tosa.cond_if` and `tosa.while_loop`.

use ods_runtime::prelude::*;
use ods_runtime::{Argument, RegionStyle, Result};

use super::{parse_signature, print_signature};
use crate::generated::tosa::{IfOp, WhileOp};

/// `(%argument = %operand, ...)`, if that is next, as the arguments and the operands.
fn parse_bindings(
    parser: &mut AsmParser<'_>,
) -> Result<(Vec<UnresolvedOperand>, Vec<UnresolvedOperand>)> {
    let pairs = parser
        .at_literal("(")
        .then(|| parser.assignments())
        .transpose()?;
    Ok(pairs.into_iter().flatten().unzip())
}

fn entry_arguments<'a>(op: OpRef<'a>, region: Region) -> &'a [Value] {
    op.ir().arguments(op.ir().blocks(region)[0])
}

fn print_bindings(printer: &mut AsmPrinter<'_>, arguments: &[Value], operands: &[Value]) {
    if operands.is_empty() {
        return;
    }
    printer.write(" (");
    printer.separated(
        arguments.iter().zip(operands),
        |printer, (&argument, &operand)| {
            printer.operand(argument);
            printer.write(" = ");
            printer.operand(operand);
        },
    );
    printer.write(")");
}

fn binds_each(op: OpRef<'_>, region: Region, operands: &[Value]) -> bool {
    op.ir()
        .types_of(entry_arguments(op, region))
        .eq(op.ir().types_of(operands))
}

/// `tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<f32>) -> tensor<f32> { ... } else { ... }`
///
/// Each region declares its arguments again, so the names in the list only make it easier to read.
impl CustomSyntax for IfOp {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let condition = parser.operand()?;
        let (_, inputs) = parse_bindings(parser)?;
        parser.literal(":")?;
        let ty = parser.ty()?;
        state.operands.push(parser.resolve(condition, ty)?);
        if parser.at_literal("(") || !inputs.is_empty() {
            parse_signature(parser, &inputs, state)?;
        } else {
            parser.optional_arrow_types(&mut state.results)?;
        }
        state.regions.push(parser.region()?);
        let has_else = parser.optional_literal("else");
        state.regions.push(if has_else {
            parser.region()?
        } else {
            parser.empty_region()
        });
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.operand(op.condition());
        print_bindings(
            printer,
            entry_arguments(*op, op.then_graph()),
            op.input_list(),
        );
        printer.write(" : ");
        printer.type_of(op.condition());
        if op.input_list().is_empty() {
            printer.arrow_types(op.ir().types_of(op.output_list()));
        } else {
            printer.write(" ");
            print_signature(printer, op.input_list(), *op);
        }
        printer.write(" ");
        printer.region(op.then_graph());
        printer.write(" else ");
        printer.region(op.else_graph());
        printer.attr_dict(&[]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        entry_arguments(*op, op.then_graph()).len() >= op.input_list().len()
    }
}

/// `tosa.while_loop (%x = %a) : (tensor<f32>) -> tensor<f32> { ... } do { ... }`
impl CustomSyntax for WhileOp {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let (names, inputs) = parse_bindings(parser)?;
        parser.literal(":")?;
        let types = parse_signature(parser, &inputs, state)?;
        let arguments = names
            .into_iter()
            .zip(types)
            .map(|(name, &ty)| Argument::new(name, ty));
        state
            .regions
            .push(parser.region_with_arguments(&Vec::from_iter(arguments))?);
        parser.literal("do")?;
        state.regions.push(parser.region()?);
        parser.attr_dict_with_keyword(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print_bindings(
            printer,
            entry_arguments(*op, op.cond_graph()),
            op.input_list(),
        );
        printer.write(" : ");
        print_signature(printer, op.input_list(), *op);
        printer.write(" ");
        printer.region_with(
            op.cond_graph(),
            RegionStyle::new().without_entry_arguments(),
        );
        printer.write(" do ");
        printer.region(op.body_graph());
        printer.attr_dict_with_keyword(&[]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        binds_each(*op, op.cond_graph(), op.input_list())
    }
}
