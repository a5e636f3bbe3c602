//! The text of types. Inside one of them, another may leave out its `!llvm.`.

use ods_runtime::prelude::*;
use ods_runtime::{DialectSyntax, Result};

use super::{FunctionType, PpcFp128Type, TargetType, is_compatible};
use crate::llvm::{DiOperationAttr, LlvmDialect};

impl DialectSyntax for LlvmDialect {
    fn parse_type(parser: &mut AsmParser<'_>) -> Result<Option<Type>> {
        if let Some(ty) = parser.optional_unprefixed_type("llvm")? {
            return Ok(Some(ty));
        }
        let start = parser.position();
        parse_nested(parser)?;
        Err(parser.error_at(start, "unexpected type, expected keyword"))
    }

    /// The text of a step starts with a keyword, which must not run into the mnemonic.
    fn print_attribute(printer: &mut AsmPrinter<'_>, attribute: Attribute) -> bool {
        let Some(step) = attribute.cast::<DiOperationAttr>(printer.context()) else {
            return false;
        };
        printer.write("di_expression_elem ");
        CustomBody::print(&step, printer);
        true
    }
}

pub(super) fn parse_nested(parser: &mut AsmParser<'_>) -> Result<Type> {
    if let Some(ty) = parser.optional_ty()? {
        return Ok(ty);
    }
    if let Some(ty) = parser.optional_unprefixed_type("llvm")? {
        return Ok(ty);
    }
    let start = parser.position();
    let word = parser.keyword()?;
    Err(parser.error_at(start, format_args!("unknown LLVM type: {word}")))
}

pub(super) fn print_nested(printer: &mut AsmPrinter<'_>, ty: Type) {
    let cx = printer.context();
    let is_own = matches!(ty.kind(cx), TypeKind::Dialect(_)) && !ty.is::<PpcFp128Type>(cx);
    if is_own && is_compatible(cx, ty) {
        printer.unprefixed_type("llvm", ty);
    } else {
        printer.ty(ty);
    }
}

/// A type inside another.
pub(super) struct Nested;

impl ParseCustom<Type> for Nested {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Type> {
        parse_nested(parser)
    }
}

impl PrintCustom<Type> for Nested {
    fn print(printer: &mut AsmPrinter<'_>, ty: Type) {
        print_nested(printer, ty);
    }
}

impl CustomBody for FunctionType {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let result = parse_nested(parser)?;
        parser.literal("(")?;
        let mut params = Vec::new();
        let mut is_variadic = false;
        let mut has_more = !parser.at_literal(")");
        while has_more {
            is_variadic = parser.optional_literal("...");
            if !is_variadic {
                params.push(parse_nested(parser)?);
            }
            has_more = !is_variadic && parser.optional_literal(",");
        }
        parser.literal(")")?;
        parser.literal(">")?;
        Ok(Self {
            result,
            params,
            is_variadic,
        })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        print_nested(printer, self.result);
        printer.write(" (");
        printer.separated(self.params.iter().copied(), print_nested);
        if self.is_variadic {
            printer.write(if self.params.is_empty() {
                "..."
            } else {
                ", ..."
            });
        }
        printer.write(")>");
    }
}

impl CustomBody for TargetType {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let name = parser.string()?;
        let mut types = Vec::new();
        let mut integers = Vec::new();
        while parser.optional_literal(",") {
            if parser.at_literal("-") {
                // As any unsigned parameter does, this takes a negative number for its bits.
                integers.push(Parameter::parse(parser)?);
            } else if let Some(integer) = parser.optional_integer()? {
                integers.push(integer);
            } else if integers.is_empty() {
                types.push(parse_nested(parser)?);
            } else {
                return Err(
                    parser.error("failed to parse parameter list for target extension type")
                );
            }
        }
        parser.literal(">")?;
        Ok(Self {
            name,
            types,
            integers,
        })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        self.name.print(printer);
        for &ty in &self.types {
            printer.write(", ");
            printer.ty(ty);
        }
        for integer in &self.integers {
            write!(printer, ", {integer}");
        }
        printer.write(">");
    }
}
