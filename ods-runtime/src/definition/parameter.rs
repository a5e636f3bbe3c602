//! Plain values that have a text and an attribute form.

use super::Spelling;
use crate::constraints::F32Attr;
use crate::{
    AsmParser, AsmPrinter, Attribute, Context, FloatKind, Result, Stores, Str, Tokens, Type,
};

/// A value that can be a parameter of a type or attribute, or a native property of an op.
///
/// The derives `Enum`, `Type` and `Attr` implement it. Inside a property, a `Vec` is written
/// `[1, 2]` and an empty `Option` is `none`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a parameter or a property",
    note = "use an integer, a float, `bool`, `String`, `Str`, `Type`, `Attribute` or a derived item, or wrap it in a struct of your own with an `impl Parameter`"
)]
pub trait Parameter: Sized + 'static {
    /// How the text that [`parse`](Self::parse) reads may start.
    const FIRST: Tokens;

    #[doc(hidden)]
    const SPELLING: Spelling = Spelling::Own;

    /// Completes "invalid value for property x, expected ...".
    fn summary() -> String {
        std::any::type_name::<Self>().to_owned()
    }

    /// Reads `$x`.
    ///
    /// # Errors
    /// If no such value starts here.
    fn parse(parser: &mut AsmParser<'_>) -> Result<Self>;

    /// Writes what [`parse`](Self::parse) reads.
    fn print(&self, printer: &mut AsmPrinter<'_>);

    /// The attribute that stores the value. An op's generic form shows it.
    fn to_attribute(&self, cx: &Context) -> Attribute;

    /// The inverse of [`to_attribute`](Self::to_attribute).
    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self>;

    /// Reads a property in generic form, where MLIR converts an integer of any type.
    #[doc(hidden)]
    fn from_property(cx: &Context, attribute: Attribute) -> Option<Self> {
        Self::from_attribute(cx, attribute)
    }

    // A derived type or attribute overrides the next three, so as not to unfold all that it holds.
    #[doc(hidden)]
    fn is_stored(cx: &Context, attribute: Attribute) -> bool {
        Self::from_attribute(cx, attribute).is_some()
    }

    #[doc(hidden)]
    fn parse_stored(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        Ok(Self::parse(parser)?.to_attribute(parser.cx))
    }

    #[doc(hidden)]
    fn print_stored(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        if let Some(value) = Self::from_attribute(printer.cx, attribute) {
            value.print(printer);
        }
    }

    #[doc(hidden)]
    fn list_to_attribute(cx: &Context, values: &[Self]) -> Attribute {
        store_as_array(cx, values)
    }

    #[doc(hidden)]
    fn list_from_attribute(cx: &Context, attribute: Attribute) -> Option<Vec<Self>> {
        load_from_array(cx, attribute)
    }
}

pub(crate) fn store_as_array<T: Parameter>(cx: &Context, values: &[T]) -> Attribute {
    let items: Vec<Attribute> = values.iter().map(|value| value.to_attribute(cx)).collect();
    Attribute::array(cx, &items)
}

pub(crate) fn load_from_array<T: Parameter>(cx: &Context, array: Attribute) -> Option<Vec<T>> {
    let items = array.as_array(cx)?.iter();
    items.map(|&item| T::from_attribute(cx, item)).collect()
}

macro_rules! integers {
    ($($Int:ident $TYPE:ident $summary:literal $get:ident $(, $new_array:ident $as_array:ident)?;)*) => {$(
        impl Parameter for $Int {
            const FIRST: Tokens = Tokens::NUMBER.single();
            const SPELLING: Spelling = if Self::BITS >= 32 {
                Spelling::Number(Type::$TYPE)
            } else {
                Spelling::Own
            };

            fn summary() -> String {
                $summary.into()
            }

            fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
                // As in MLIR, an unsigned type takes a negative number of its width for its bits.
                let start = parser.position();
                let value: i128 = parser.integer()?;
                if (-(1 << (Self::BITS - 1))..=Self::MAX as i128).contains(&value) {
                    Ok(value as Self)
                } else {
                    Err(parser.error_at(start, "integer value too large"))
                }
            }

            fn print(&self, printer: &mut AsmPrinter<'_>) {
                match i64::try_from(*self) {
                    Ok(value) => printer.integer(value),
                    Err(_) => write!(printer, "{self}"),
                }
            }

            fn to_attribute(&self, cx: &Context) -> Attribute {
                Attribute::integer(cx, Type::$TYPE, *self as i64)
            }

            fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
                attribute.$get(cx)?.try_into().ok()
            }

            fn from_property(cx: &Context, attribute: Attribute) -> Option<Self> {
                attribute.$get(cx).map(|value| value as Self)
            }

            $(
                fn list_to_attribute(cx: &Context, values: &[Self]) -> Attribute {
                    Attribute::$new_array(cx, values)
                }

                fn list_from_attribute(cx: &Context, attribute: Attribute) -> Option<Vec<Self>> {
                    attribute.$as_array(cx).map(<[Self]>::to_vec)
                }
            )?
        }
    )*};
}

