//! Integers of more than 64 bits as parameters.

use crate::{
    AsmParser, AsmPrinter, Attribute, Context, Integer, Parameter, Result, Signedness, Tokens, Type,
};

/// It is stored as a signless integer of the fewest 64-bit words that hold it with its sign.
impl Parameter for Integer {
    const FIRST: Tokens = Tokens::NUMBER.single();

    fn summary() -> String {
        "integer".into()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.wide_integer()
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        write!(printer, "{self}");
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        let width = (self.bits() + 1).next_multiple_of(64);
        store(cx, width.try_into().unwrap_or(u32::MAX), self.clone())
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        attribute.as_integer(cx).cloned()
    }
}

fn store(cx: &Context, width: u32, value: Integer) -> Attribute {
    Attribute::wide_integer(cx, Type::integer(cx, width, Signedness::Signless), value)
}

fn load_signed(cx: &Context, attribute: Attribute) -> Option<i128> {
    attribute.as_integer(cx)?.to_i128()
}

/// A signless integer reads as signed, so the top bit of a `u128` makes it negative.
fn load_unsigned(cx: &Context, attribute: Attribute) -> Option<u128> {
    let value = attribute.as_integer(cx)?;
    match attribute.ty(cx)?.as_integer(cx) {
        Some((128, Signedness::Signless)) => value.to_i128().map(i128::cast_unsigned),
        _ => value.to_u128(),
    }
}

macro_rules! wide_integers {
    ($($Int:ident $summary:literal $narrow:ident $load:ident;)*) => {$(
        impl Parameter for $Int {
            const FIRST: Tokens = Tokens::NUMBER.single();

            fn summary() -> String {
                $summary.into()
            }

            fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
                let start = parser.position();
                let value = parser.wide_integer()?.$narrow();
                value.ok_or_else(|| parser.error_at(start, "integer value too large"))
            }

            fn print(&self, printer: &mut AsmPrinter<'_>) {
                write!(printer, "{self}");
            }

            fn to_attribute(&self, cx: &Context) -> Attribute {
                store(cx, 128, (*self).into())
            }

            fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
                $load(cx, attribute)
            }
        }
    )*};
}

wide_integers! {
    i128 "int128_t" to_i128 load_signed;
    u128 "uint128_t" to_u128 load_unsigned;
}
