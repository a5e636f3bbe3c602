//! Constraints on vectors, tensors and memrefs. `E` is what their elements may be.

use super::{
    AnyFloat, AnyOf, AnySignlessInteger, AnySignlessIntegerOrIndex, AnyType, BF16, F16, F32, F64,
    I1, I8, I16, I32, I64, Index, Kind, TypeList, aliases, types,
};
use crate::{Context, DYNAMIC, Type, TypeKind, type_constraint};

pub(super) fn of<E: TypeList>(container: &str) -> String {
    format!("{container} of {} values", E::join(" or "))
}

pub(super) fn holds<E: TypeList>(cx: &Context, ty: Type) -> bool {
    ty.element_type(cx)
        .is_some_and(|element| E::any(cx, element))
}

#[inline]
fn rank(cx: &Context, ty: Type) -> Option<usize> {
    ty.shape(cx).map(<[i64]>::len)
}

#[inline]
fn is_static(cx: &Context, ty: Type) -> bool {
    ty.shape(cx).is_some_and(|shape| !shape.contains(&DYNAMIC))
}

#[inline]
pub(super) fn is_scalable(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::Vector { scalable, .. } if scalable.contains(&true))
}

#[inline]
fn length(cx: &Context, ty: Type) -> Option<i64> {
    let shape = ty.shape(cx).filter(|shape| !shape.is_empty())?;
    shape
        .iter()
        .try_fold(1_i64, |length, &size| length.checked_mul(size))
}

/// The element type of a vector or tensor, and any other type itself.
#[inline]
fn scalar(cx: &Context, ty: Type) -> Type {
    match *ty.kind(cx) {
        TypeKind::Vector { element, .. }
        | TypeKind::Tensor { element, .. }
        | TypeKind::UnrankedTensor { element } => element,
        _ => ty,
    }
}

types! { |cx, ty|
    /// A vector, tensor, memref or [`Shaped`](crate::interfaces::Shaped) type.
    ShapedOf<E> in Shaped = of::<E>("shaped"), holds::<E>(cx, ty);
    /// A vector or tensor.
    ValueSemanticsContainerOf<E> in Any = of::<E>("container with value semantics"), scalar(cx, ty) != ty && holds::<E>(cx, ty);
    /// A tensor or a ranked memref.
    TensorOrMemRef<E> in Shaped = of::<E>("Tensor or MemRef"), (Kind::Tensor.has(cx, ty) || Kind::MemRef.has(cx, ty)) && holds::<E>(cx, ty);

    /// A vector.
    VectorOfAnyRankOf<E> in Vector = of::<E>("vector"), holds::<E>(cx, ty);
    /// A vector of rank 1 or more.
    VectorOfNonZeroRankOf<E> in Vector = of::<E>("vector"), rank(cx, ty) > Some(0) && holds::<E>(cx, ty);
    /// A vector with no scalable dimension.
    FixedVectorOfAnyRank<E> in Vector = of::<E>("fixed-length vector"), !is_scalable(cx, ty) && holds::<E>(cx, ty);
    /// A vector of rank 1 or more with no scalable dimension.
    FixedVectorOfNonZeroRankOf<E> in Vector = of::<E>("fixed-length vector"), rank(cx, ty) > Some(0) && FixedVectorOfAnyRank::<E>::matches(cx, ty);
    /// A vector with a scalable dimension.
    ScalableVectorOfAnyRank<E> in Vector = of::<E>("scalable vector"), is_scalable(cx, ty) && holds::<E>(cx, ty);
    /// A vector of rank `N`.
    VectorOfRank<; N: usize> in Vector = format!(" of ranks {N}"), N > 0 && rank(cx, ty) == Some(N);
    /// A vector of `N` elements.
    VectorOfLength<; N: i64> in Vector = format!(" of length {N}"), length(cx, ty) == Some(N);
    /// A vector of rank `N`.
    VectorOfRankAndType<E; N: usize> in Vector = of::<E>("vector") + &VectorOfRank::<N>::summary(), VectorOfRank::<N>::matches(cx, ty) && holds::<E>(cx, ty);
    /// A vector of `N` elements.
    VectorOfLengthAndType<E; N: i64> in Vector = of::<E>("vector") + &VectorOfLength::<N>::summary(), length(cx, ty) == Some(N) && holds::<E>(cx, ty);

    /// A tensor, ranked or not.
    TensorOf<E> in Tensor = of::<E>("tensor"), holds::<E>(cx, ty);
    /// A ranked tensor.
    RankedTensorOf<E> in RankedTensor = of::<E>("ranked tensor"), holds::<E>(cx, ty);
    /// An unranked tensor.
    UnrankedTensorOf<E> in UnrankedTensor = of::<E>("unranked tensor"), holds::<E>(cx, ty);
    /// A tensor of rank 1 or more.
    Non0RankedTensorOf<E> in Tensor = of::<E>("non-0-ranked.tensor"), rank(cx, ty) > Some(0) && holds::<E>(cx, ty);
    /// A tensor of rank `N`.
    TensorRankOf<E; N: usize> in RankedTensor = format!("{N}D {}", of::<E>("tensor")), rank(cx, ty) == Some(N) && holds::<E>(cx, ty);
    /// A tensor whose sizes are all known.
    StaticShapeTensorOf<E> in RankedTensor = of::<E>("statically shaped tensor"), is_static(cx, ty) && holds::<E>(cx, ty);

    /// A ranked memref.
    MemRefOf<E> in MemRef = of::<E>("memref"), holds::<E>(cx, ty);
    /// An unranked memref.
    UnrankedMemRefOf<E> in UnrankedMemRef = of::<E>("unranked.memref"), holds::<E>(cx, ty);
    /// A memref, ranked or not.
    RankedOrUnrankedMemRefOf<E> in AnyMemRef = of::<E>("ranked or unranked memref"), holds::<E>(cx, ty);
    /// A memref of rank 1 or more.
    Non0RankedMemRefOf<E> in MemRef = of::<E>("non-0-ranked.memref"), rank(cx, ty) > Some(0) && holds::<E>(cx, ty);
    /// A memref of rank `N`.
    MemRefRankOf<E; N: usize> in MemRef = format!("{N}D {}", of::<E>("memref")), rank(cx, ty) == Some(N) && holds::<E>(cx, ty);
    /// A memref whose sizes are all known.
    StaticShapeMemRefOf<E> in MemRef = of::<E>("statically shaped memref"), is_static(cx, ty) && holds::<E>(cx, ty);
    /// A memref whose layout is an offset and a stride for each dimension.
    StridedMemRefOf<E> in MemRef = of::<E>("strided memref"), holds::<E>(cx, ty) && ty.strides_and_offset(cx).is_some();
    /// An [`AnyStridedMemRef`] of rank `N`.
    AnyStridedMemRefOfRank<; N: usize> in Any = format!("{} of rank {N}", AnyStridedMemRef::summary()), rank(cx, ty) == Some(N) && AnyStridedMemRef::matches(cx, ty);

    /// One of `E`, alone or in a vector or tensor. Give it a summary with [`type_constraint!`].
    TypeOrValueSemanticsContainer<E> in Any = format!("{} or {}", E::join(" or "), of::<E>("container with value semantics")), E::any(cx, ty) || E::any(cx, scalar(cx, ty));
}

