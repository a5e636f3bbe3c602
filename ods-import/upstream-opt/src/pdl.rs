//! The syntax of `pdl`.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::generated::pdl::{RangeType, ValueType};

/// `value` for `!pdl.value`
pub struct Unprefixed;

impl ParseCustom<Type> for Unprefixed {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Type> {
        let ty = parser.optional_unprefixed_type("pdl")?;
        ty.ok_or_else(|| parser.error("invalid 'pdl' type"))
    }
}

impl PrintCustom<Type> for Unprefixed {
    fn print(printer: &mut AsmPrinter<'_>, ty: Type) {
        printer.unprefixed_type("pdl", ty);
    }
}

/// `{"name" = %value, ...}`, or nothing
pub struct NamedOperands;

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<Str>)> for NamedOperands {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<Str>)> {
        let (mut values, mut names) = (Vec::new(), Vec::new());
        if parser.at_literal("{") {
            parser.delimited("{", "}", |parser| {
                names.push(parser.string()?);
                parser.literal("=")?;
                parser.operand().map(|value| values.push(value))
            })?;
        }
        Ok((values, names))
    }
}

impl PrintCustom<(&[Value], &[Str])> for NamedOperands {
    fn print(printer: &mut AsmPrinter<'_>, (values, names): (&[Value], &[Str])) {
        if names.is_empty() {
            return;
        }
        printer.write(" {");
        printer.separated(names.iter().zip(values), |printer, (name, &value)| {
            printer.string(name.bytes(printer.context()));
            printer.write(" = ");
            printer.operand(value);
        });
        printer.write("}");
    }
}

/// The type of a range, which is written only if it has no arguments to follow from.
pub struct RangeOfArguments;

impl ParseCustom<Type, &[Type]> for RangeOfArguments {
    fn parse(parser: &mut AsmParser<'_>, arguments: &[Type]) -> Result<Type> {
        let cx = parser.context();
        match arguments.first() {
            Some(&range) if range.is::<RangeType>(cx) => Ok(range),
            Some(&element_type) => Ok(RangeType { element_type }.intern(cx)),
            None => parser.literal(":").and_then(|()| parser.ty()),
        }
    }
}

impl PrintCustom<(&[Type], Type)> for RangeOfArguments {
    fn print(printer: &mut AsmPrinter<'_>, (arguments, ty): (&[Type], Type)) {
        if arguments.is_empty() {
            printer.write(": ");
            printer.ty(ty);
        }
    }
}

/// `-> type` after an index. All the results of an op are a range of values.
pub struct TypeIfIndexed;

impl ParseCustom<Type, Option<i32>> for TypeIfIndexed {
    fn parse(parser: &mut AsmParser<'_>, index: Option<i32>) -> Result<Type> {
        let cx = parser.context();
        if index.is_some() {
            return parser.literal("->").and_then(|()| parser.ty());
        }
        let element_type = ValueType.intern(cx);
        Ok(RangeType { element_type }.intern(cx))
    }
}

impl PrintCustom<(Option<i32>, Type)> for TypeIfIndexed {
    fn print(printer: &mut AsmPrinter<'_>, (index, ty): (Option<i32>, Type)) {
        if index.is_some() {
            printer.write(" -> ");
            printer.ty(ty);
        }
    }
}
