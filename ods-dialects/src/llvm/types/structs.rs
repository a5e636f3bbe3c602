//! Structs, which are known either by their fields or by a name.

use ods_runtime::interfaces::ElementType;
use ods_runtime::prelude::*;
use ods_runtime::{Identified, Result};

use super::syntax::{parse_nested, print_nested};
use super::{TypeList, VoidType, is_field, param, require_type};
use crate::interfaces::LayoutKey;

/// The body of a name is a literal struct, or `void` once the name is declared opaque.
type Name = Identified<StructType, Type>;

/// `!llvm.struct<(i32, ptr)>`, or `!llvm.struct<"node", (i32, ptr)>` for one that is known by its name.
///
/// ```
/// use ods_dialects::llvm::{PointerType, StructType};
/// use ods_runtime::{Context, Type};
///
/// let cx = Context::new();
/// let node = StructType::named(&cx, "node");
/// let body = StructType::literal(&cx, &[Type::I32, PointerType::get(&cx)]);
/// StructType::define(&cx, node, body)?;
/// assert_eq!(node.display(&cx).to_string(), r#"!llvm.struct<"node", (i32, ptr)>"#);
/// # Ok::<(), ods_runtime::Diagnostic>(())
/// ```
#[derive(Type, Clone, Debug)]
#[ods(
    name = "llvm.struct",
    custom_syntax,
    verify,
    interfaces(ElementType, LayoutKey)
)]
pub struct StructType {
    /// With a name, the other two stay empty.
    name: Option<Name>,
    fields: Vec<Type>,
    is_packed: bool,
}

impl StructType {
    /// The struct that is known by its fields.
    pub fn literal(cx: &Context, fields: &[Type]) -> Type {
        Self::unnamed(fields.to_vec()).intern(cx)
    }

    /// Like [`literal`](Self::literal), with no padding between the fields.
    pub fn packed(cx: &Context, fields: &[Type]) -> Type {
        Self {
            is_packed: true,
            ..Self::unnamed(fields.to_vec())
        }
        .intern(cx)
    }

    /// The struct of this name. It is opaque until [`define`](Self::define) gives it a body.
    pub fn named(cx: &Context, name: &str) -> Type {
        Self::with_name(Name::new(cx, Str::new(cx, name))).intern(cx)
    }

    /// Gives the struct `named` the fields of the literal struct `body`, which may contain it.
    ///
    /// # Errors
    /// If the types are of other kinds, a field is invalid, or the name has another body already.
    pub fn define(cx: &Context, named: Type, body: Type) -> Result<()> {
        let name = named.cast::<Self>(cx).and_then(|named| named.name);
        let literal = body.cast::<Self>(cx).filter(|body| body.name.is_none());
        let (Some(name), Some(literal)) = (name, literal) else {
            return Err(Diagnostic::new("expected a named and a literal struct"));
        };
        literal.verify(cx)?;
        if name.define(cx, &body) {
            Ok(())
        } else {
            Err(Diagnostic::new(REDEFINED))
        }
    }

    /// Its name, unless it is literal.
    pub fn name(&self, cx: &Context) -> Option<Str> {
        Some(self.name?.name(cx))
    }

    /// The types of its fields, unless it is opaque.
    pub fn fields(&self, cx: &Context) -> Option<Vec<Type>> {
        Some(self.body(cx)?.fields)
    }

    /// Whether it has no padding between its fields.
    pub fn is_packed(&self, cx: &Context) -> bool {
        self.body(cx).is_some_and(|body| body.is_packed)
    }

    fn body(&self, cx: &Context) -> Option<Self> {
        match self.name {
            Some(name) => name.body(cx)?.cast(cx),
            None => Some(self.clone()),
        }
    }

    fn unnamed(fields: Vec<Type>) -> Self {
        Self {
            name: None,
            fields,
            is_packed: false,
        }
    }

    fn with_name(name: Name) -> Self {
        Self {
            name: Some(name),
            ..Self::unnamed(Vec::new())
        }
    }
}

const REDEFINED: &str = "identified type already used with a different body";
const INVALID_FIELD: &str = "invalid LLVM structure element type";

/// The fields of `ty`, if it is a struct that is not opaque.
pub fn fields(cx: &Context, ty: Type) -> Option<TypeList<'_>> {
    if !ty.is::<StructType>(cx) {
        return None;
    }
    let literal = match param(cx, ty, 0) {
        Some(name) => Name::from_attribute(cx, name)?.body(cx)?,
        None => ty,
    };
    TypeList::param(cx, literal, 1)
}

impl VerifyParams for StructType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let mut fields = self.fields.iter();
        fields.try_for_each(|&field| require_type(cx, is_field(cx, field), INVALID_FIELD, field))
    }
}

impl CustomBody for StructType {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let parsed = match parser.optional_string()? {
            Some(name) => {
                let name = parser.identified(name);
                parse_named(parser, name)?;
                Self::with_name(name)
            }
            None if parser.at_literal("opaque") => {
                return Err(parser.error("only identified structs can be opaque"));
            }
            None => parse_literal(parser)?,
        };
        parser.literal(">").map(|()| parsed)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let cx = printer.context();
        printer.write("<");
        match self.name {
            Some(name) => {
                printer.string(name.name(cx).bytes(cx));
                if name.body(cx).is_none_or(|body| body.is::<VoidType>(cx)) {
                    printer.write(", opaque");
                }
                printer.identified_body(name, |printer, body| {
                    if let Some(literal) = body.cast(cx) {
                        printer.write(", ");
                        print_literal(printer, &literal);
                    }
                });
            }
            None => print_literal(printer, self),
        }
        printer.write(">");
    }
}

/// Reads what follows a struct's name, and defines the name as that says.
fn parse_named(parser: &mut AsmParser<'_>, name: Name) -> Result<()> {
    let cx = parser.context();
    if parser.at_literal(">") {
        if parser.is_inside(name) {
            return Ok(());
        }
        return Err(parser.error("struct without a body only allowed in a recursive struct"));
    }
    parser.literal(",")?;
    let start = parser.position();
    let (body, complaint) = if parser.optional_literal("opaque") {
        (VoidType.intern(cx), "redeclaring defined struct as opaque")
    } else if parser.is_inside(name) {
        return Err(parser.error("identifier already used for an enclosing struct"));
    } else {
        let literal = parser.identified_body(name, parse_literal)?;
        let checked = literal.try_intern(cx);
        (
            checked.map_err(|error| parser.error_at(start, error.message()))?,
            REDEFINED,
        )
    };
    if name.define(cx, &body) {
        Ok(())
    } else {
        Err(parser.error_at(start, complaint))
    }
}

fn parse_literal(parser: &mut AsmParser<'_>) -> Result<StructType> {
    let is_packed = parser.optional_literal("packed");
    let mut fields = Vec::new();
    parser.literal("(")?;
    if !parser.at_literal(")") {
        parser.separated(|parser| parse_nested(parser).map(|field| fields.push(field)))?;
    }
    parser.literal(")")?;
    Ok(StructType {
        is_packed,
        ..StructType::unnamed(fields)
    })
}

fn print_literal(printer: &mut AsmPrinter<'_>, literal: &StructType) {
    printer.write(if literal.is_packed { "packed (" } else { "(" });
    printer.separated(literal.fields.iter().copied(), print_nested);
    printer.write(")");
}