type_constraint! {
    /// `i1`, alone or in a vector or tensor.
    pub BoolLike: TypeOrValueSemanticsContainer<I1> = "bool-like";
    /// A signless integer, alone or in a vector or tensor.
    pub SignlessIntegerLike: TypeOrValueSemanticsContainer<AnySignlessInteger> = "signless-integer";
    /// A signless integer or `index`, alone or in a vector or tensor.
    pub SignlessIntegerOrIndexLike: TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex> = "signless-integer-like";
    /// A float, alone or in a vector or tensor.
    pub FloatLike: TypeOrValueSemanticsContainer<AnyFloat> = "floating-point-like";
    /// A [`SignlessIntegerLike`] or a [`FloatLike`].
    pub SignlessIntegerOrFloatLike: AnyOf<(SignlessIntegerLike, FloatLike)> = "signless-integer-like or floating-point-like";
    /// A [`SignlessIntegerOrIndexLike`] or a [`FloatLike`].
    pub SignlessIntegerOrIndexOrFloatLike: AnyOf<(SignlessIntegerOrIndexLike, FloatLike)> = "signless-integer-or-index-like or floating-point-like";
    /// Any tensor but one of rank 0.
    pub AnyNon0RankedOrUnrankedTensor: AnyTensor = "non-0-ranked or unranked tensor", |cx, ty| rank(cx, ty) != Some(0);
}

aliases! {
    AnyShaped = ShapedOf<AnyType>;
    AnyVectorOfAnyRank = VectorOfAnyRankOf<AnyType>;
    AnyVectorOfNonZeroRank = VectorOfNonZeroRankOf<AnyType>;
    AnyFixedVectorOfAnyRank = FixedVectorOfAnyRank<AnyType>;
    AnyFixedVectorOfNonZeroRank = FixedVectorOfNonZeroRankOf<AnyType>;
    AnyScalableVectorOfAnyRank = ScalableVectorOfAnyRank<AnyType>;

    AnyTensor = TensorOf<AnyType>;
    AnyRankedTensor = RankedTensorOf<AnyType>;
    AnyUnrankedTensor = UnrankedTensorOf<AnyType>;
    AnyNon0RankedTensor = Non0RankedTensorOf<AnyType>;
    AnyStaticShapeTensor = StaticShapeTensorOf<AnyType>;
    I1Tensor = TensorOf<I1>; I8Tensor = TensorOf<I8>; I16Tensor = TensorOf<I16>;
    I32Tensor = TensorOf<I32>; I64Tensor = TensorOf<I64>; IndexTensor = TensorOf<Index>;
    BF16Tensor = TensorOf<BF16>; F16Tensor = TensorOf<F16>; F32Tensor = TensorOf<F32>; F64Tensor = TensorOf<F64>;

    AnyMemRef = MemRefOf<AnyType>;
    AnyUnrankedMemRef = UnrankedMemRefOf<AnyType>;
    AnyRankedOrUnrankedMemRef = RankedOrUnrankedMemRefOf<AnyType>;
    AnyNon0RankedMemRef = Non0RankedMemRefOf<AnyType>;
    AnyNon0RankedOrUnrankedMemRef = AnyOf<(AnyUnrankedMemRef, AnyNon0RankedMemRef)>;
    AnyStaticShapeMemRef = StaticShapeMemRefOf<AnyType>;
    AnyStridedMemRef = StridedMemRefOf<AnyType>;
    I1MemRef = MemRefOf<I1>; I8MemRef = MemRefOf<I8>; I16MemRef = MemRefOf<I16>;
    I32MemRef = MemRefOf<I32>; I64MemRef = MemRefOf<I64>;
    BF16MemRef = MemRefOf<BF16>; F16MemRef = MemRefOf<F16>; F32MemRef = MemRefOf<F32>; F64MemRef = MemRefOf<F64>;
}
