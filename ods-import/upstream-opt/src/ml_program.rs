//! The syntax of `ml_program`.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::generated::ml_program::ExternAttr;

/// `private`
pub struct Visibility;

impl ParseCustom<Option<Str>> for Visibility {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<Str>> {
        let mut words = ["public", "private", "nested"].into_iter();
        match words.find(|word| parser.optional_literal(word)) {
            Some(word) => Ok(Some(Str::new(parser.context(), word))),
            None => Err(parser.error("expected 'public', 'private', or 'nested'")),
        }
    }
}

impl PrintCustom<Option<Str>> for Visibility {
    fn print(printer: &mut AsmPrinter<'_>, visibility: Option<Str>) {
        let cx = printer.context();
        printer.write(&visibility.map_or("public".into(), |word| word.text(cx)));
    }
}

/// `(4 : i32) : i32`, or only `: i32`
pub struct InitialValue;

impl ParseCustom<(Type, Option<Attribute>)> for InitialValue {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Option<Attribute>)> {
        let mut value = None;
        if parser.optional_literal("(") {
            value = Some(parser.attribute()?);
            parser.literal(")")?;
        }
        parser.literal(":")?;
        Ok((parser.ty()?, value))
    }
}

impl PrintCustom<(Type, Option<Attribute>)> for InitialValue {
    fn print(printer: &mut AsmPrinter<'_>, (ty, value): (Type, Option<Attribute>)) {
        if let Some(value) = value {
            printer.write("(");
            printer.attribute(value);
            printer.write(")");
        }
        printer.write(" : ");
        printer.ty(ty);
    }
}

/// `ordering(%a, %b -> !ml_program.token)`, with `()` for no tokens
pub struct Ordering;

impl ParseCustom<(Vec<UnresolvedOperand>, Type)> for Ordering {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Type)> {
        let mut tokens = Vec::new();
        parser.literal("ordering")?;
        parser.literal("(")?;
        if parser.optional_literal("(") {
            parser.literal(")")?;
        } else {
            parser.operands(&mut tokens)?;
        }
        parser.literal("->")?;
        let ty = parser.ty()?;
        parser.literal(")").map(|()| (tokens, ty))
    }
}

impl PrintCustom<(&[Value], Type)> for Ordering {
    fn print(printer: &mut AsmPrinter<'_>, (tokens, ty): (&[Value], Type)) {
        printer.write(" ordering(");
        printer.write(if tokens.is_empty() { "()" } else { "" });
        printer.operands(tokens);
        printer.write(" -> ");
        printer.ty(ty);
        printer.write(")");
    }
}

pub fn name_after_global(op: OpRef<'_>, names: &mut Names) {
    let cx = op.context();
    if let Some((root, nested)) = op
        .attribute("global")
        .and_then(|global| global.as_symbol_ref(cx))
    {
        names.set(op.results()[0], nested.last().unwrap_or(&root).text(cx));
    }
}

impl Alias for ExternAttr {
    fn alias(&self, _: &Context) -> Option<String> {
        Some("extern".into())
    }
}
