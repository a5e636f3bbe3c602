//! Constraints on `[a, b]` and `array<i64: 1, 2>`. A field holds either as a `Vec`.

use std::borrow::Cow;

use super::{
    AffineMapAttr, BoolAttr, DictionaryAttr, F32Attr, F64Attr, FlatSymbolRefAttr, I32Attr, I64Attr,
    LocationAttr, StrAttr, SymbolRefAttr, TypeAttr, attribute_table, defaults,
};
use crate::{
    AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, Result, Stores, StoresList, Str,
    Tokens, Type, attr_constraint,
};

const BRACKET: Tokens = Tokens::literals(&["["]);

attribute_table! { |cx, attribute|
    /// An array of any attributes.
    ArrayAttr = "array attribute", attribute.as_array(cx).is_some(), typed Type::NONE, with { const FIRST: Tokens = BRACKET; };
    /// An array whose elements meet `E`. It holds a `Vec` of whatever `E` holds.
    TypedArrayAttr<E: AttrConstraint> = format!("array of {}", E::summary()), attribute.as_array(cx).is_some(),
        where attribute.as_array(cx).unwrap_or_default().iter().all(|&element| E::matches(cx, element)),
        typed Type::NONE, with { const FIRST: Tokens = BRACKET; };
}

impl StoresList<Attribute> for ArrayAttr {
    fn store(cx: &Context, values: &[Attribute]) -> Attribute {
        Attribute::array(cx, values)
    }

    fn load(cx: &Context, attribute: Attribute) -> Option<Cow<'_, [Attribute]>> {
        attribute.as_array(cx).map(Cow::Borrowed)
    }
}

impl<T: Clone, E: Stores<T>> StoresList<T> for TypedArrayAttr<E> {
    fn store(cx: &Context, values: &[T]) -> Attribute {
        Attribute::array(
            cx,
            &values
                .iter()
                .map(|value| E::store(cx, value))
                .collect::<Vec<_>>(),
        )
    }

    fn load(cx: &Context, attribute: Attribute) -> Option<Cow<'_, [T]>> {
        attribute
            .as_array(cx)?
            .iter()
            .map(|&element| E::load(cx, element))
            .collect()
    }
}

/// Lets an [`IndexListArrayAttr`] hold a `Vec<Vec<i64>>`.
impl Stores<Vec<i64>> for I64ArrayAttr {
    #[inline]
    fn store(cx: &Context, values: &Vec<i64>) -> Attribute {
        <Self as StoresList<i64>>::store(cx, values)
    }

    #[inline]
    fn load(cx: &Context, attribute: Attribute) -> Option<Vec<i64>> {
        <Self as StoresList<i64>>::load(cx, attribute).map(Cow::into_owned)
    }
}

macro_rules! typed_arrays {
    ($($Name:ident of $Element:ident = $summary:literal;)*) => {
        attr_constraint! {$(
            #[doc = concat!("An array of [`", stringify!($Element), "`].")]
            pub $Name: TypedArrayAttr<$Element> = $summary;
        )*}
    };
}

typed_arrays! {
    AffineMapArrayAttr of AffineMapAttr = "AffineMap array attribute";
    BoolArrayAttr of BoolAttr = "1-bit boolean array attribute";
    DictArrayAttr of DictionaryAttr = "Array of dictionary attributes";
    F32ArrayAttr of F32Attr = "32-bit float array attribute";
    F64ArrayAttr of F64Attr = "64-bit float array attribute";
    FlatSymbolRefArrayAttr of FlatSymbolRefAttr = "flat symbol ref array attribute";
    I32ArrayAttr of I32Attr = "32-bit integer array attribute";
    I64ArrayAttr of I64Attr = "64-bit integer array attribute";
    IndexListArrayAttr of I64ArrayAttr = "Array of 64-bit integer array attributes";
    LocationArrayAttr of LocationAttr = "location array attribute";
    StrArrayAttr of StrAttr = "string array attribute";
    SymbolRefArrayAttr of SymbolRefAttr = "symbol ref array attribute";
    TypeArrayAttr of TypeAttr = "type array attribute";
}

macro_rules! dense_arrays {
    ($($Name:ident $text:literal $ELEMENT:ident: $Value:ty, $new:ident, $get:ident;)*) => {$(
        attribute_table! { |cx, attribute|
            #[doc = concat!("`array<", $text, ": ...>`, which a format writes as `[...]`. It holds a `Vec<", stringify!($Value), ">`.")]
            $Name = concat!($text, " dense array attribute"), attribute.$get(cx).is_some(), with {
                const FIRST: Tokens = BRACKET;

                #[inline]
                fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
                    parser.stripped_dense_array(Type::$ELEMENT)
                }

                #[inline]
                fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
                    printer.stripped_attribute(attribute, &BRACKET);
                }
            };
        }

        impl StoresList<$Value> for $Name {
            #[inline]
            fn store(cx: &Context, values: &[$Value]) -> Attribute {
                Attribute::$new(cx, values)
            }

            #[inline]
            fn load(cx: &Context, attribute: Attribute) -> Option<Cow<'_, [$Value]>> {
                attribute.$get(cx).map(Cow::Borrowed)
            }
        }

        defaults! { Vec<$Value> => $Name, }
    )*};
}

dense_arrays! {
    DenseBoolArrayAttr "i1" I1: bool, bool_array, as_bool_array;
    DenseI8ArrayAttr "i8" I8: i8, i8_array, as_i8_array;
    DenseI16ArrayAttr "i16" I16: i16, i16_array, as_i16_array;
    DenseI32ArrayAttr "i32" I32: i32, i32_array, as_i32_array;
    DenseI64ArrayAttr "i64" I64: i64, i64_array, as_i64_array;
    DenseF32ArrayAttr "f32" F32: f32, f32_array, as_f32_array;
    DenseF64ArrayAttr "f64" F64: f64, f64_array, as_f64_array;
}

defaults! {
    Vec<Attribute> => ArrayAttr,
    Vec<Str> => StrArrayAttr,
    Vec<String> => StrArrayAttr,
    Vec<Type> => TypeArrayAttr,
    Vec<Vec<i64>> => IndexListArrayAttr,
}
