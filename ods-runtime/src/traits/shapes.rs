//! Traits about the shapes and element types of operands and results.

use std::mem::discriminant;

use smallvec::SmallVec;

use crate::{Context, DYNAMIC, OpRef, OpTrait, Result, Type, TypeKind};

pub(crate) fn element_or_self(cx: &Context, ty: Type) -> Type {
    ty.element_type(cx).unwrap_or(ty)
}

/// Whether none of `types` is shaped, or all are and could have one shape at run time.
fn compatible_shapes(cx: &Context, types: impl Iterator<Item = Type> + Clone) -> bool {
    let is_scalable = |ty: Type| matches!(ty.kind(cx), TypeKind::Vector { scalable, .. } if scalable.contains(&true));
    agree(types.clone().map(is_scalable)) && compatible_sizes(cx, types)
}

/// Like [`compatible_shapes`], whether vectors are scalable or not.
pub(crate) fn compatible_sizes(cx: &Context, types: impl Iterator<Item = Type> + Clone) -> bool {
    if !agree(types.clone().map(|ty| ty.element_type(cx).is_some())) {
        return false;
    }
    let mut shapes = types.filter_map(|ty| ty.shape(cx));
    let Some(first) = shapes.next() else {
        return true;
    };
    let mut known = SmallVec::<[i64; 8]>::from_slice(first);
    shapes.all(|shape| {
        shape.len() == known.len()
            && known.iter_mut().zip(shape).all(|(known, &size)| {
                *known = if *known == DYNAMIC { size } else { *known };
                size == DYNAMIC || size == *known
            })
    })
}

#[inline]
pub(crate) fn agree<T: PartialEq>(mut facts: impl Iterator<Item = T>) -> bool {
    facts
        .next()
        .is_none_or(|first| facts.all(|fact| fact == first))
}

#[inline]
fn all_types(op: OpRef<'_>) -> impl Iterator<Item = Type> + Clone {
    op.ir
        .types_of(op.operands())
        .chain(op.ir.types_of(op.results()))
}

#[inline]
fn require(op: OpRef<'_>, holds: bool, message: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(op.error(message))
    }
}

/// On vectors and tensors, the op works on each element alone, so their shapes agree.
#[derive(Debug)]
pub struct Elementwise;

impl OpTrait for Elementwise {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        let cx = op.context();
        let is_container = |ty: &Type| {
            matches!(
                ty.kind(cx),
                TypeKind::Vector { .. } | TypeKind::Tensor { .. } | TypeKind::UnrankedTensor { .. }
            )
        };
        if op.has_one_type() && !op.operands().is_empty() && !op.results().is_empty() {
            return Ok(());
        }
        let containers = |values| op.ir.types_of(values).filter(is_container).count();
        match (containers(op.operands()), containers(op.results())) {
            (0, 0) => Ok(()),
            (0, _) => Err(
                op.error("if a result is non-scalar, then at least one operand must be non-scalar")
            ),
            (_, 0) => Err(op.error(
                "if an operand is non-scalar, then there must be at least one non-scalar result",
            )),
            (_, results) if results != op.results().len() => {
                Err(op.error("if an operand is non-scalar, then all results must be non-scalar"))
            }
            _ => {
                let types = all_types(op).filter(is_container);
                let alike = agree(types.clone().map(|ty| discriminant(ty.kind(cx))))
                    && compatible_shapes(cx, types);
                require(
                    op,
                    alike,
                    "all non-scalar operands/results must have the same shape and base type",
                )
            }
        }
    }
}

/// All operands could have one shape at run time.
#[derive(Debug)]
pub struct SameOperandsShape;

impl OpTrait for SameOperandsShape {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.require_operands()?;
        require(
            op,
            compatible_shapes(op.context(), op.ir.types_of(op.operands())),
            "requires the same shape for all operands",
        )
    }
}

/// All operands and results could have one shape at run time.
#[derive(Debug)]
pub struct SameOperandsAndResultShape;

impl OpTrait for SameOperandsAndResultShape {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.require_operands_and_results()?;
        require(
            op,
            compatible_shapes(op.context(), all_types(op)),
            "requires the same shape for all operands and results",
        )
    }
}

/// All operands have one element type. A scalar is its own.
#[derive(Debug)]
pub struct SameOperandsElementType;

impl OpTrait for SameOperandsElementType {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.require_operands()?;
        let elements = op
            .ir
            .types_of(op.operands())
            .map(|ty| element_or_self(op.context(), ty));
        require(
            op,
            agree(elements),
            "requires the same element type for all operands",
        )
    }
}

/// All operands and results have one element type. A scalar is its own.
#[derive(Debug)]
pub struct SameOperandsAndResultElementType;

impl OpTrait for SameOperandsAndResultElementType {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.require_operands_and_results()?;
        let elements = all_types(op).map(|ty| element_or_self(op.context(), ty));
        require(
            op,
            agree(elements),
            "requires the same element type for all operands and results",
        )
    }
}

/// All ranked operands and results have one rank.
#[derive(Debug)]
pub struct SameOperandsAndResultRank;

impl OpTrait for SameOperandsAndResultRank {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.require_operands()?;
        let ranks = |values| {
            op.ir
                .types_of(values)
                .filter_map(|ty| ty.shape(op.context()))
                .map(<[i64]>::len)
        };
        require(
            op,
            agree(ranks(op.operands())),
            "operands don't have matching ranks",
        )?;
        require(
            op,
            agree(ranks(op.results())),
            "results don't have matching ranks",
        )?;
        require(
            op,
            agree(ranks(op.operands()).chain(ranks(op.results()))),
            "result type has different rank than operands",
        )
    }
}
