//! `internal fastcc @name(%x: i32 {a.b}, ...) -> i32 comdat(@c::@s) attributes {...} { ... }`

use ods_runtime::{Position, RegionStyle};

use super::Func;
use crate::function::syntax::{
    Named, Side, parse_argument, parse_results, print_arguments, print_results,
};
use crate::function::{ARGUMENT_ATTRIBUTES, RESULT_ATTRIBUTES};
use crate::llvm::ops::dictionaries::can_print_dictionaries;
use crate::llvm::ops::symbols::keywords::*;
use crate::llvm::prelude::*;
use crate::support::entry_arguments;

impl CustomSyntax for Func {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        parse_linkage(parser, state);
        parse_unnamed_addr(parser, state);
        let value = CConv::optional_case(parser).unwrap_or(CConv::C);
        state.add_attribute("CConv", CConvAttr { value }.intern(cx));

        let start = parser.position();
        parse_name(parser, state)?;
        let mut inputs = Side::default();
        let mut arguments = Named::new();
        let mut is_variadic = false;
        parser.delimited("(", ")", |parser| {
            if is_variadic {
                return Err(
                    parser.error("variadic arguments must be in the end of the argument list")
                );
            }
            is_variadic = parser.optional_literal("...");
            if is_variadic {
                Ok(())
            } else {
                parse_argument(parser, &mut inputs, &mut arguments)
            }
        })?;
        let results = parse_results(parser)?;
        let function = FunctionType {
            is_variadic,
            ..function_type(parser, start, &inputs.types, &results.types)?
        };
        let ty = function
            .try_intern(cx)
            .map_err(|error| parser.error_at(start, error.message()))?;
        state.add_attribute("function_type", Attribute::from_type(cx, ty));

        parse_vscale_range(parser, state)?;
        parse_comdat(parser, state)?;
        parser.attr_dict_with_keyword(state)?;
        inputs.store(cx, state, ARGUMENT_ATTRIBUTES);
        results.store(cx, state, RESULT_ATTRIBUTES);
        let has_body = parser.at_literal("{");
        state.regions.push(if has_body {
            parser.region_with_arguments(&arguments)?
        } else {
            parser.empty_region()
        });
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let (cx, ir) = (op.context(), op.ir());
        let Some(signature) = Signature::of(cx, op.function_type()) else {
            return;
        };
        printer.write(" ");
        op.linkage().print_unless(Linkage::External, printer);
        op.visibility().print_unless(Visibility::Default, printer);
        op.unnamed_addr().print_unless(UnnamedAddr::None, printer);
        op.cconv().print_unless(CConv::C, printer);
        printer.symbol_name(op.sym_name());

        printer.write("(");
        print_arguments(
            printer,
            *op,
            signature.params.iter(),
            entry_arguments(ir, op.body()),
        );
        if signature.is_variadic {
            printer.write(if signature.params.len() == 0 {
                "..."
            } else {
                ", ..."
            });
        }
        printer.write(")");
        print_results(printer, *op, signature.result.as_slice());

        if let Some(range) = op.vscale_range() {
            let [min, max] =
                [range.min, range.max].map(|bound| bound.as_i64(cx).unwrap_or_default());
            write!(printer, " vscale_range({min}, {max})");
        }
        print_comdat(printer, op.comdat());
        printer.attr_dict_with_keyword(&[
            "sym_name",
            "function_type",
            ARGUMENT_ATTRIBUTES,
            RESULT_ATTRIBUTES,
            "linkage",
            "CConv",
            "visibility_",
            "comdat",
            "unnamed_addr",
            "vscale_range",
        ]);
        if ir.entry_block(op.body()).is_some() {
            printer.write(" ");
            printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
        }
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let cx = op.context();
        let is_plain = |range: VScaleRangeAttr| {
            [range.min, range.max].map(|bound| bound.ty(cx)) == [Some(Type::I32); 2]
        };
        let keeps_dictionaries = |signature: Signature<'_>| {
            can_print_dictionaries(cx, op.arg_attrs().as_deref(), signature.params.len())
                && can_print_dictionaries(
                    cx,
                    op.res_attrs().as_deref(),
                    signature.result.iter().len(),
                )
        };
        can_print_name(*op)
            && Signature::of(cx, op.function_type()).is_some_and(keeps_dictionaries)
            && is_compatible_in(op.ir(), op.function_type())
            && op.vscale_range().is_none_or(is_plain)
    }
}

fn function_type(
    parser: &AsmParser<'_>,
    start: Position,
    params: &[Type],
    results: &[Type],
) -> Result<FunctionType> {
    let cx = parser.context();
    let result = results
        .first()
        .copied()
        .unwrap_or_else(|| VoidType.intern(cx));
    let expected = if results.len() > 1 {
        "zero or one function result".into()
    } else if !params.iter().all(|&param| seems_compatible(cx, param)) {
        "LLVM type for function arguments".into()
    } else if !seems_compatible(cx, result) {
        format!("LLVM type for function results{}", quoted(cx, result))
    } else {
        return Ok(FunctionType {
            result,
            params: params.to_vec(),
            is_variadic: false,
        });
    };
    Err(parser.error_at(
        start,
        format_args!("failed to construct function type: expected {expected}"),
    ))
}

fn parse_vscale_range(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    let cx = parser.context();
    if parser.optional_literal("vscale_range") {
        parser.literal("(")?;
        let min = Attribute::integer(cx, Type::I32, parser.integer()?);
        parser.literal(",")?;
        let max = Attribute::integer(cx, Type::I32, parser.integer()?);
        parser.literal(")")?;
        state.add_attribute("vscale_range", VScaleRangeAttr { min, max }.intern(cx));
    }
    Ok(())
}
