//! Hand-written syntax of the dialect's types and attributes.

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// `<3, f16, [8, 9]>`
macro_rules! compound_syntax {
    ($Compound:ty) => {
        impl CustomBody for $Compound {
            fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> ods_runtime::Result<Self> {
                parser.literal("<")?;
                let width = parser.integer()?;
                parser.literal(",")?;
                let r#type = parser.ty()?;
                parser.literal(",")?;
                let mut ints = Vec::new();
                parser.delimited("[", "]", |parser| {
                    parser.integer().map(|int| ints.push(int))
                })?;
                parser.literal(">")?;
                Ok(Self {
                    width,
                    r#type,
                    ints,
                })
            }

            fn print(&self, printer: &mut AsmPrinter<'_>) {
                write!(printer, "<{}, ", self.width);
                printer.ty(self.r#type);
                write!(printer, ", {:?}>", self.ints);
            }
        }
    };
}

pub(super) use compound_syntax;

/// An integer.
pub struct CustomTypeA;

impl ParseCustom<i32> for CustomTypeA {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<i32> {
        parser.integer()
    }
}

impl PrintCustom<i32> for CustomTypeA {
    fn print(printer: &mut AsmPrinter<'_>, value: i32) {
        printer.integer(value.into());
    }
}

/// `count` integers that mean nothing, then the value. Nothing at all if `count` is negative.
pub struct CustomTypeB;

impl ParseCustom<Option<i32>, i32> for CustomTypeB {
    fn parse(parser: &mut AsmParser<'_>, count: i32) -> Result<Option<i32>> {
        (0..=count).try_fold(None, |_, _| parser.integer().map(Some))
    }
}

impl PrintCustom<(i32, Option<i32>)> for CustomTypeB {
    fn print(printer: &mut AsmPrinter<'_>, (count, value): (i32, Option<i32>)) {
        if count >= 0 {
            (0..count)
                .chain(value)
                .for_each(|number| write!(printer, " {number}"));
        }
    }
}

/// A string.
pub struct FooString;

impl ParseCustom<Str> for FooString {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Str> {
        parser.string()
    }
}

impl PrintCustom<Str> for FooString {
    fn print(printer: &mut AsmPrinter<'_>, text: Str) {
        printer.string(text.bytes(printer.context()));
    }
}

/// An earlier string again, as a keyword.
pub struct BarString;

impl ParseCustom<(), Str> for BarString {
    fn parse(parser: &mut AsmParser<'_>, text: Str) -> Result<()> {
        parser.literal(&text.text(parser.context()))
    }
}

impl PrintCustom<Str> for BarString {
    fn print(printer: &mut AsmPrinter<'_>, text: Str) {
        printer.write(&text.text(printer.context()));
    }
}

/// `true` or `false`, or a one-bit integer.
pub struct TrueFalse;

impl ParseCustom<Option<i32>> for TrueFalse {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<i32>> {
        let start = parser.position();
        let value = parser
            .attribute_of_type(Type::I1)?
            .as_bool(parser.context());
        value
            .map(|value| Some(value.into()))
            .ok_or_else(|| parser.error_at(start, "expected integer value"))
    }
}

impl PrintCustom<Option<i32>> for TrueFalse {
    fn print(printer: &mut AsmPrinter<'_>, value: Option<i32>) {
        write!(printer, "{}", value.is_some_and(|value| value != 0));
    }
}
