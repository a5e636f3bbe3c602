//! The rewrites applied to each affine node as it is built. The first that fits wins.

use std::sync::PoisonError;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::AffineOp::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineKind};
use crate::Context;

#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    cx: &'a Context,
    /// How many rewrites are under way.
    depth: u32,
    /// Set when a rewrite is given up for lack of stack.
    lacked_stack: &'a AtomicBool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(cx: &'a Context, lacked_stack: &'a AtomicBool) -> Self {
        Self {
            cx,
            depth: 0,
            lacked_stack,
        }
    }

    pub(super) fn binary(self, op: AffineOp, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        self.rewrite_deeper(op, left, right).unwrap_or_else(|| {
            let swap = match (left.kind(self.cx), right.kind(self.cx)) {
                (AffineKind::Dim(a), AffineKind::Dim(b))
                | (AffineKind::Symbol(a), AffineKind::Symbol(b)) => {
                    matches!(op, Add | Mul) && a > b
                }
                _ => false,
            };
            let (left, right) = if swap { (right, left) } else { (left, right) };
            AffineExpr::intern(self.cx, AffineKind::Binary(op, left, right))
        })
    }

    fn rewrite_deeper(
        mut self,
        op: AffineOp,
        left: AffineExpr,
        right: AffineExpr,
    ) -> Option<AffineExpr> {
        self.depth += 1;
        crate::threads::with_stack(self.depth, || self.rewrite(op, left, right))
            .inspect_err(|_| self.lacked_stack.store(true, Relaxed))
            .ok()?
    }

    fn by_constant(self, op: AffineOp, left: AffineExpr, right: i64) -> AffineExpr {
        self.binary(op, left, AffineExpr::constant(self.cx, right))
    }

    fn rewrite(self, op: AffineOp, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let constant = right.as_constant(self.cx);
        if let (Some(a), Some(b)) = (left.as_constant(self.cx), constant) {
            return fold(op, a, b).map(|value| AffineExpr::constant(self.cx, value));
        }
        match op {
            Add => self.sum(left, right),
            Mul => self.product(left, right),
            FloorDiv | CeilDiv => self.quotient(op, left, constant.filter(|&by| by != 0)?),
            Mod => self.remainder(left, constant.filter(|&by| by > 0)?),
        }
    }

    fn sum(self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let cx = self.cx;
        if left.as_constant(cx).is_some() || (left.is_symbolic(cx) && !right.is_symbolic(cx)) {
            return Some(self.binary(Add, right, left));
        }
        let offset = left.with_constant(cx, Add);
        match (offset, right.as_constant(cx)) {
            (_, Some(0)) => return Some(left),
            (Some((x, c)), Some(k)) => return Some(self.by_constant(Add, x, c.checked_add(k)?)),
            _ => {}
        }
        let term = |expr: AffineExpr| expr.with_constant(cx, Mul).unwrap_or((expr, 1));
        let ((x, c), (y, k)) = (term(left), term(right));
        if x == y {
            return Some(self.by_constant(Mul, x, c.checked_add(k)?));
        }
        if let Some((x, c)) = offset {
            return Some(self.by_constant(Add, self.binary(Add, x, right), c));
        }
        self.sum_as_remainder(left, right)
    }

    /// Finds `x - (x floordiv q) * q`.
    fn sum_as_remainder(self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let cx = self.cx;
        let (scaled, factor) = right.operands(cx, Mul)?;
        if factor.as_constant(cx) == Some(-1)
            && let Some((quotient, q)) = scaled.operands(cx, Mul)
        {
            return (quotient.operands(cx, FloorDiv)? == (left, q))
                .then(|| self.binary(Mod, left, q));
        }
        let (x, q) = scaled.operands(cx, FloorDiv)?;
        if x == left
            && q.as_constant(cx)
                .is_some_and(|q| q > 0 && factor.as_constant(cx) == Some(-q))
        {
            return Some(self.binary(Mod, left, q));
        }
        let (first, last) = left.operands(cx, Add)?;
        let merged = self.rewrite_deeper(Add, last, right)?;
        Some(self.binary(Add, first, merged))
    }

    fn product(self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let cx = self.cx;
        if !left.is_symbolic(cx) && !right.is_symbolic(cx) {
            return None;
        }
        if left.as_constant(cx).is_some() || !right.is_symbolic(cx) {
            return Some(self.binary(Mul, right, left));
        }
        match (left.with_constant(cx, Mul), right.as_constant(cx)) {
            (_, Some(1)) => Some(left),
            (_, Some(0)) => Some(right),
            (Some((x, c)), Some(k)) => Some(self.by_constant(Mul, x, c.checked_mul(k)?)),
            (Some((x, c)), None) => Some(self.by_constant(Mul, self.binary(Mul, x, right), c)),
            (None, _) => None,
        }
    }

    fn quotient(self, op: AffineOp, left: AffineExpr, by: i64) -> Option<AffineExpr> {
        if by == 1 {
            return Some(left);
        }
        if let Some((x, k)) = left.with_constant(self.cx, Mul)
            && k.checked_rem(by) == Some(0)
        {
            return Some(self.by_constant(Mul, x, k / by));
        }
        let (a, b) = left.operands(self.cx, Add)?;
        if op != FloorDiv || !(self.divides(by, a) || self.divides(by, b)) {
            return None;
        }
        // Dividing a long sum by -1 again and again would otherwise rebuild it each time.
        let quotients = || {
            self.cx
                .interned()
                .affine_quotients
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let known = quotients().get(&(left, by)).copied();
        known.or_else(|| {
            let sum = self.binary(
                Add,
                self.by_constant(op, a, by),
                self.by_constant(op, b, by),
            );
            if !self.lacked_stack.load(Relaxed) {
                quotients().insert((left, by), sum);
            }
            Some(sum)
        })
    }

    fn remainder(self, left: AffineExpr, by: i64) -> Option<AffineExpr> {
        if self.divides(by, left) {
            return Some(AffineExpr::constant(self.cx, 0));
        }
        let rest = match left.kind(self.cx) {
            AffineKind::Binary(Add, a, b) if self.divides(by, a) => b,
            AffineKind::Binary(Add, a, b) if self.divides(by, b) => a,
            AffineKind::Binary(Mod, x, k)
                if k.as_constant(self.cx).is_some_and(|k| k > 0 && k % by == 0) =>
            {
                x
            }
            _ => return None,
        };
        Some(self.by_constant(Mod, rest, by))
    }

    fn divides(self, divisor: i64, expr: AffineExpr) -> bool {
        expr.node(self.cx)
            .divisor
            .is_multiple_of(divisor.unsigned_abs())
    }
}

fn fold(op: AffineOp, a: i64, b: i64) -> Option<i64> {
    match op {
        Add => a.checked_add(b),
        Mul => a.checked_mul(b),
        Mod => (b > 0).then(|| a.rem_euclid(b)),
        FloorDiv => Some(a.checked_div(b)? - i64::from(a % b != 0 && (a < 0) != (b < 0))),
        CeilDiv => Some(a.checked_div(b)? + i64::from(a % b != 0 && (a < 0) == (b < 0))),
    }
}
