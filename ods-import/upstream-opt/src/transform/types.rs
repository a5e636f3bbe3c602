//! Short forms of an op's signature.

use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result};

/// `(argument) -> results`, or only `argument` where there are none
pub struct OptionalResults;

impl ParseCustom<(Type, Vec<Type>)> for OptionalResults {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Vec<Type>)> {
        let mut results = Vec::new();
        let has_results = parser.optional_literal("(");
        let argument = parser.ty()?;
        if has_results {
            parser.literal(")")?;
            parser.arrow_types(&mut results)?;
        }
        Ok((argument, results))
    }
}

impl PrintCustom<(Type, &[Type])> for OptionalResults {
    fn print(printer: &mut AsmPrinter<'_>, (argument, results): (Type, &[Type])) {
        if results.is_empty() {
            printer.ty(argument);
        } else {
            printer.function_type([argument], results.iter().copied());
        }
    }
}

impl ParseCustom<(Type, Option<Type>)> for OptionalResults {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Option<Type>)> {
        let start = parser.position();
        let (argument, results): (Type, Vec<Type>) = Self::parse(parser, ())?;
        match results[..] {
            [] | [_] => Ok((argument, results.first().copied())),
            _ => Err(parser.error_at(start, "expected at most one result type")),
        }
    }
}

impl PrintCustom<(Type, Option<Type>)> for OptionalResults {
    fn print(printer: &mut AsmPrinter<'_>, (argument, result): (Type, Option<Type>)) {
        Self::print(printer, (argument, result.as_slice()));
    }
}

/// The formats pass `false` for "the result is optional", which its Rust type says already.
impl ParseCustom<(Type, Type), bool> for OptionalResults {
    fn parse(parser: &mut AsmParser<'_>, _: bool) -> Result<(Type, Type)> {
        parse_function(parser)
    }
}

impl PrintCustom<(Type, Type, bool)> for OptionalResults {
    fn print(printer: &mut AsmPrinter<'_>, (argument, result, _): (Type, Type, bool)) {
        printer.function_type([argument], [result]);
    }
}

fn parse_function(parser: &mut AsmParser<'_>) -> Result<(Type, Type)> {
    let start = parser.position();
    match parser.ty()?.as_function(parser.context()) {
        Some((&[argument], &[result])) => Ok((argument, result)),
        _ => Err(parser.error_at(
            start,
            "expects a trailing functional type with one argument and one result",
        )),
    }
}

fn are_all(op: OpRef<'_>, values: &[Value], model: Value) -> bool {
    op.ir().types_of(values).all(|ty| ty == op.type_of(model))
}

/// `(argument) -> result`, for two or three results of one type
pub struct OneResultType;

impl Directive for OneResultType {
    fn can_print(op: OpRef<'_>) -> bool {
        are_all(op, op.results(), op.results()[0])
    }
}

impl ParseCustom<(Type, Type, Type)> for OneResultType {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Type, Type)> {
        parse_function(parser).map(|(argument, result)| (argument, result, result))
    }
}

impl PrintCustom<(Type, Type, Type)> for OneResultType {
    fn print(printer: &mut AsmPrinter<'_>, (argument, result, _): (Type, Type, Type)) {
        printer.function_type([argument], [result]);
    }
}

impl ParseCustom<(Type, Type, Type, Type)> for OneResultType {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Type, Type, Type)> {
        parse_function(parser).map(|(argument, result)| (argument, result, result, result))
    }
}

impl PrintCustom<(Type, Type, Type, Type)> for OneResultType {
    fn print(printer: &mut AsmPrinter<'_>, (argument, result, ..): (Type, Type, Type, Type)) {
        printer.function_type([argument], [result]);
    }
}

/// One type for the first operand and the result.
pub struct SameType;

impl Directive for SameType {
    fn can_print(op: OpRef<'_>) -> bool {
        are_all(op, op.results(), op.operands()[0])
    }
}

impl ParseCustom<(Type, Type)> for SameType {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Type)> {
        parser.ty().map(|ty| (ty, ty))
    }
}

impl PrintCustom<(Type, Type)> for SameType {
    fn print(printer: &mut AsmPrinter<'_>, (ty, _): (Type, Type)) {
        printer.ty(ty);
    }
}
