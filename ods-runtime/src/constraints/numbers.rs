//! Constraints on integer, boolean and float attributes.

use super::{AnyI, I, SI, UI, aliases, attribute_table, defaults, stores};
use crate::Signedness::{Signed, Signless, Unsigned};
use crate::{AttrKind, Attribute, Context, Tokens, Type, TypeConstraint};

fn is_integer(cx: &Context, attribute: Attribute) -> bool {
    matches!(attribute.kind(cx), AttrKind::Integer { .. })
}

fn is_float(cx: &Context, attribute: Attribute) -> bool {
    matches!(attribute.kind(cx), AttrKind::Float { .. })
}

fn has_type<T: TypeConstraint>(cx: &Context, attribute: Attribute) -> bool {
    attribute.ty(cx).is_some_and(|ty| T::matches(cx, ty))
}

const BOOLEAN: Tokens = Tokens::literals(&["true", "false"]).single();
/// A number whose type is known, and so not written.
const BARE_NUMBER: Tokens = Tokens::NUMBER.single();

/// An integer that is written with its type.
const ANY_INTEGER: Tokens = BOOLEAN.or(Tokens::NUMBER);

attribute_table! { |cx, attribute|
    /// `true` or `false`. It holds a `bool`.
    BoolAttr = "bool attribute", attribute.as_bool(cx).is_some(), typed Type::I1, with { const FIRST: Tokens = BOOLEAN; };
    /// An `index`. It holds an `i64`.
    IndexAttr = "index attribute", is_integer(cx, attribute), where attribute.ty(cx) == Some(Type::INDEX), typed Type::INDEX,
        with { const FIRST: Tokens = BARE_NUMBER; };
    /// An integer of any type.
    APIntAttr = "arbitrary integer attribute", is_integer(cx, attribute), with { const FIRST: Tokens = ANY_INTEGER; };
    /// An integer of `N` bits and any signedness.
    AnyIntegerAttr<; N: u32> = format!("{N}-bit integer attribute"), is_integer(cx, attribute), where has_type::<AnyI<N>>(cx, attribute),
        with { const FIRST: Tokens = if N == 1 { ANY_INTEGER } else { Tokens::NUMBER }; };
    /// A signless integer of `N` bits. It holds Rust's signed or unsigned integer of that width.
    SignlessIntegerAttr<; N: u32> = format!("{N}-bit signless integer attribute"), is_integer(cx, attribute), where has_type::<I<N>>(cx, attribute),
        typed Type::integer(cx, N, Signless), with { const FIRST: Tokens = if N == 1 { BOOLEAN.tolerating(Tokens::NUMBER) } else { BARE_NUMBER }; };
    /// A signed integer of `N` bits. It holds Rust's signed integer of that width.
    SignedIntegerAttr<; N: u32> = format!("{N}-bit signed integer attribute"), is_integer(cx, attribute), where has_type::<SI<N>>(cx, attribute),
        typed Type::integer(cx, N, Signed), with { const FIRST: Tokens = BARE_NUMBER; };
    /// An unsigned integer of `N` bits. It holds Rust's unsigned integer of that width.
    UnsignedIntegerAttr<; N: u32> = format!("{N}-bit unsigned integer attribute"), is_integer(cx, attribute), where has_type::<UI<N>>(cx, attribute),
        typed Type::integer(cx, N, Unsigned), with { const FIRST: Tokens = BARE_NUMBER; };
    /// An `f32`, which it also holds.
    F32Attr = "32-bit float attribute", is_float(cx, attribute), where attribute.ty(cx) == Some(Type::F32), typed Type::F32,
        with { const FIRST: Tokens = BARE_NUMBER; };
    /// An `f64`, which it also holds.
    F64Attr = "64-bit float attribute", is_float(cx, attribute), where attribute.ty(cx) == Some(Type::F64), typed Type::F64,
        with { const FIRST: Tokens = BARE_NUMBER; };
}

