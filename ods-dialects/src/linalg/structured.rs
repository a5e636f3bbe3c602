//! What holds for every structured op: its outputs fit its results, and its maps its operands.

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineKind, AffineMap, AffineOp, DYNAMIC, Result};
use smallvec::SmallVec;

use super::indexing::{indexing_maps, loop_count};
use super::{Broadcast, Map, Reduce, Transpose};
use crate::affine_expr::{fold, map_of};
use crate::shaped::quoted;
use crate::support::first_mismatch;

/// The trait of the ops of `linalg` that are a nest of loops around a body.
///
/// [`indexing_maps`] and [`iterator_types`](super::iterator_types) describe each of them in one way.
/// It is not for the ops of other dialects.
#[derive(Debug)]
pub struct Structured;

impl OpTrait for Structured {
    fn verify_regions(op: OpRef<'_>) -> Result<()> {
        let (Some(maps), Some(loops)) = (indexing_maps(op), loop_count(op)) else {
            return Err(op.error("is not a structured op of the linalg dialect"));
        };
        verify_destinations(op, Operands::of(op).inputs.len()..op.operands().len())?;
        verify_pure_semantics(op)?;
        let cx = op.context();
        let maps: SmallVec<[_; 8]> = maps.iter().map(|&map| map_of(cx, map)).collect();
        verify_ranks(op, &maps)?;
        let extents = loop_extents(op, &maps)?;
        if !extents.contains(&DYNAMIC) {
            verify_bounds(op, &maps, &extents)?;
        }
        if let Some(index) = maps.iter().position(|map| map.dims() as usize != loops) {
            return Err(op.error(format_args!(
                "expected indexing_map #{index} to have {loops} dim(s) to match the number of loops"
            )));
        }
        verify_arguments(op)
    }
}

/// The operands of a structured op.
pub(super) struct Operands<'a> {
    pub(super) inputs: &'a [Value],
    pub(super) outputs: &'a [Value],
}

impl<'a> Operands<'a> {
    pub(super) fn of(op: OpRef<'a>) -> Self {
        let all = op.operands();
        let stored = || {
            Some(
                *op.attribute("operandSegmentSizes")?
                    .as_i32_array(op.context())?
                    .first()? as usize,
            )
        };
        let inputs = if op.is::<Reduce>() {
            all.len() / 2
        } else if op.is::<Map>() || op.is::<Transpose>() || op.is::<Broadcast>() {
            all.len().saturating_sub(1)
        } else {
            stored().unwrap_or_default()
        };
        let (inputs, outputs) = all.split_at(inputs.min(all.len()));
        Self { inputs, outputs }
    }
}

/// The type that a body sees of an operand. A vector is one element.
pub(super) fn element_or_self(cx: &Context, ty: Type) -> Type {
    match *ty.kind(cx) {
        TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => element,
        _ => ty,
    }
}

/// The dimensions that an indexing map picks from. A vector, like a scalar, has none.
pub(super) fn ranked_shape(op: OpRef<'_>, value: Value) -> &[i64] {
    match op.type_of(value).kind(op.context()) {
        TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape,
        _ => &[],
    }
}

pub(super) fn is_tensor(op: OpRef<'_>, value: Value) -> bool {
    matches!(
        op.type_of(value).kind(op.context()),
        TypeKind::Tensor { .. } | TypeKind::UnrankedTensor { .. }
    )
}

pub(super) fn is_buffer(op: OpRef<'_>, value: Value) -> bool {
    matches!(
        op.type_of(value).kind(op.context()),
        TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. }
    )
}

/// Each of the operands at `outputs` is a buffer, or a tensor that has a result of its type.
pub(super) fn verify_destinations(op: OpRef<'_>, outputs: std::ops::Range<usize>) -> Result<()> {
    let operand = |index: usize| op.operands()[index];
    let is_neither =
        |&index: &usize| !is_tensor(op, operand(index)) && !is_buffer(op, operand(index));
    if let Some(index) = outputs.clone().find(is_neither) {
        return Err(op.error(format_args!(
            "expected that operand #{index} is a tensor or a memref"
        )));
    }
    let tensors = outputs.filter(|&index| is_tensor(op, operand(index)));
    let count = tensors.clone().count();
    let results = op
        .results()
        .iter()
        .filter(|&&result| is_tensor(op, result))
        .count();
    if count != results {
        return Err(op.error(format_args!(
            "expected the number of tensor results ({results}) to be equal to the number of output tensors ({count})"
        )));
    }
    for (index, result) in tensors.zip(op.ir().types_of(op.results())) {
        let output = op.type_of(operand(index));
        if output != result {
            return Err(op.error(format_args!(
                "expected type of operand #{index} ({}) to match type of corresponding result ({})",
                quoted(op, output),
                quoted(op, result)
            )));
        }
    }
    Ok(())
}

fn verify_pure_semantics(op: OpRef<'_>) -> Result<()> {
    let has = |is_kind: fn(OpRef<'_>, Value) -> bool| {
        op.operands().iter().any(|&value| is_kind(op, value))
    };
    if !op.operands().is_empty() && has(is_tensor) == has(is_buffer) {
        return Err(op.error("expected to have pure tensor or buffer semantics"));
    }
    Ok(())
}

