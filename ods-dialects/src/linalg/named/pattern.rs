//! The notation for the maps of a named op.

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap, AffineOp};
use smallvec::SmallVec;

use crate::linalg::IteratorType;
use crate::linalg::indexing::Loops;

/// Loops and subscripts in the manner of Einstein's notation: `"mnk"` and `"mk,kn,mn"`.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// A letter for each loop, from the outermost. Those that the output lacks are reductions.
    pub(super) loops: &'static str,
    /// The subscripts of each operand, with commas between the operands. The output is last.
    ///
    /// `(wx)` is a sliding window, `w * stride + x * dilation`. The first in an operand takes the
    /// first elements of the attributes `strides` and `dilations`, and so on. `[wx]` is just `w + x`.
    pub(super) operands: &'static str,
}

/// Finds an attribute of an op, which may be one that is still being read.
pub(super) type Attributes<'a> = &'a dyn Fn(&str) -> Option<Attribute>;

impl Pattern {
    pub(super) fn loops(self) -> Loops {
        let output = self.operands.rsplit(',').next().unwrap_or_default();
        let kind = |letter| {
            if output.contains(letter) {
                IteratorType::Parallel
            } else {
                IteratorType::Reduction
            }
        };
        self.loops.chars().map(kind).collect()
    }

    pub(super) fn maps(self, cx: &Context, attributes: Attributes<'_>) -> Vec<Attribute> {
        let map = |subscripts| Attribute::affine_map(cx, self.map(cx, subscripts, attributes));
        self.operands
            .as_bytes()
            .split(|&byte| byte == b',')
            .map(map)
            .collect()
    }

    fn map(self, cx: &Context, subscripts: &[u8], attributes: Attributes<'_>) -> AffineMap {
        let dim = |letter: u8| {
            let position = self.loops.bytes().position(|other| other == letter);
            AffineExpr::dim(
                cx,
                position.expect("each subscript in the table is a loop") as u32,
            )
        };
        let scaled = |letter, attribute, window| {
            let factor = || {
                attributes(attribute)?
                    .as_dense(cx)?
                    .integer(window)?
                    .to_i64()
            };
            match factor() {
                Some(factor) => AffineExpr::binary(
                    cx,
                    AffineOp::Mul,
                    dim(letter),
                    AffineExpr::constant(cx, factor),
                ),
                None => dim(letter),
            }
        };
        let mut results = SmallVec::<[AffineExpr; 8]>::new();
        let mut rest = subscripts;
        let mut windows = 0;
        loop {
            match *rest {
                [b'[', place, offset, b']', ref after @ ..] => {
                    results.push(AffineExpr::binary(
                        cx,
                        AffineOp::Add,
                        dim(place),
                        dim(offset),
                    ));
                    rest = after;
                }
                [b'(', place, offset, b')', ref after @ ..] => {
                    let place = scaled(place, "strides", windows);
                    let offset = scaled(offset, "dilations", windows);
                    results.push(AffineExpr::binary(cx, AffineOp::Add, place, offset));
                    windows += 1;
                    rest = after;
                }
                [letter, ref after @ ..] => {
                    results.push(dim(letter));
                    rest = after;
                }
                [] => return AffineMap::new(self.loops.len() as u32, 0, &results),
            }
        }
    }
}