integers! {
    i8 I8 "int8_t" as_i64;
    i16 I16 "int16_t" as_i64;
    i32 I32 "int32_t" as_i64, i32_array as_i32_array;
    i64 I64 "int64_t" as_i64, i64_array as_i64_array;
    u8 I8 "uint8_t" as_u64;
    u16 I16 "uint16_t" as_u64;
    u32 I32 "uint32_t" as_u64;
    u64 I64 "uint64_t" as_u64;
    usize I64 "size_t" as_u64;
}

macro_rules! scalars {
    ($($Value:ty: $summary:literal, $first:expr, $parse:expr, $print:expr, $store:expr, $load:expr $(, $spelling:expr)?;)*) => {$(
        impl Parameter for $Value {
            const FIRST: Tokens = $first;
            $(const SPELLING: Spelling = $spelling;)?

            fn summary() -> String {
                $summary.into()
            }

            fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
                let parse: fn(&mut AsmParser<'_>) -> Result<Self> = $parse;
                parse(parser)
            }

            fn print(&self, printer: &mut AsmPrinter<'_>) {
                let print: fn(&mut AsmPrinter<'_>, &Self) = $print;
                print(printer, self);
            }

            fn to_attribute(&self, cx: &Context) -> Attribute {
                let store: fn(&Context, &Self) -> Attribute = $store;
                store(cx, self)
            }

            fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
                let load: fn(Attribute, &Context) -> Option<Self> = $load;
                load(attribute, cx)
            }
        }
    )*};
}

scalars! {
    bool: "boolean", Tokens::literals(&["true", "false"]).tolerating(Tokens::NUMBER).single(),
        parse_bool,
        |printer, &value| printer.write(if value { "true" } else { "false" }),
        |_, &value| if value { Attribute::TRUE } else { Attribute::FALSE },
        Attribute::as_bool;
    f32: "float", Tokens::NUMBER.single(),
        parse_f32,
        |printer, value| _ = FloatKind::F32.write(value.to_bits().into(), &mut printer.out),
        F32Attr::store,
        |attribute, cx| F32Attr::load(cx, attribute).or_else(|| Some(attribute.as_f64(cx)? as f32));
    f64: "double", Tokens::NUMBER.single(),
        |parser| parser.float(),
        |printer, &value| printer.float(value),
        |cx, &value| Attribute::float(cx, Type::F64, value),
        Attribute::as_f64;
    Str: "string", Tokens::STRING.single(),
        |parser| parser.string(),
        |printer, value| printer.string(value.bytes(printer.cx)),
        |cx, &value| Attribute::from_str(cx, value),
        Attribute::as_str, Spelling::String;
    String: "string", Tokens::STRING.single(),
        parse_utf8,
        |printer, value| printer.string(value.as_bytes()),
        |cx, value| Attribute::string(cx, value),
        |attribute, cx| String::from_utf8(attribute.as_str(cx)?.bytes(cx).to_vec()).ok();
    Type: "type", Tokens::TYPE,
        |parser| parser.ty(),
        |printer, &ty| printer.ty(ty),
        |cx, &ty| Attribute::from_type(cx, ty),
        Attribute::as_type;
    Attribute: "attribute", Tokens::ATTRIBUTE,
        |parser| parser.attribute(),
        |printer, &attribute| printer.attribute(attribute),
        |_, &attribute| attribute,
        |attribute, _| Some(attribute);
}