fn verify_ranks(op: OpRef<'_>, maps: &[&AffineMap]) -> Result<()> {
    if maps.len() != op.operands().len() {
        return Err(op.error(format_args!(
            "expected the number of indexing_map ({}) to be equal to the number of input/output operands ({})",
            maps.len(),
            op.operands().len()
        )));
    }
    for (index, (map, &operand)) in maps.iter().zip(op.operands()).enumerate() {
        if map.symbols() != 0 {
            return Err(op.error(format_args!("unexpected symbols in indexing_map #{index}")));
        }
        let rank = ranked_shape(op, operand).len();
        if map.results().len() != rank {
            return Err(op.error(format_args!(
                "expected operand #{index} rank ({rank}) to match the result rank of indexing_map ({})",
                map.results().len()
            )));
        }
    }
    Ok(())
}

/// How often each loop runs, which is the size of the first dimension that has it alone as a subscript.
fn loop_extents(op: OpRef<'_>, maps: &[&AffineMap]) -> Result<SmallVec<[i64; 8]>> {
    let cx = op.context();
    let loops = maps.iter().map(|map| map.dims()).max().unwrap_or(0);
    let subscripts = || maps.iter().flat_map(|map| map.results());
    let sizes = op
        .operands()
        .iter()
        .flat_map(|&operand| ranked_shape(op, operand));
    let mut extents = SmallVec::<[Option<i64>; 8]>::from_elem(None, loops as usize);
    for (subscript, &size) in subscripts().zip(sizes) {
        if let Some(extent) = subscript
            .as_dim(cx)
            .and_then(|dim| extents.get_mut(dim as usize))
        {
            extent.get_or_insert(size);
        }
    }
    extents.into_iter().collect::<Option<_>>().ok_or_else(|| {
        let joined = AffineMap::new(loops, 0, &subscripts().copied().collect::<Vec<_>>());
        op.error(format_args!(
            "invalid indexing maps are non-invertible: ({})",
            bare_text(cx, &joined)
        ))
    })
}

/// `(d0) -> (d0)`, without `affine_map<...>` around it.
fn bare_text(cx: &Context, map: &AffineMap) -> String {
    let text = Attribute::affine_map(cx, map.clone())
        .display(cx)
        .to_string();
    let text = text.trim_start_matches("affine_map<");
    text.strip_suffix('>').unwrap_or(text).into()
}

/// Each subscript stays within its dimension at the first and at the last point of the loops.
fn verify_bounds(op: OpRef<'_>, maps: &[&AffineMap], extents: &[i64]) -> Result<()> {
    let cx = op.context();
    for (index, (map, &operand)) in maps.iter().zip(op.operands()).enumerate() {
        let dimensions = map
            .results()
            .iter()
            .zip(ranked_shape(op, operand))
            .enumerate();
        for (dimension, (&subscript, &size)) in
            dimensions.filter(|&(_, (_, &size))| size != DYNAMIC && size != 0)
        {
            // Nearly every subscript is a loop that is just as long as the dimension.
            if subscript
                .as_dim(cx)
                .and_then(|dim| extents.get(dim as usize))
                == Some(&size)
            {
                continue;
            }
            let first = evaluate(cx, subscript, |_| Some(0));
            let last = evaluate(cx, subscript, |dim| Some(extents.get(dim as usize)? - 1));
            let Some((first, last)) = first.zip(last) else {
                continue;
            };
            if first.min(last) < 0 {
                return Err(op.error(format_args!(
                    "unexpected result less than 0 at expression #{dimension} in {}",
                    bare_text(cx, map)
                )));
            }
            let needed = first.max(last).wrapping_add(1);
            let relation = match subscript.as_dim(cx) {
                Some(_) if needed != size => "",
                None if needed > size => "greater than or equal to ",
                _ => continue,
            };
            return Err(op.error(format_args!(
                "inferred input/output operand #{index} has shape's dimension #{dimension} to be {relation}{needed}, but found {size}"
            )));
        }
    }
    Ok(())
}

/// The value of `expr`, unless that overflows or divides by what it may not.
fn evaluate(cx: &Context, expr: AffineExpr, dim: impl Fn(u32) -> Option<i64>) -> Option<i64> {
    let leaf = |leaf: AffineExpr| match leaf.kind(cx) {
        AffineKind::Dim(position) => dim(position),
        _ => leaf.as_constant(cx),
    };
    fold(cx, expr, leaf, |node, left, right| {
        let (left, right) = left.zip(right)?;
        let is_inexact = || left % right != 0;
        let is_negative = (left < 0) != (right < 0);
        match node.op {
            AffineOp::Add => left.checked_add(right),
            AffineOp::Mul => left.checked_mul(right),
            AffineOp::Mod => (right > 0).then(|| left.rem_euclid(right)),
            AffineOp::FloorDiv => {
                Some(left.checked_div(right)? - i64::from(is_inexact() && is_negative))
            }
            AffineOp::CeilDiv => {
                Some(left.checked_div(right)? + i64::from(is_inexact() && !is_negative))
            }
        }
    })
}

fn verify_arguments(op: OpRef<'_>) -> Result<()> {
    let ir = op.ir();
    let &[body] = ir.blocks(op.regions()[0]) else {
        return Err(op.error("expects to have 1 region with 1 block"));
    };
    let arguments = ir.arguments(body);
    if arguments.len() != op.operands().len() {
        return Err(op.error(
            "expected as many non-induction variable region arguments as the number of input/output operands",
        ));
    }
    let elements = ir
        .types_of(op.operands())
        .map(|ty| element_or_self(op.context(), ty));
    match first_mismatch(ir.types_of(arguments), elements) {
        Some((index, argument, element)) => Err(op.error(format_args!(
            "expected type of bb argument #{index} ({}) to match element or self type of the corresponding operand ({})",
            quoted(op, argument),
            quoted(op, element)
        ))),
        None => Ok(()),
    }
}
