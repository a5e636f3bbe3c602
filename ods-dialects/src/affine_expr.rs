//! Walks over affine expressions. One may be thousands of levels deep, so none of them recurses.

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineKind, AffineMap, AffineOp};
use smallvec::SmallVec;

/// The map in an attribute whose constraint makes it one.
pub(crate) fn map_of(cx: &Context, attribute: Attribute) -> &AffineMap {
    attribute
        .as_affine_map(cx)
        .expect("the attribute's constraint has been checked")
}

/// How many dimensions and symbols `map` has.
pub(crate) fn input_count(map: &AffineMap) -> usize {
    map.dims() as usize + map.symbols() as usize
}

/// The dimensions, symbols and constants of `exprs`, in the order of their text.
pub(crate) fn leaves(cx: &Context, exprs: &[AffineExpr]) -> impl Iterator<Item = AffineKind> {
    let mut roots = exprs.iter().copied();
    let mut right_operands = SmallVec::<[AffineExpr; 8]>::new();
    std::iter::from_fn(move || {
        let mut expr = right_operands.pop().or_else(|| roots.next())?;
        loop {
            match expr.kind(cx) {
                AffineKind::Binary(_, left, right) => {
                    right_operands.push(right);
                    expr = left;
                }
                leaf => return Some(leaf),
            }
        }
    })
}

/// Computes a value for `expr` from the bottom up. `binary` gets a node with its operands' values.
pub(crate) fn fold<T>(
    cx: &Context,
    mut expr: AffineExpr,
    mut leaf: impl FnMut(AffineExpr) -> T,
    mut binary: impl FnMut(Node, T, T) -> T,
) -> T {
    // Each node that is under way, with the value of its left operand once that is known.
    let mut path = SmallVec::<[(Node, Option<T>); 8]>::new();
    loop {
        while let AffineKind::Binary(op, left, right) = expr.kind(cx) {
            path.push((
                Node {
                    expr,
                    op,
                    left,
                    right,
                },
                None,
            ));
            expr = left;
        }
        let mut value = leaf(expr);
        loop {
            match path.pop() {
                None => return value,
                Some((node, Some(left))) => value = binary(node, left, value),
                Some((node, None)) => {
                    path.push((node, Some(value)));
                    expr = node.right;
                    break;
                }
            }
        }
    }
}

/// An expression that has an operator.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    expr: AffineExpr,
    pub(crate) op: AffineOp,
    left: AffineExpr,
    right: AffineExpr,
}

/// `expr` with these expressions for its dimensions and symbols, simplified where it has changed.
pub(crate) fn substitute(
    cx: &Context,
    expr: AffineExpr,
    dims: &[AffineExpr],
    symbols: &[AffineExpr],
) -> AffineExpr {
    let leaf = |leaf: AffineExpr| match leaf.kind(cx) {
        AffineKind::Dim(position) => *dims.get(position as usize).unwrap_or(&leaf),
        AffineKind::Symbol(position) => *symbols.get(position as usize).unwrap_or(&leaf),
        _ => leaf,
    };
    fold(cx, expr, leaf, |node, left, right| {
        if left == node.left && right == node.right {
            node.expr
        } else {
            AffineExpr::binary(cx, node.op, left, right)
        }
    })
}
