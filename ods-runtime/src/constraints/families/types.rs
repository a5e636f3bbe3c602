//! Types by their widths, ranks, lengths and shapes. `E` is what their elements may be.

use std::marker::PhantomData;

use super::{IntList, is_among, join};
use crate::Signedness::{self, Signed, Signless, Unsigned};
use crate::constraints::shaped::{holds, is_scalable, of};
use crate::constraints::{Kind, TypeList};
use crate::{AsmParser, Context, Result, Type, TypeConstraint, TypeKind};

/// A table of `Name<type parameters; constants> in Kind = summary, test;`.
macro_rules! families {
    (|$cx:ident, $ty:ident| $(
        $(#[$doc:meta])*
        $Name:ident<$($T:ident: $Bound:ident),* $(; $($N:ident),*)?> in $kind:ident = $summary:expr, $test:expr;
    )*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name<$($T,)* $($(const $N: i64,)*)?>(PhantomData<($($T,)*)>);

        impl<$($T: $Bound,)* $($(const $N: i64,)*)?> TypeConstraint for $Name<$($T,)* $($($N,)*)?> {
            const DEFINITION: Option<&'static str> = Kind::$kind.name();

            #[inline]
            fn summary() -> String {
                $summary
            }

            #[inline]
            fn matches($cx: &Context, $ty: Type) -> bool {
                Kind::$kind.has($cx, $ty) && $test
            }

            #[inline]
            fn parse(parser: &mut AsmParser<'_>) -> Result<Type> {
                Kind::$kind.parse(parser)
            }
        }
    )*};
}

#[inline]
fn width(cx: &Context, ty: Type) -> Option<i64> {
    ty.bit_width(cx).map(i64::from)
}

#[inline]
fn integer_width(cx: &Context, ty: Type, wanted: Signedness) -> Option<i64> {
    let (width, signedness) = ty.as_integer(cx)?;
    (signedness == wanted).then_some(width.into())
}

/// Only `f16` counts as the float of 16 bits, and likewise for the other widths.
#[inline]
fn standard_float_width(cx: &Context, ty: Type) -> Option<i64> {
    use crate::FloatKind::{F16, F32, F64, F80, F128};
    width(cx, ty).filter(|_| matches!(ty.as_float(cx), Some(F16 | F32 | F64 | F80 | F128)))
}

#[inline]
fn rank(cx: &Context, ty: Type) -> Option<i64> {
    ty.shape(cx).map(|shape| shape.len() as i64)
}

#[inline]
fn nonzero_rank(cx: &Context, ty: Type) -> Option<i64> {
    rank(cx, ty).filter(|&rank| rank > 0)
}

/// The number of elements of a vector of rank 1 or more.
#[inline]
fn length(cx: &Context, ty: Type) -> Option<i64> {
    nonzero_rank(cx, ty).and(ty.element_count(cx))
}

/// A negative `index` counts from the end.
#[inline]
fn size_at(cx: &Context, ty: Type, index: i64) -> Option<i64> {
    let shape = ty.shape(cx)?;
    let start = if index < 0 { shape.len() as i64 } else { 0 };
    shape.get(usize::try_from(start + index).ok()?).copied()
}

#[inline]
fn is_scalable_only_at_end(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::Vector { scalable, .. }
        if matches!(&scalable[..], [leading @ .., true] if !leading.contains(&true)))
}

#[inline]
fn of_widths(widths: &[i64], noun: &str) -> String {
    format!("{}-bit {noun}", join(widths, "/"))
}

#[inline]
fn of_ranks(ranks: &[i64]) -> String {
    format!(" of ranks {}", join(ranks, "/"))
}

#[inline]
fn of_length(lengths: &[i64]) -> String {
    format!(" of length {}", join(lengths, "/"))
}

#[inline]
fn with_size(index: i64, sizes: &[i64]) -> String {
    format!(
        " with dim {index} having a size of {{{}}}",
        join(sizes, ", ")
    )
}

#[inline]
fn ranked(ranks: &[i64], container: &str) -> String {
    format!("{}D {container}", join(ranks, "D/"))
}

