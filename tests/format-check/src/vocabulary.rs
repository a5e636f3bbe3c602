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

/// The implicit terminator, which may have contents of its own.
#[derive(Op)]
#[ods(name = "v.yield", traits(Terminator, NoTerminator))]
#[assembly_format("attr-dict-with-keyword $inside")]
pub struct Yield {
    #[region]
    pub inside: Vec<Region>,
}

/// Ops whose short names are also keywords of formats, cases of enums, types or no words at all.
macro_rules! vocabulary {
    ($($Op:ident = $name:literal,)*) => {
        $(
            #[derive(Op)]
            #[ods(name = $name)]
            #[assembly_format("attr-dict")]
            pub struct $Op;
        )*

        #[derive(Dialect)]
        #[ods(name = "v", types(DialectType, BareType), attrs(DialectAttr, OpenEndedAttr))]
        pub enum Vocabulary {
            Scope(Scope),
            Yield(Yield),
            $($Op($Op),)*
        }
    };
}

vocabulary! {
    RedOp = "v.red",
    ToOp = "v.to",
    TrueOp = "v.true",
    AttributesOp = "v.attributes",
    LocOp = "v.loc",
    IntegerOp = "v.i64",
    DigitOp = "v.2d",
}

/// Has builtin attributes printed through aliases, as people's own files may have them.
#[derive(Dialect)]
#[ods(name = "aliasing", aliases)]
pub enum Aliasing {}

impl Aliases for Aliasing {
    fn attribute_alias(cx: &Context, attribute: Attribute) -> Option<String> {
        let is_plain = matches!(
            attribute.kind(cx),
            AttrKind::Integer { .. }
                | AttrKind::Float { .. }
                | AttrKind::String { .. }
                | AttrKind::SymbolRef { .. }
                | AttrKind::DenseArray(_)
        );
        is_plain.then(|| "n".into())
    }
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