aliases! {
    I1Attr = SignlessIntegerAttr<1>; I8Attr = SignlessIntegerAttr<8>; I16Attr = SignlessIntegerAttr<16>;
    I32Attr = SignlessIntegerAttr<32>; I64Attr = SignlessIntegerAttr<64>;
    SI1Attr = SignedIntegerAttr<1>; SI8Attr = SignedIntegerAttr<8>; SI16Attr = SignedIntegerAttr<16>;
    SI32Attr = SignedIntegerAttr<32>; SI64Attr = SignedIntegerAttr<64>;
    UI1Attr = UnsignedIntegerAttr<1>; UI8Attr = UnsignedIntegerAttr<8>; UI16Attr = UnsignedIntegerAttr<16>;
    UI32Attr = UnsignedIntegerAttr<32>; UI64Attr = UnsignedIntegerAttr<64>;
    AnyI1Attr = AnyIntegerAttr<1>; AnyI8Attr = AnyIntegerAttr<8>; AnyI16Attr = AnyIntegerAttr<16>;
    AnyI32Attr = AnyIntegerAttr<32>; AnyI64Attr = AnyIntegerAttr<64>;
}

fn float_bits(cx: &Context, attribute: Attribute, wanted: Type) -> Option<u128> {
    match *attribute.kind(cx) {
        AttrKind::Float { bits, ty } if ty == wanted => Some(bits),
        _ => None,
    }
}

stores! { |cx, value, attribute|
    BoolAttr: bool = Attribute::bool(*value), attribute.as_bool(cx);
    I1Attr: bool = Attribute::bool(*value), attribute.as_bool(cx);
    SI1Attr: bool = Attribute::integer(cx, Type::integer(cx, 1, Signed), -i64::from(*value)), Some(attribute.as_i64(cx)? != 0);
    UI1Attr: bool = Attribute::integer(cx, Type::integer(cx, 1, Unsigned), i64::from(*value)), Some(attribute.as_i64(cx)? != 0);
    IndexAttr: i64 = Attribute::integer(cx, Type::INDEX, *value), attribute.as_i64(cx);
    F32Attr: f32 = Attribute::float_from_bits(cx, Type::F32, value.to_bits().into()),
        Some(f32::from_bits(float_bits(cx, attribute, Type::F32)? as u32));
    F64Attr: f64 = Attribute::float_from_bits(cx, Type::F64, value.to_bits().into()),
        Some(f64::from_bits(float_bits(cx, attribute, Type::F64)? as u64));
}

fn integer(cx: &Context, width: u32, signedness: crate::Signedness, bits: i64) -> Attribute {
    Attribute::integer(cx, Type::integer(cx, width, signedness), bits)
}

macro_rules! integers {
    ($($width:literal $signed:ty, $unsigned:ty;)*) => {$(
        stores! { |cx, value, attribute|
            SignlessIntegerAttr<$width>: $signed = integer(cx, $width, Signless, *value as i64), attribute.as_i64(cx)?.try_into().ok();
            SignlessIntegerAttr<$width>: $unsigned = integer(cx, $width, Signless, *value as i64), attribute.as_u64(cx)?.try_into().ok();
            SignedIntegerAttr<$width>: $signed = integer(cx, $width, Signed, *value as i64), attribute.as_i64(cx)?.try_into().ok();
            UnsignedIntegerAttr<$width>: $unsigned = integer(cx, $width, Unsigned, *value as i64), attribute.as_u64(cx)?.try_into().ok();
        }

        defaults! {
            $signed => SignlessIntegerAttr<$width>,
            $unsigned => UnsignedIntegerAttr<$width>,
        }
    )*};
}

integers! {
    8 i8, u8;
    16 i16, u16;
    32 i32, u32;
    64 i64, u64;
}

defaults! {
    bool => BoolAttr,
    f32 => F32Attr,
    f64 => F64Attr,
}
