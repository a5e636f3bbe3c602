//! Types.

use std::hash::Hash;
use std::num::NonZeroU32;

use super::validity::{self, TypeFault};
use super::{AttributeLink, Summary};
use crate::definition::Instance;
use crate::{Attribute, Context, FloatKind, Str};

/// The size of a `?` dimension, and the value of a dynamic stride or offset.
pub const DYNAMIC: i64 = i64::MIN;

/// A type interned in a [`Context`]. Equal types have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) NonZeroU32);

/// What a context keeps of a type.
pub(crate) struct TypeEntry {
    kind: TypeKind,
    pub(super) summary: Summary,
    /// The product of the dimensions, or a negative number if there is none.
    pub(super) element_count: i64,
    /// The way to the attribute that stands for the type.
    pub(super) link: AttributeLink,
}

/// What a [`Type`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind {
    /// `i32`, `si32`, `ui32`
    Integer {
        /// In bits.
        width: u32,
        /// How the top bit is read.
        signedness: Signedness,
    },
    /// `index`
    Index,
    /// `f32` and the like.
    Float(FloatKind),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i1, f32>`
    Tuple(Box<[Type]>),
    /// `(inputs) -> results`
    Function {
        /// The types of the arguments.
        inputs: Box<[Type]>,
        /// The types of the results.
        results: Box<[Type]>,
    },
    /// `vector<2x[4]xf32>`
    Vector {
        /// The sizes.
        shape: Box<[i64]>,
        /// One flag for each dimension.
        scalable: Box<[bool]>,
        /// The type of the elements.
        element: Type,
    },
    /// `tensor<2x?xf32, encoding>`
    Tensor {
        /// The sizes, with [`DYNAMIC`] for a `?`.
        shape: Box<[i64]>,
        /// The type of the elements.
        element: Type,
        /// Any attribute.
        encoding: Option<Attribute>,
    },
    /// `tensor<*xf32>`
    UnrankedTensor {
        /// The type of the elements.
        element: Type,
    },
    /// `memref<2x?xf32, layout, memory_space>`
    MemRef {
        /// The sizes, with [`DYNAMIC`] for a `?`.
        shape: Box<[i64]>,
        /// The type of the elements.
        element: Type,
        /// Absent for the identity.
        layout: Option<Attribute>,
        /// Absent for the default one.
        memory_space: Option<Attribute>,
    },
    /// `memref<*xf32, memory_space>`
    UnrankedMemRef {
        /// The type of the elements.
        element: Type,
        /// Absent for the default one.
        memory_space: Option<Attribute>,
    },
    /// A type of a dialect that is not registered.
    Opaque {
        /// The dialect's name.
        dialect: Str,
        /// The text after it, as it was written.
        body: Str,
    },
    /// A type of a registered dialect.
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
        // The rules ask a dialect's interfaces, which may intern types, so they run outside the lock.
        let fault = validity::check_type(cx, &kind).err();
        Self::intern_by(cx, kind, fault, TypeKind::eq, |kind| kind)
    }

    /// Interns without building the kind first. A kind must always come by the same sort of key.
    fn intern_by<K: Hash>(
        cx: &Context,
        key: K,
        fault: Option<TypeFault>,
        is: impl Fn(&TypeKind, &K) -> bool,
        make: impl FnOnce(K) -> TypeKind,
    ) -> Self {
        Self(cx.interned().types.intern_flagged(
            key,
            |entry, key| is(&entry.kind, key),
            |key| {
                let kind = make(key);
                let summary = Summary::of_type(cx, &kind, fault);
                let entry = TypeEntry {
                    element_count: kind.element_count(),
                    kind,
                    summary,
                    link: AttributeLink::default(),
                };
                (entry, summary.flags())
            },
        ))
    }

    /// What the type is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &TypeKind {
        &self.entry(cx).kind
    }

    #[inline]
    pub(super) fn entry(self, cx: &Context) -> &TypeEntry {
        cx.interned().types.get(self.0)
    }

    /// An integer type.
    pub fn integer(cx: &Context, width: u32, signedness: Signedness) -> Self {
        match (signedness, width) {
            (Signedness::Signless, 1) => Self::I1,
            (Signedness::Signless, 8) => Self::I8,
            (Signedness::Signless, 16) => Self::I16,
            (Signedness::Signless, 32) => Self::I32,
            (Signedness::Signless, 64) => Self::I64,
            _ => Self::intern(cx, TypeKind::Integer { width, signedness }),
        }
    }

    /// A floating-point type.
    pub fn float(cx: &Context, kind: FloatKind) -> Self {
        match kind {
            FloatKind::F16 => Self::F16,
            FloatKind::BF16 => Self::BF16,
            FloatKind::F32 => Self::F32,
            FloatKind::F64 => Self::F64,
            _ => Self::intern(cx, TypeKind::Float(kind)),
        }
    }

    /// `complex<element>`
    pub fn complex(cx: &Context, element: Type) -> Self {
        Self::intern(cx, TypeKind::Complex(element))
    }

    /// `tuple<elements>`
    pub fn tuple(cx: &Context, elements: &[Type]) -> Self {
        Self::intern(cx, TypeKind::Tuple(elements.into()))
    }

    /// `(inputs) -> (results)`
    pub fn function(cx: &Context, inputs: &[Type], results: &[Type]) -> Self {
        Self::intern_by(
            cx,
            (inputs, results),
            None,
            |kind, key| matches!(kind, TypeKind::Function { inputs, results } if (&**inputs, &**results) == *key),
            |_| TypeKind::Function {
                inputs: inputs.into(),
                results: results.into(),
            },
        )
    }

    /// A type of a dialect that is not registered: `!dialect<body>`.
    pub fn opaque(cx: &Context, dialect: Str, body: Str) -> Self {
        Self::intern(cx, TypeKind::Opaque { dialect, body })
    }

    /// The width and signedness of an integer type. `index` is not one.
    #[inline]
    pub fn as_integer(self, cx: &Context) -> Option<(u32, Signedness)> {
        match *self.kind(cx) {
            TypeKind::Integer { width, signedness } => Some((width, signedness)),
            _ => None,
        }
    }

    /// The format of a floating-point type.
    #[inline]
    pub fn as_float(self, cx: &Context) -> Option<FloatKind> {
        match *self.kind(cx) {
            TypeKind::Float(kind) => Some(kind),
            _ => None,
        }
    }

    /// The type of both parts of a complex type.
    pub fn as_complex(self, cx: &Context) -> Option<Type> {
        match *self.kind(cx) {
            TypeKind::Complex(element) => Some(element),
            _ => None,
        }
    }

    /// The elements of a tuple type.
    pub fn as_tuple(self, cx: &Context) -> Option<&[Type]> {
        match self.kind(cx) {
            TypeKind::Tuple(elements) => Some(elements),
            _ => None,
        }
    }

    /// The inputs and results of a function type.
    #[inline]
    pub fn as_function(self, cx: &Context) -> Option<(&[Type], &[Type])> {
        match self.kind(cx) {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// The width of an integer or floating-point type. `index` has none.
    #[inline]
    pub fn bit_width(self, cx: &Context) -> Option<u32> {
        match *self.kind(cx) {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Float(kind) => Some(kind.bit_width()),
            _ => None,
        }
    }
}
