//! Constraints on types that have no shape.

use std::marker::PhantomData;

use super::{Kind, aliases, types};
use crate::Signedness::{self, Signed, Signless, Unsigned};
use crate::{AsmParser, Context, FloatKind, Result, Type, TypeConstraint, TypeKind};

fn width(cx: &Context, ty: Type, wanted: Signedness) -> Option<u32> {
    match *ty.kind(cx) {
        TypeKind::Integer { width, signedness } if signedness == wanted => Some(width),
        _ => None,
    }
}

fn members(cx: &Context, ty: Type) -> Option<&[Type]> {
    match ty.kind(cx) {
        TypeKind::Tuple(members) => Some(members),
        _ => None,
    }
}

/// Whether each type that is nested in tuples, and is not one, passes `test`.
#[inline]
fn all_leaves(cx: &Context, ty: Type, test: fn(&Context, Type) -> bool) -> bool {
    // Tuples share their members, so a tree may be exponentially larger than its text.
    let mut seen = foldhash::HashSet::default();
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop() {
        match members(cx, ty) {
            Some(members) => pending.extend(members.iter().filter(|&&member| seen.insert(member))),
            None if !test(cx, ty) => return false,
            None => {}
        }
    }
    true
}

types! { |cx, ty|
    /// Any type.
    AnyType in Any = "any type", true;
    /// `none`
    NoneType in None = "none type", true, builds Type::NONE;
    /// `index`
    Index in Index = "index", true, builds Type::INDEX;
    /// An integer of any width and signedness.
    AnyInteger in Integer = "integer", true;
    /// An integer of `N` bits and any signedness.
    AnyI<; N: u32> in Any = format!("{N}-bit integer"), matches!(ty.kind(cx), TypeKind::Integer { width, .. } if *width == N);
    /// `i1`, `i2` and so on.
    AnySignlessInteger in Integer = "signless integer", width(cx, ty, Signless).is_some();
    /// `si1`, `si2` and so on.
    AnySignedInteger in Any = "signed integer", width(cx, ty, Signed).is_some();
    /// `ui1`, `ui2` and so on.
    AnyUnsignedInteger in Any = "unsigned integer", width(cx, ty, Unsigned).is_some();
    /// A signless integer or `index`.
    AnySignlessIntegerOrIndex in Any = "signless integer or index", ty == Type::INDEX || width(cx, ty, Signless).is_some();
    /// The signless integer of `N` bits.
    I<; N: u32> in Integer = format!("{N}-bit signless integer"), width(cx, ty, Signless) == Some(N), builds Type::integer(cx, N, Signless);
    /// The signed integer of `N` bits.
    SI<; N: u32> in Integer = format!("{N}-bit signed integer"), width(cx, ty, Signed) == Some(N), builds Type::integer(cx, N, Signed);
    /// The unsigned integer of `N` bits.
    UI<; N: u32> in Integer = format!("{N}-bit unsigned integer"), width(cx, ty, Unsigned) == Some(N), builds Type::integer(cx, N, Unsigned);
    /// A float of any format.
    AnyFloat in Float = "floating-point", true;
    /// A complex number of any element type.
    AnyComplex in Complex = "complex-type", true;
    /// Any function type.
    FunctionType in Function = "function type", true;
    /// Any tuple.
    AnyTuple in Tuple = "tuple", true;
    /// A tuple whose members each meet one of `E`.
    TupleOf<E> in Any = format!("tuple with any combination of {} values", E::join(" or ")),
        members(cx, ty).is_some_and(|members| members.iter().all(|&member| E::any(cx, member)));
    /// Like [`TupleOf`], where members may be such tuples too.
    NestedTupleOf<E> in Any = format!("nested tuple with any combination of {} values", E::join(" or ")),
        members(cx, ty).is_some() && all_leaves(cx, ty, E::any);
}

macro_rules! floats {
    ($($Name:ident in $kind:ident = $summary:literal;)*) => {
        types! { |cx, ty| $(
            #[doc = concat!("The ", $summary, ".")]
            $Name in $kind = $summary, matches!(ty.kind(cx), TypeKind::Float(FloatKind::$Name)), builds Type::float(cx, FloatKind::$Name);
        )* }
    };
}

floats! {
    F16 in Float = "16-bit float";
    F32 in Float = "32-bit float";
    F64 in Float = "64-bit float";
    F80 in Float = "80-bit float";
    F128 in Float = "128-bit float";
    BF16 in Any = "bfloat16 type";
    TF32 in Any = "tf32 type";
    F4E2M1FN in Any = "f4E2M1FN type";
    F6E2M3FN in Any = "f6E2M3FN type";
    F6E3M2FN in Any = "f6E3M2FN type";
    F8E3M4 in Any = "f8E3M4 type";
    F8E4M3 in Any = "f8E4M3 type";
    F8E4M3B11FNUZ in Any = "f8E4M3B11FNUZ type";
    F8E4M3FN in Any = "f8E4M3FN type";
    F8E4M3FNUZ in Any = "f8E4M3FNUZ type";
    F8E5M2 in Any = "f8E5M2 type";
    F8E5M2FNUZ in Any = "f8E5M2FNUZ type";
    F8E8M0FNU in Any = "f8E8M0FNU type";
}

aliases! {
    I1 = I<1>; I8 = I<8>; I16 = I<16>; I32 = I<32>; I64 = I<64>; I128 = I<128>;
    SI1 = SI<1>; SI8 = SI<8>; SI16 = SI<16>; SI32 = SI<32>; SI64 = SI<64>;
    UI1 = UI<1>; UI8 = UI<8>; UI16 = UI<16>; UI32 = UI<32>; UI64 = UI<64>;
    AnyI1 = AnyI<1>; AnyI8 = AnyI<8>; AnyI16 = AnyI<16>; AnyI32 = AnyI<32>; AnyI64 = AnyI<64>;
}

/// A complex number whose parts meet `E`. It is buildable if `E` is.
#[derive(Debug)]
pub struct Complex<E>(PhantomData<E>);

impl<E: TypeConstraint> TypeConstraint for Complex<E> {
    const BUILDABLE: bool = E::BUILDABLE;

    fn summary() -> String {
        format!("complex type with {} elements", E::summary())
    }

    fn matches(cx: &Context, ty: Type) -> bool {
        matches!(*ty.kind(cx), TypeKind::Complex(part) if E::matches(cx, part))
    }

    fn build(cx: &Context) -> Option<Type> {
        Some(Type::complex(cx, E::build(cx)?))
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Type> {
        Kind::Complex.parse(parser)
    }
}
