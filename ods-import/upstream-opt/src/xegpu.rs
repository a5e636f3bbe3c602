//! The syntax of `xegpu`.

use ods_dialects::directives::DynamicIndexList;
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result};

use crate::generated::xegpu::{LayoutAttr, SliceAttr, TensorDescType};

/// `[%i, 4]`, or nothing
pub struct OptionalIndices;

type Indices = (Vec<UnresolvedOperand>, Option<Vec<i64>>);

impl ParseCustom<Indices> for OptionalIndices {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Indices> {
        if parser.at_literal("[") {
            DynamicIndexList::parse(parser, ())
        } else {
            Ok(Indices::default())
        }
    }
}

impl PrintCustom<(&[Value], Option<&[i64]>)> for OptionalIndices {
    fn print(printer: &mut AsmPrinter<'_>, (values, integers): (&[Value], Option<&[i64]>)) {
        if let Some(integers @ [_, ..]) = integers {
            DynamicIndexList::print(printer, (values, integers));
        }
    }
}

/// `4x8x`, before an element type
pub struct Shape;

impl ParseCustom<Vec<i64>> for Shape {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Vec<i64>> {
        parser.dimensions()
    }
}

impl PrintCustom<&[i64]> for Shape {
    fn print(printer: &mut AsmPrinter<'_>, shape: &[i64]) {
        printer.dimensions(shape);
    }
}

/// A dictionary without its braces.
pub struct Entries;

impl ParseCustom<Attribute> for Entries {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Attribute> {
        let mut entries = Vec::new();
        let mut names = std::collections::HashSet::new();
        parser.separated(|parser| {
            let start = parser.position();
            let name = parser.keyword_or_string()?;
            if !names.insert(name) {
                return Err(parser.error_at(start, "duplicate key in mem layout attribute"));
            }
            parser.literal("=")?;
            parser
                .attribute()
                .map(|value| entries.push(NamedAttribute { name, value }))
        })?;
        Ok(Attribute::dictionary(parser.context(), &entries))
    }
}

impl PrintCustom<Attribute> for Entries {
    fn print(printer: &mut AsmPrinter<'_>, entries: Attribute) {
        let cx = printer.context();
        printer.separated(
            entries.as_dictionary(cx).unwrap_or_default(),
            |printer, entry| {
                printer.keyword_or_string(entry.name.bytes(cx));
                printer.write(" = ");
                printer.attribute(entry.value);
            },
        );
    }
}

/// `<8x16xf32, #encoding, #layout>`. Either attribute may be missing, and they are read in any order.
impl CustomBody for TensorDescType {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let cx = parser.context();
        parser.literal("<")?;
        let mut ty = Self {
            shape: parser.dimensions()?,
            element_type: parser.ty()?,
            encoding: None,
            layout: None,
        };
        while parser.optional_literal(",") {
            let attribute = parser.attribute()?;
            if attribute.is::<LayoutAttr>(cx) || attribute.is::<SliceAttr>(cx) {
                ty.layout = Some(attribute);
            } else {
                // An encoding with only its defaults says nothing.
                let usual = Attribute::parse(cx, "#xegpu.block_tdesc_attr<>")?;
                ty.encoding = (attribute != usual).then_some(attribute);
            }
        }
        parser.literal(">").map(|()| ty)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        printer.dimensions(&self.shape);
        printer.ty(self.element_type);
        for attribute in self.encoding.into_iter().chain(self.layout) {
            printer.write(", ");
            printer.attribute(attribute);
        }
        printer.write(">");
    }
}
