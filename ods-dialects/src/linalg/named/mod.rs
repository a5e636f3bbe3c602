//! The ops whose names imply their loops, maps and bodies.

mod formula;
pub(super) mod ops;
mod pattern;
mod products;
mod syntax;
mod table;

pub(super) use table::with_named_ops;

use std::borrow::Cow;

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::functions::{BinaryFn, Function, UnaryFn};
use super::indexing::{Loops, identity_map, loops_reducing_into, map_to_dims, parallel_loops};
use super::structured::{Operands, element_or_self, ranked_shape};
use crate::affine_expr::map_of;
use formula::Formula;
use pattern::Pattern;

/// Where MLIR keeps the maps of a [`Fixed`](Indexing::Fixed) op. Its generic form shows them.
pub(super) const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

/// What sets one named op apart from the others.
pub(super) struct Definition {
    indexing: Indexing,
    formula: Formula,
}

/// Where the loops and the maps of a named op come from.
#[derive(Clone, Copy)]
enum Indexing {
    /// There is a loop for each dimension of the output. An operand of rank 0 is the same throughout.
    Pointwise,
    /// The loops are those of `Pointwise`, and `indexing_maps` has the maps.
    AdjustablePointwise,
    /// The pattern says it all.
    Fixed(Pattern),
    /// `indexing_maps` may differ from the pattern, as far as the function allows.
    Adjustable(Pattern, Check),
    /// `indexing_maps` says it all.
    Given,
}

/// Gets an op, its maps and the usual ones.
type Check = fn(OpRef<'_>, &[Attribute], &[Attribute]) -> Result<()>;

const fn fixed(loops: &'static str, operands: &'static str) -> Indexing {
    Indexing::Fixed(Pattern { loops, operands })
}

const fn adjustable(loops: &'static str, operands: &'static str, check: Check) -> Indexing {
    Indexing::Adjustable(Pattern { loops, operands }, check)
}

const fn unary(function: UnaryFn) -> Formula {
    Formula::Apply(Function::Unary(function))
}

const fn binary(function: BinaryFn) -> Formula {
    Formula::Apply(Function::Binary(function))
}

/// The elements of `attribute`, if it is an array of maps.
fn as_maps(cx: &Context, attribute: Option<Attribute>) -> Option<&[Attribute]> {
    let maps = attribute?.as_array(cx)?;
    maps.iter()
        .all(|map| map.as_affine_map(cx).is_some())
        .then_some(maps)
}

fn output_rank(op: OpRef<'_>) -> usize {
    let output = Operands::of(op).outputs.first();
    output.map_or(0, |&output| ranked_shape(op, output).len())
}

impl Definition {
    pub(super) fn maps<'a>(&self, op: OpRef<'a>) -> Cow<'a, [Attribute]> {
        let cx = op.context();
        let stored = match self.indexing {
            Indexing::Pointwise => None,
            Indexing::Fixed(_) => op.attribute(MEMOIZED_MAPS),
            _ => op.attribute("indexing_maps"),
        };
        match (as_maps(cx, stored), self.indexing) {
            (Some(maps), _) => maps.into(),
            (None, Indexing::AdjustablePointwise) => Cow::default(),
            (None, _) => self.usual_maps(op).into(),
        }
    }

    /// The maps that the op has unless an attribute gives others.
    fn usual_maps(&self, op: OpRef<'_>) -> Vec<Attribute> {
        let cx = op.context();
        match self.indexing {
            Indexing::Pointwise => {
                let rank = output_rank(op);
                let identity = identity_map(cx, rank);
                let map = |&operand| match ranked_shape(op, operand) {
                    [] => map_to_dims(cx, rank, []),
                    _ => identity,
                };
                op.operands().iter().map(map).collect()
            }
            Indexing::AdjustablePointwise => {
                vec![identity_map(cx, output_rank(op)); op.operands().len()]
            }
            Indexing::Fixed(pattern) | Indexing::Adjustable(pattern, _) => {
                pattern.maps(cx, &|name| op.attribute(name))
            }
            Indexing::Given => Vec::new(),
        }
    }

    pub(super) fn loops(&self, op: OpRef<'_>) -> Loops {
        let cx = op.context();
        match self.indexing {
            Indexing::Pointwise | Indexing::AdjustablePointwise => parallel_loops(output_rank(op)),
            Indexing::Fixed(pattern) | Indexing::Adjustable(pattern, _) => pattern.loops(),
            Indexing::Given => match self.maps(op).last() {
                Some(&output) => loops_reducing_into(cx, map_of(cx, output)),
                None => parallel_loops(0),
            },
        }
    }

    pub(super) fn loop_count(&self, op: OpRef<'_>) -> usize {
        match self.indexing {
            Indexing::Fixed(pattern) | Indexing::Adjustable(pattern, _) => pattern.loops.len(),
            _ => self.loops(op).len(),
        }
    }

    fn verify(&self, op: OpRef<'_>) -> Result<()> {
        match self.indexing {
            Indexing::Adjustable(_, check) => check(op, &self.maps(op), &self.usual_maps(op)),
            Indexing::Given => products::verify_contract(op, &self.maps(op)),
            _ => Ok(()),
        }
    }

    fn memoize_maps(&self, cx: &Context, state: &mut OpState) {
        let is_memoized = state
            .attribute(MEMOIZED_MAPS)
            .is_some_and(|maps| maps.as_array(cx).is_some());
        if let (Indexing::Fixed(pattern), false) = (self.indexing, is_memoized) {
            let maps = pattern.maps(cx, &|name| state.attribute(name));
            state.add_attribute(MEMOIZED_MAPS, Attribute::array(cx, &maps));
        }
    }

    /// Gives an op that has been built the body and the maps that the syntax would.
    fn complete(&self, ir: &mut Ir, id: OpId) -> Result<()> {
        let cx = &ir.context().clone();
        let op = ir.op(id);
        let types = ir.types_of(op.operands()).map(|ty| element_or_self(cx, ty));
        let body = self.formula.body(cx, types, &|name| op.attribute(name));
        let body = body.map_err(|fault| op.error(fault))?;
        let name = match self.indexing {
            Indexing::Pointwise => None,
            Indexing::Fixed(_) => Some(MEMOIZED_MAPS),
            _ => Some("indexing_maps"),
        };
        if let Some(name) = name.filter(|name| op.attribute(name).is_none()) {
            ir.set_attribute(id, name, Attribute::array(cx, &self.usual_maps(op)));
        }
        body.insert(ir, ir.op(id).regions()[0])
    }
}
