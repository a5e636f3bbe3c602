//! Traits about all of an op's results.

use crate::traits::element_or_self;
use crate::{DYNAMIC, OpRef, OpTrait, Result, TypeKind, Value};

/// Each result is a float, or is shaped and holds floats.
#[derive(Debug)]
pub struct ResultsAreFloatLike;

impl OpTrait for ResultsAreFloatLike {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        let cx = op.context();
        let mut types = op.ir().types_of(op.results());
        if types.all(|ty| element_or_self(cx, ty).as_float(cx).is_some()) {
            return Ok(());
        }
        Err(op.error("requires a floating point type"))
    }
}

/// The operands that are ranked tensors broadcast to one shape, with which each such result ends.
#[derive(Debug)]
pub struct ResultsBroadcastableShape;

impl OpTrait for ResultsBroadcastableShape {
    #[inline]
    fn verify(op: OpRef<'_>) -> Result<()> {
        let kind = |value: &Value| op.type_of(*value).kind(op.context());
        let kinds = || op.operands().iter().chain(op.results()).map(kind);
        if kinds().any(|kind| matches!(kind, TypeKind::Vector { .. }))
            && kinds().any(|kind| {
                matches!(
                    kind,
                    TypeKind::Tensor { .. } | TypeKind::UnrankedTensor { .. }
                )
            })
        {
            return Err(op.plain_error("cannot broadcast vector with tensor"));
        }
        let tensor_shape = |value| match kind(value) {
            TypeKind::Tensor { shape, .. } => Some(&shape[..]),
            _ => None,
        };
        // The last dimension comes first, since shapes are lined up at their ends.
        let mut common = Vec::new();
        for shape in op.operands().iter().filter_map(tensor_shape) {
            common.resize(common.len().max(shape.len()), 1);
            for (known, &size) in common.iter_mut().zip(shape.iter().rev()) {
                *known = broadcast(*known, size)
                    .ok_or_else(|| op.error("operands don't have broadcast-compatible shapes"))?;
            }
        }
        let fits = |shape: &&[i64]| {
            let agree = |(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC;
            shape.len() >= common.len() && common.iter().zip(shape.iter().rev()).all(agree)
        };
        let Some(unfit) = op
            .results()
            .iter()
            .filter_map(tensor_shape)
            .find(|shape| !fits(shape))
        else {
            return Ok(());
        };
        common.reverse();
        Err(op.error(format_args!(
            "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
            dimensions(unfit),
            dimensions(&common)
        )))
    }
}

#[inline]
fn broadcast(a: i64, b: i64) -> Option<i64> {
    match (a, b) {
        (1, size) | (size, 1) => Some(size),
        (DYNAMIC, 0) | (0, DYNAMIC) => Some(DYNAMIC),
        (DYNAMIC, size) | (size, DYNAMIC) => Some(size),
        _ => (a == b).then_some(a),
    }
}

#[inline]
fn dimensions(shape: &[i64]) -> String {
    let text = |&size: &i64| {
        if size == DYNAMIC {
            "?".into()
        } else {
            size.to_string()
        }
    };
    shape.iter().map(text).collect::<Vec<_>>().join("x")
}
