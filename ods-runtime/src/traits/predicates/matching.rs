//! Traits about the types of chosen fields. Each value of a variadic or optional field counts.

use std::marker::PhantomData;
use std::mem::discriminant;

use super::fields::{Field, FieldList, Place};
use crate::traits::element_or_self;
use crate::{Context, OpRef, OpTrait, Phase, Result, Type, TypeConstraint, TypeKind};

#[inline]
fn verify_alike(
    op: OpRef<'_>,
    places: &[Place],
    aspect: &str,
    are_alike: fn(&Context, Type, Type) -> bool,
) -> Result<()> {
    let mut names = Vec::new();
    let mut types = Vec::new();
    for place in places {
        let (name, own_types) = place.read(op)?;
        names.push(name);
        types.extend(own_types);
    }
    if types
        .iter()
        .all(|&ty| are_alike(op.context(), ty, types[0]))
    {
        return Ok(());
    }
    Err(op.error(format_args!(
        "failed to verify that all of {{{}}} have same {aspect}",
        names.join(", ")
    )))
}

#[inline]
fn are_one_kind(cx: &Context, a: Type, b: Type) -> bool {
    match (a.kind(cx), b.kind(cx)) {
        (TypeKind::Float(a), TypeKind::Float(b)) => a == b,
        (TypeKind::Dialect(a), TypeKind::Dialect(b)) => a.definition == b.definition,
        (a, b) => discriminant(a) == discriminant(b),
    }
}

/// A table of `Name = what is the same, how two types are compared;`.
macro_rules! all_match {
    ($($(#[$doc:meta])* $Name:ident = $aspect:literal, $are_alike:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name<L>(PhantomData<L>);

        impl<L: FieldList> OpTrait for $Name<L> {
            const PHASE: Phase = Phase::Constraints;

            fn verify(op: OpRef<'_>) -> Result<()> {
                verify_alike(op, L::PLACES, $aspect, $are_alike)
            }
        }
    )*};
}

all_match! {
    /// The fields `L` have one element type. A scalar is its own.
    AllElementTypesMatch = "element type", |cx, a, b| element_or_self(cx, a) == element_or_self(cx, b);
    /// The fields `L` have one shape, or none has a rank. A `?` matches only another.
    AllShapesMatch = "shape", |cx, a, b| a.shape(cx) == b.shape(cx);
    /// The fields `L` have one rank, or none has one.
    AllRanksMatch = "rank", |cx, a, b| a.shape(cx).map(<[_]>::len) == b.shape(cx).map(<[_]>::len);
    /// The fields `L` have one number of elements, or it is known for none.
    AllElementCountsMatch = "element count", |cx, a, b| a.element_count(cx) == b.element_count(cx);
    /// The types of the fields `L` differ only in their parameters, as two vectors or two integers do.
    AllTypeIDsMatch = "type IDs", are_one_kind;
}

#[inline]
fn verify_each(
    op: OpRef<'_>,
    place: Place,
    summary: fn() -> String,
    fits: fn(&Context, Type) -> bool,
) -> Result<()> {
    let (name, types) = place.read(op)?;
    if types.into_iter().all(|ty| fits(op.context(), ty)) {
        return Ok(());
    }
    Err(op.error(format_args!(
        "failed to verify that '{name}' is {}",
        summary()
    )))
}

/// The type of the field `F` meets `C`.
#[derive(Debug)]
pub struct TypeIs<F, C>(PhantomData<(F, C)>);

impl<F: Field, C: TypeConstraint> OpTrait for TypeIs<F, C> {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        verify_each(op, F::PLACE, C::summary, C::matches)
    }
}

/// The field `F` is of a shaped type whose elements meet `C`.
#[derive(Debug)]
pub struct ElementTypeIs<F, C>(PhantomData<(F, C)>);

impl<F: Field, C: TypeConstraint> OpTrait for ElementTypeIs<F, C> {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        verify_each(op, F::PLACE, C::summary, |cx, ty| {
            ty.element_type(cx)
                .is_some_and(|element| C::matches(cx, element))
        })
    }
}
