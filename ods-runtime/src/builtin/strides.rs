//! A memref's layout as strides and an offset.

use crate::interfaces::MemRefLayout;
use crate::{AffineExpr, AffineKind, AffineMap, AffineOp, Context, DYNAMIC, Type, TypeKind};

impl Type {
    /// The stride of each dimension of a ranked memref, and its offset, if its layout has such a form.
    ///
    /// One that is not known before run time is [`DYNAMIC`].
    pub fn strides_and_offset(self, cx: &Context) -> Option<(Vec<i64>, i64)> {
        let TypeKind::MemRef { shape, layout, .. } = self.kind(cx) else {
            return None;
        };
        let Some(layout) = layout else {
            return Some((row_major(shape), 0));
        };
        if let Some((offset, strides)) = layout.as_strided(cx) {
            return Some((strides.to_vec(), offset));
        }
        let own = layout
            .interface::<dyn MemRefLayout>(cx)
            .map(|own| own.affine_map(cx));
        match layout.as_affine_map(cx).or(own.as_ref())? {
            map if map.is_identity(cx) => Some((row_major(shape), 0)),
            map => coefficients(cx, map),
        }
    }
}

fn row_major(shape: &[i64]) -> Vec<i64> {
    let mut strides = vec![DYNAMIC; shape.len()];
    let mut next = Some(1_i64);
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = next.unwrap_or(DYNAMIC);
        next = next
            .filter(|_| size > 0)
            .and_then(|inner| inner.checked_mul(size));
    }
    strides
}

/// The factor of each dimension and the constant term, if the map is one linear expression.
fn coefficients(cx: &Context, map: &AffineMap) -> Option<(Vec<i64>, i64)> {
    let &[address] = map.results() else {
        return None;
    };
    let (mut strides, mut offset) = (vec![0; map.dims() as usize], 0);
    let value = |symbolic: AffineExpr| symbolic.as_constant(cx).unwrap_or(DYNAMIC);
    let mut terms = vec![(address, 1)];
    while let Some((term, factor)) = terms.pop() {
        match term.kind(cx) {
            AffineKind::Dim(dim) => accumulate(strides.get_mut(dim as usize)?, factor),
            AffineKind::Symbol(_) | AffineKind::Constant(_) => {
                accumulate(&mut offset, product(factor, value(term)))
            }
            AffineKind::Binary(AffineOp::Add, left, right) => {
                terms.extend([(left, factor), (right, factor)])
            }
            AffineKind::Binary(AffineOp::Mul, left, right) if right.is_symbolic(cx) => {
                terms.push((left, product(factor, value(right))))
            }
            AffineKind::Binary(AffineOp::Mul, left, right) => {
                terms.push((right, product(factor, value(left))))
            }
            AffineKind::Binary(..) => return None,
        }
    }
    Some((strides, offset))
}

fn combine(a: i64, b: i64, op: fn(i64, i64) -> Option<i64>) -> i64 {
    op(a, b)
        .filter(|_| a != DYNAMIC && b != DYNAMIC)
        .unwrap_or(DYNAMIC)
}

fn product(a: i64, b: i64) -> i64 {
    combine(a, b, i64::checked_mul)
}

fn accumulate(sum: &mut i64, term: i64) {
    *sum = combine(*sum, term, i64::checked_add);
}