fn parse_bool(parser: &mut AsmParser<'_>) -> Result<bool> {
    let start = parser.position();
    match parser.integer::<i64>()? {
        0 => Ok(false),
        1 => Ok(true),
        _ => Err(parser.error_at(start, "integer value too large")),
    }
}

/// Hex is the bits of an `f32`, or, where it has too many digits for that, those of an `f64`.
fn parse_f32(parser: &mut AsmParser<'_>) -> Result<f32> {
    let bits = if parser.token_text().len() <= "0xFFFFFFFF".len() {
        parser.float_of_kind(FloatKind::F32)?
    } else {
        FloatKind::F32.narrow(parser.float()?)
    };
    Ok(f32::from_bits(bits as u32))
}

fn parse_utf8(parser: &mut AsmParser<'_>) -> Result<String> {
    let start = parser.position();
    let text = parser.string()?;
    String::from_utf8(text.bytes(parser.cx).to_vec())
        .map_err(|_| parser.error_at(start, "expected a string of valid UTF-8"))
}

/// Writes a derived type or attribute in full, so that its optional end takes nothing that follows.
fn print_closed<T: Parameter>(printer: &mut AsmPrinter<'_>, value: &T) {
    if T::FIRST.definition.is_some() {
        printer.attribute(value.to_attribute(printer.cx));
    } else {
        value.print(printer);
    }
}

impl<T: Parameter> Parameter for Vec<T> {
    const FIRST: Tokens = Tokens::literals(&["["]);

    fn summary() -> String {
        format!("array of {}", T::summary())
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut values = Vec::new();
        parser.delimited("[", "]", |parser| {
            T::parse(parser).map(|value| values.push(value))
        })?;
        Ok(values)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("[");
        printer.separated(self.iter().enumerate(), |printer, (index, value)| {
            let next = if index + 1 < self.len() { "," } else { "]" };
            if T::FIRST.sequels().has_literal(next.as_bytes()) {
                print_closed(printer, value);
            } else {
                value.print(printer);
            }
        });
        printer.write("]");
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        T::list_to_attribute(cx, self)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        T::list_from_attribute(cx, attribute)
    }
}

/// A value that could itself be written `none` is wrapped, as `some<none>`.
impl<T: Parameter> Parameter for Option<T> {
    const FIRST: Tokens = if T::FIRST.has_literal(b"none") {
        Tokens::literals(&["none", "some"])
    } else {
        Tokens::any_of(const { &[T::FIRST, Tokens::literals(&["none"])] })
    };

    fn summary() -> String {
        format!("optional {}", T::summary())
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        if parser.optional_literal("none") {
            return Ok(None);
        }
        if !T::FIRST.has_literal(b"none") {
            return T::parse(parser).map(Some);
        }
        parser.literal("some")?;
        parser.literal("<")?;
        let value = T::parse(parser)?;
        parser.literal(">").map(|()| Some(value))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        match self {
            None => printer.write("none"),
            Some(value) if T::FIRST.has_literal(b"none") => {
                printer.write("some<");
                value.print(printer);
                printer.write(">");
            }
            // The derive does not check what follows the text of an `Option`.
            Some(value) if T::FIRST.has_sequels() => print_closed(printer, value),
            Some(value) => value.print(printer),
        }
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        store_as_array(cx, self.as_slice())
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        match *attribute.as_array(cx)? {
            [] => Some(None),
            [value] => T::from_attribute(cx, value).map(Some),
            _ => None,
        }
    }

    fn from_property(cx: &Context, attribute: Attribute) -> Option<Self> {
        match *attribute.as_array(cx)? {
            [value] => T::from_property(cx, value).map(Some),
            _ => Self::from_attribute(cx, attribute),
        }
    }
}
