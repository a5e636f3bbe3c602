//! The keywords that start builtin types and attributes.
//!
//! The parser chooses what to read by these tables, and [`Tokens`](crate::Tokens) tells the derives
//! from the same tables which literals of a format a type or an attribute could be mistaken for.
//! That happens at compile time, so the look-ups are `const`.

use crate::{FloatKind, Signedness};

/// A word that a builtin type starts with.
#[derive(Clone, Copy)]
pub(crate) enum TypeKeyword<'a> {
    /// The width is left as digits, which may be too many for any number.
    Integer(Signedness, &'a [u8]),
    Float(FloatKind),
    Index,
    None,
    Complex,
    Tuple,
    Vector,
    Tensor,
    MemRef,
}

impl<'a> TypeKeyword<'a> {
    /// The words that a slip may be meant as. The names of numbers are too like each other for that.
    pub(crate) const SUGGESTED: &'static [&'static str] = &[
        "index", "none", "complex", "tuple", "vector", "tensor", "memref",
    ];

    #[inline]
    pub(crate) const fn of(word: &'a [u8]) -> Option<Self> {
        if let Some(integer) = Self::of_integer(word) {
            return Some(integer);
        }
        Some(match word {
            b"index" => Self::Index,
            b"none" => Self::None,
            b"complex" => Self::Complex,
            b"tuple" => Self::Tuple,
            b"vector" => Self::Vector,
            b"tensor" => Self::Tensor,
            b"memref" => Self::MemRef,
            _ => match FloatKind::named(word) {
                Some(kind) => Self::Float(kind),
                None => return None,
            },
        })
    }

    /// MLIR lexes `i32` and its like as tokens of their own, which cannot name an op.
    #[inline]
    pub(crate) const fn of_integer(word: &'a [u8]) -> Option<Self> {
        let (signedness, digits) = match word {
            [b'i', digits @ ..] => (Signedness::Signless, digits),
            [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
            [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
            _ => return None,
        };
        let mut rest = digits;
        while let [b'0'..=b'9', tail @ ..] = rest {
            rest = tail;
        }
        if rest.is_empty() && !digits.is_empty() {
            Some(Self::Integer(signedness, digits))
        } else {
            None
        }
    }
}

/// A word that a builtin attribute starts with, unless the attribute is a type.
#[derive(Clone, Copy)]
pub(crate) enum AttrKeyword {
    True,
    False,
    Unit,
    Location,
    Dense,
    DenseResource,
    Sparse,
    Array,
    Strided,
    Distinct,
    AffineMap,
    AffineSet,
}

impl AttrKeyword {
    /// The words that a slip may be meant as.
    pub(crate) const SUGGESTED: &[&str] = &[
        "true",
        "false",
        "unit",
        "dense",
        "dense_resource",
        "sparse",
        "array",
        "strided",
        "distinct",
        "affine_map",
        "affine_set",
    ];

    #[inline]
    pub(crate) const fn of(word: &[u8]) -> Option<Self> {
        Some(match word {
            b"true" => Self::True,
            b"false" => Self::False,
            b"unit" => Self::Unit,
            b"loc" => Self::Location,
            b"dense" => Self::Dense,
            b"dense_resource" => Self::DenseResource,
            b"sparse" => Self::Sparse,
            b"array" => Self::Array,
            b"strided" => Self::Strided,
            b"distinct" => Self::Distinct,
            b"affine_map" => Self::AffineMap,
            b"affine_set" => Self::AffineSet,
            _ => return None,
        })
    }

    /// MLIR overlooks three of the words where an attribute is optional, so they stay free for a
    /// format's own use. Such a word starts an attribute there only if this mark follows it.
    pub(crate) const fn confirming_mark(self) -> Option<&'static str> {
        match self {
            Self::Array | Self::Strided => Some("<"),
            Self::Distinct => Some("["),
            _ => None,
        }
    }
}

macro_rules! float_names {
    ($($Kind:ident $name:literal,)*) => {
        impl FloatKind {
            /// The keyword of the type.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Kind => $name,)*
                }
            }

            pub(crate) fn definition_name(self) -> &'static str {
                match self {
                    $(Self::$Kind => concat!("builtin.", $name),)*
                }
            }

            pub(crate) const fn named(word: &[u8]) -> Option<Self> {
                $(const $Kind: &[u8] = $name.as_bytes();)*
                match word {
                    $($Kind => Some(Self::$Kind),)*
                    _ => None,
                }
            }
        }
    };
}

float_names! {
    F4E2M1FN "f4E2M1FN",
    F6E2M3FN "f6E2M3FN",
    F6E3M2FN "f6E3M2FN",
    F8E5M2 "f8E5M2",
    F8E4M3 "f8E4M3",
    F8E4M3FN "f8E4M3FN",
    F8E5M2FNUZ "f8E5M2FNUZ",
    F8E4M3FNUZ "f8E4M3FNUZ",
    F8E4M3B11FNUZ "f8E4M3B11FNUZ",
    F8E3M4 "f8E3M4",
    F8E8M0FNU "f8E8M0FNU",
    BF16 "bf16",
    F16 "f16",
    TF32 "tf32",
    F32 "f32",
    F64 "f64",
    F80 "f80",
    F128 "f128",
}
