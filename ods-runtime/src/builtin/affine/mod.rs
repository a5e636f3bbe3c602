//! Affine expressions, maps and sets.

mod map;
mod simplify;

use std::num::NonZeroU32;
use std::sync::atomic::AtomicBool;

pub use map::{AffineConstraint, AffineMap, IntegerSet};

use crate::Context;
use crate::threads::NoStack;

/// An affine expression interned in a [`Context`]. Each node is simplified as it is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineExpr(NonZeroU32);

/// What an [`AffineExpr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineKind {
    /// `d0`
    Dim(u32),
    /// `s0`
    Symbol(u32),
    /// `42`
    Constant(i64),
    /// `left op right`. A difference is `left + right * -1`.
    Binary(AffineOp, AffineExpr, AffineExpr),
}

/// An operator in an [`AffineExpr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

impl AffineOp {
    pub(crate) fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }
}

/// An expression, with what simplification asks of it, so that no question walks the tree.
pub(crate) struct AffineNode {
    kind: AffineKind,
    depth: u32,
    symbolic: bool,
    /// A number that divides each value of the expression.
    divisor: u64,
}

impl AffineNode {
    fn new(cx: &Context, kind: AffineKind) -> Self {
        let leaf = |symbolic, divisor| Self {
            kind,
            depth: 0,
            symbolic,
            divisor,
        };
        let (op, left, right) = match kind {
            AffineKind::Dim(_) => return leaf(false, 1),
            AffineKind::Symbol(_) => return leaf(true, 1),
            AffineKind::Constant(value) => return leaf(true, value.unsigned_abs()),
            AffineKind::Binary(op, left, right) => (op, left.node(cx), right.node(cx)),
        };
        let divisor = match (op, right.kind) {
            (AffineOp::Mul, _) => left.divisor.checked_mul(right.divisor).unwrap_or(1),
            (AffineOp::Add | AffineOp::Mod, _) => gcd(left.divisor, right.divisor),
            (_, AffineKind::Constant(by))
                if by != 0 && left.divisor.is_multiple_of(right.divisor) =>
            {
                left.divisor / right.divisor
            }
            _ => 1,
        };
        Self {
            kind,
            depth: left.depth.max(right.depth) + 1,
            symbolic: left.symbolic && right.symbolic,
            divisor,
        }
    }
}

/// So many dimensions have the first ids of every context, and need no look-up.
const FIXED_DIMS: u32 = 16;

pub(super) fn intern_constants(cx: &Context) {
    for position in 0..FIXED_DIMS {
        let dim = AffineExpr::intern(cx, AffineKind::Dim(position));
        assert_eq!(dim, AffineExpr::dim(cx, position));
    }
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl AffineExpr {
    fn intern(cx: &Context, kind: AffineKind) -> Self {
        Self(cx.interned().affine_exprs.intern(
            kind,
            |node, kind| node.kind == *kind,
            |kind| AffineNode::new(cx, kind),
        ))
    }

    fn node(self, cx: &Context) -> &AffineNode {
        cx.interned().affine_exprs.get(self.0)
    }

    /// The dimension at `position`.
    pub fn dim(cx: &Context, position: u32) -> Self {
        if position < FIXED_DIMS {
            return Self(NonZeroU32::MIN.saturating_add(position));
        }
        Self::intern(cx, AffineKind::Dim(position))
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &Context, position: u32) -> Self {
        Self::intern(cx, AffineKind::Symbol(position))
    }

    /// A constant.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::intern(cx, AffineKind::Constant(value))
    }

    /// `left op right`, simplified as MLIR simplifies it.
    pub fn binary(cx: &Context, op: AffineOp, left: Self, right: Self) -> Self {
        simplify::Builder::new(cx, &AtomicBool::new(false)).binary(op, left, right)
    }

    /// Like `binary`, which leaves the deepest parts unsimplified where it gets no stack for them.
    pub(crate) fn try_binary(
        cx: &Context,
        op: AffineOp,
        left: Self,
        right: Self,
    ) -> Result<Self, NoStack> {
        let lacked_stack = AtomicBool::new(false);
        let expr = simplify::Builder::new(cx, &lacked_stack).binary(op, left, right);
        if lacked_stack.into_inner() {
            Err(NoStack)
        } else {
            Ok(expr)
        }
    }

    /// What the expression is made of.
    pub fn kind(self, cx: &Context) -> AffineKind {
        self.node(cx).kind
    }

    /// The value of a constant.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        match self.kind(cx) {
            AffineKind::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The position of a dimension.
    pub fn as_dim(self, cx: &Context) -> Option<u32> {
        match self.kind(cx) {
            AffineKind::Dim(position) => Some(position),
            _ => None,
        }
    }

    /// Whether the expression has no dimension in it.
    pub fn is_symbolic(self, cx: &Context) -> bool {
        self.node(cx).symbolic
    }

    pub(crate) fn depth(self, cx: &Context) -> u32 {
        self.node(cx).depth
    }

    /// The operands, if the operator is `op`.
    pub(crate) fn operands(self, cx: &Context, op: AffineOp) -> Option<(Self, Self)> {
        match self.kind(cx) {
            AffineKind::Binary(own, left, right) if own == op => Some((left, right)),
            _ => None,
        }
    }

    /// `(x, c)`, if this is `x op c` for a constant `c`.
    pub(crate) fn with_constant(self, cx: &Context, op: AffineOp) -> Option<(Self, i64)> {
        let (left, right) = self.operands(cx, op)?;
        Some((left, right.as_constant(cx)?))
    }
}
