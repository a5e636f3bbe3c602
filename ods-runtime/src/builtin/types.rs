//! Types.

use std::num::NonZeroU32;

use crate::definition::Instance;
use crate::{Attribute, Context, Str};

/// The size of a `?` dimension, and the value of a dynamic stride or offset.
pub const DYNAMIC: i64 = i64::MIN;

/// A type interned in a [`Context`]. Equal types have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) NonZeroU32);

/// What a [`Type`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TypeKind {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatKind),
    None,
    Complex(Type),
    Tuple(Box<[Type]>),
    Function {
        inputs: Box<[Type]>,
        results: Box<[Type]>,
    },
    Vector {
        shape: Box<[i64]>,
        scalable: Box<[bool]>,
        element: Type,
    },
    Tensor {
        shape: Box<[i64]>,
        element: Type,
        encoding: Option<Attribute>,
    },
    UnrankedTensor {
        element: Type,
    },
    MemRef {
        shape: Box<[i64]>,
        element: Type,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    },
    UnrankedMemRef {
        element: Type,
        memory_space: Option<Attribute>,
    },
    Opaque {
        dialect: Str,
        body: Str,
    },
    Dialect(Instance),
}

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FloatKind {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E5M2,
    F8E4M3,
    F8E4M3FN,
    F8E5M2FNUZ,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E3M4,
    F8E8M0FNU,
    BF16,
    F16,
    TF32,
    F32,
    F64,
    F80,
    F128,
}

macro_rules! constants {
    ($($id:literal $name:ident $text:literal = $kind:expr;)*) => {
        impl Type {
            $(
                #[doc = concat!("`", $text, "`, the same handle in every context.")]
                pub const $name: Type = Type(NonZeroU32::new($id).unwrap());
            )*
        }

        pub(super) fn intern_constants(cx: &Context) {
            $(assert_eq!(Type::intern(cx, $kind), Type::$name);)*
        }
    };
}

constants! {
    1 I1 "i1" = signless(1);
    2 I8 "i8" = signless(8);
    3 I16 "i16" = signless(16);
    4 I32 "i32" = signless(32);
    5 I64 "i64" = signless(64);
    6 INDEX "index" = TypeKind::Index;
    7 F16 "f16" = TypeKind::Float(FloatKind::F16);
    8 BF16 "bf16" = TypeKind::Float(FloatKind::BF16);
    9 F32 "f32" = TypeKind::Float(FloatKind::F32);
    10 F64 "f64" = TypeKind::Float(FloatKind::F64);
    11 NONE "none" = TypeKind::None;
}

fn signless(width: u32) -> TypeKind {
    TypeKind::Integer {
        width,
        signedness: Signedness::Signless,
    }
}

impl Type {
    pub(crate) fn intern(cx: &Context, kind: TypeKind) -> Self {
        Self(cx.0.types.intern(kind, TypeKind::eq, |kind| kind))
    }

    /// What the type is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &TypeKind {
        cx.0.types.get(self.0)
    }
}
