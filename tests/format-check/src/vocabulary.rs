//! The enums, types, attributes, ops and directives that cases refer to.

use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeKind};

#[derive(Enum, Clone, Copy)]
pub enum Color {
    Red,
    Green,
    #[ods(rename = "pale blue")]
    PaleBlue,
}

#[derive(Enum, Clone, Copy)]
#[ods(bits)]
pub enum Access {
    None = 0,
    Read = 1,
    Write = 2,
}

#[derive(Type)]
#[ods(name = "v.sized")]
#[assembly_format("`<` $size `>`")]
pub struct DialectType {
    pub size: i32,
}

#[derive(Type)]
#[ods(name = "v.bare")]
pub struct BareType;

#[derive(Attr)]
#[ods(name = "v.level")]
#[assembly_format("`<` $level `>`")]
pub struct DialectAttr {
    pub level: i32,
}

/// Its body has no brackets, and may end after one parameter or go on with a comma.
#[derive(Attr)]
#[ods(name = "v.range")]
#[assembly_format("`from` $start (`,` $end^)?")]
pub struct OpenEndedAttr {
    pub start: i32,
    pub end: Option<i32>,
}

/// Holds the op under test, and lets its neighbors drop their prefix.
#[derive(Op)]
#[ods(name = "v.scope", traits(NoTerminator), default_dialect = "v")]
#[assembly_format("$body attr-dict")]
pub struct Scope {
    #[region]
    pub body: Region,
}

#[derive(Op)]
#[ods(name = "v.yield", traits(Terminator))]
#[assembly_format("attr-dict")]
pub struct Yield;

/// An op whose short name is also a keyword of formats and a case of an enum.
#[derive(Op)]
#[ods(name = "v.red")]
#[assembly_format("attr-dict")]
pub struct Red;

#[derive(Dialect)]
#[ods(
    name = "v",
    types(DialectType, BareType),
    attrs(DialectAttr, OpenEndedAttr)
)]
pub enum Vocabulary {
    Scope(Scope),
    Yield(Yield),
    Red(Red),
}

/// A directive that fits any arguments. The cases that use it are compiled and not run.
pub struct AnyDirective;

impl<Out, In> ParseCustom<Out, In> for AnyDirective {
    fn parse(parser: &mut AsmParser<'_>, _: In) -> Result<Out> {
        Err(parser.error("this directive has no text"))
    }
}

impl<Out, In> ParseOptionalCustom<Out, In> for AnyDirective {
    fn parse_optional(_: &mut AsmParser<'_>, _: In) -> Result<Option<Out>> {
        Ok(None)
    }
}

impl<Args> PrintCustom<Args> for AnyDirective {
    fn print(_: &mut AsmPrinter<'_>, _: Args) {}
}

/// `[%a, %b]`, or nothing for no operands.
pub struct Bracketed;

impl Bracketed {
    pub const STARTS_WITH: Tokens = Tokens::literals(&["["]).or_nothing();
}

impl ParseOptionalCustom<Vec<UnresolvedOperand>> for Bracketed {
    fn parse_optional(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<Option<Vec<UnresolvedOperand>>> {
        if !parser.optional_literal("[") {
            return Ok(None);
        }
        let mut operands = Vec::new();
        parser.operands(&mut operands)?;
        parser.literal("]").map(|()| Some(operands))
    }
}

impl ParseCustom<Vec<UnresolvedOperand>> for Bracketed {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Vec<UnresolvedOperand>> {
        Self::parse_optional(parser, ()).map(Option::unwrap_or_default)
    }
}

impl PrintCustom<&[Value]> for Bracketed {
    fn print(printer: &mut AsmPrinter<'_>, values: &[Value]) {
        if !values.is_empty() {
            printer.write("[");
            printer.operands(values);
            printer.write("]");
        }
    }
}

pub fn tuple_of(cx: &Context, ty: Type) -> Type {
    Type::tuple(cx, &[ty])
}

pub fn elements_of(cx: &Context, ty: Type) -> Option<Vec<Type>> {
    match ty.kind(cx) {
        TypeKind::Tuple(elements) => Some(elements.to_vec()),
        _ => None,
    }
}