families! { |cx, ty|
    /// An integer of one of the widths `L`, and of any signedness.
    AnyIntOfWidths<L: IntList> in Integer = of_widths(L::VALUES, "integer"), is_among(width(cx, ty), L::VALUES);
    /// A signless integer of one of the widths `L`.
    SignlessIntOfWidths<L: IntList> in Any = of_widths(L::VALUES, "signless integer"), is_among(integer_width(cx, ty, Signless), L::VALUES);
    /// A signed integer of one of the widths `L`.
    SignedIntOfWidths<L: IntList> in Any = of_widths(L::VALUES, "signed integer"), is_among(integer_width(cx, ty, Signed), L::VALUES);
    /// An unsigned integer of one of the widths `L`.
    UnsignedIntOfWidths<L: IntList> in Any = of_widths(L::VALUES, "unsigned integer"), is_among(integer_width(cx, ty, Unsigned), L::VALUES);
    /// Those of `f16`, `f32`, `f64`, `f80` and `f128` whose widths are in `L`.
    FloatOfWidths<L: IntList> in Any = of_widths(L::VALUES, "float"), is_among(standard_float_width(cx, ty), L::VALUES);

    /// A vector of one of the ranks `L`, but not of rank 0. ODS calls it `VectorOfRank`.
    VectorOfRanks<L: IntList> in Vector = of_ranks(L::VALUES), is_among(nonzero_rank(cx, ty), L::VALUES);
    /// A vector of one of the ranks `L` with no scalable dimension.
    FixedVectorOfRank<L: IntList> in Vector = of_ranks(L::VALUES), !is_scalable(cx, ty) && is_among(rank(cx, ty), L::VALUES);
    /// A vector of one of the ranks `L` with a scalable dimension.
    ScalableVectorOfRank<L: IntList> in Vector = of_ranks(L::VALUES), is_scalable(cx, ty) && is_among(rank(cx, ty), L::VALUES);
    /// A [`VectorOfRanks`]. ODS calls it `VectorOfRankAndType`.
    VectorOfRanksAndType<E: TypeList, L: IntList> in Vector = of::<E>("vector") + &of_ranks(L::VALUES),
        VectorOfRanks::<L>::matches(cx, ty) && holds::<E>(cx, ty);
    /// A [`VectorOfRanks`] with no scalable dimension.
    FixedVectorOfRankAndType<E: TypeList, L: IntList> in Vector = of::<E>("fixed-length vector") + &of_ranks(L::VALUES),
        !is_scalable(cx, ty) && VectorOfRanksAndType::<E, L>::matches(cx, ty);

    /// A vector of rank 1 or more whose number of elements is in `L`. ODS calls it `VectorOfLength`.
    VectorOfLengths<L: IntList> in Vector = of_length(L::VALUES), is_among(length(cx, ty), L::VALUES);
    /// A vector of rank 1 or more with at least `N` elements.
    VectorOfMinLength<; N> in Vector = format!(" of at least length {N}"), length(cx, ty).is_some_and(|length| length >= N);
    /// A vector of rank 1 or more with at most `N` elements.
    VectorOfMaxLength<; N> in Vector = format!(" of at most length {N}"), length(cx, ty).is_some_and(|length| length <= N);
    /// A vector with no scalable dimension whose number of elements is in `L`.
    FixedVectorOfLength<L: IntList> in Vector = of_length(L::VALUES), !is_scalable(cx, ty) && is_among(ty.element_count(cx), L::VALUES);
    /// A vector with a scalable dimension whose least number of elements is in `L`.
    ScalableVectorOfLength<L: IntList> in Vector = of_length(L::VALUES), is_scalable(cx, ty) && is_among(ty.element_count(cx), L::VALUES);
    /// A [`VectorOfLengths`]. ODS calls it `VectorOfLengthAndType`.
    VectorOfLengthsAndType<E: TypeList, L: IntList> in Vector = of::<E>("vector") + &of_length(L::VALUES),
        VectorOfLengths::<L>::matches(cx, ty) && holds::<E>(cx, ty);
    /// A vector of rank 1 or more with `MIN` to `MAX` elements.
    VectorOfMinMaxLengthAndType<E: TypeList; MIN, MAX> in Vector =
        of::<E>("vector") + &VectorOfMinLength::<MIN>::summary() + &VectorOfMaxLength::<MAX>::summary(),
        length(cx, ty).is_some_and(|length| MIN <= length && length <= MAX) && holds::<E>(cx, ty);
    /// A [`FixedVectorOfLength`].
    FixedVectorOfLengthAndType<E: TypeList, L: IntList> in Vector = of::<E>("fixed-length vector") + &of_length(L::VALUES),
        FixedVectorOfLength::<L>::matches(cx, ty) && holds::<E>(cx, ty);
    /// A [`ScalableVectorOfLength`].
    ScalableVectorOfLengthAndType<E: TypeList, L: IntList> in Vector = of::<E>("scalable vector") + &of_length(L::VALUES),
        ScalableVectorOfLength::<L>::matches(cx, ty) && holds::<E>(cx, ty);
    /// A [`ScalableVectorOfLength`] of one of the ranks `R`.
    ScalableVectorOfRankAndLengthAndType<E: TypeList, R: IntList, L: IntList> in Vector =
        of_ranks(R::VALUES) + &ScalableVectorOfLengthAndType::<E, L>::summary(),
        is_among(rank(cx, ty), R::VALUES) && ScalableVectorOfLengthAndType::<E, L>::matches(cx, ty);

    /// A shaped type whose dimension `N` has one of the sizes `L`. A negative `N` counts from the end.
    ShapedTypeWithNthDimOfSize<L: IntList; N> in Shaped = with_size(N, L::VALUES), is_among(size_at(cx, ty, N), L::VALUES);
    /// A vector whose last dimension is scalable, and no other.
    VectorWithTrailingDimScalableOf<E: TypeList> in Vector = of::<E>("trailing scalable vector"), is_scalable_only_at_end(cx, ty) && holds::<E>(cx, ty);
    /// A [`VectorWithTrailingDimScalableOf`] whose last dimension has one of the sizes `L`.
    VectorWithTrailingDimScalableOfSizeAndType<E: TypeList, L: IntList> in Vector =
        VectorWithTrailingDimScalableOf::<E>::summary() + &with_size(-1, L::VALUES),
        VectorWithTrailingDimScalableOf::<E>::matches(cx, ty) && is_among(size_at(cx, ty, -1), L::VALUES);

    /// A tensor of one of the ranks `L`. ODS calls it `TensorRankOf`.
    TensorRanksOf<E: TypeList, L: IntList> in RankedTensor = ranked(L::VALUES, &of::<E>("tensor")), is_among(rank(cx, ty), L::VALUES) && holds::<E>(cx, ty);
    /// A memref of one of the ranks `L`. ODS calls it `MemRefRankOf` and `StridedMemRefRankOf`, which checks no strides.
    MemRefRanksOf<E: TypeList, L: IntList> in MemRef = ranked(L::VALUES, &of::<E>("memref")), is_among(rank(cx, ty), L::VALUES) && holds::<E>(cx, ty);
}

/// A vector of the shape `L` with no scalable dimension. It is buildable if `E` is.
#[derive(Debug)]
pub struct FixedVectorOfShapeAndType<E, L>(PhantomData<(E, L)>);

impl<E: TypeConstraint, L: IntList> TypeConstraint for FixedVectorOfShapeAndType<E, L> {
    const BUILDABLE: bool = E::BUILDABLE;
    const DEFINITION: Option<&'static str> = Kind::Vector.name();

    /// ODS puts the name of the element's TableGen record here, which only it knows.
    #[inline]
    fn summary() -> String {
        of::<E>(&format!("vector<{}>", join(L::VALUES, "x")))
    }

    #[inline]
    fn matches(cx: &Context, ty: Type) -> bool {
        Kind::Vector.has(cx, ty)
            && !is_scalable(cx, ty)
            && ty.shape(cx) == Some(L::VALUES)
            && holds::<E>(cx, ty)
    }

    #[inline]
    fn build(cx: &Context) -> Option<Type> {
        Some(Type::vector(cx, L::VALUES, E::build(cx)?))
    }

    #[inline]
    fn parse(parser: &mut AsmParser<'_>) -> Result<Type> {
        Kind::Vector.parse(parser)
    }
}
