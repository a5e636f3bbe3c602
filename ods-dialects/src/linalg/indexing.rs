//! The loops and the indexing maps of any structured op.

use std::borrow::Cow;

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap};
use smallvec::SmallVec;

use super::named::ops::definition_of;
use super::structured::ranked_shape;
use super::{Broadcast, Generic, IteratorType, Map, Reduce, Structured, Transpose};

/// The map of each operand of a valid [`Structured`] op. Any other op has none.
///
/// Each is an attribute with a dimension for each loop, and a result for each of its operand's.
pub fn indexing_maps(op: OpRef<'_>) -> Option<Cow<'_, [Attribute]>> {
    let cx = op.context();
    if op.is::<Generic>() {
        return Some(op.attribute("indexing_maps")?.as_array(cx)?.into());
    }
    if let Some(definition) = definition_of(op).filter(|_| op.has_trait::<Structured>()) {
        return Some(definition.maps(op));
    }
    let rank = loop_count(op)?;
    let identity = identity_map(cx, rank);
    let maps = if let Some(op) = op.view::<Reduce>() {
        let kept = map_to_dims(cx, rank, other_axes(rank, &op.dimensions()));
        [identity, kept]
            .map(|map| vec![map; op.inputs().len()])
            .concat()
    } else if let Some(op) = op.view::<Broadcast>() {
        vec![
            map_to_dims(cx, rank, other_axes(rank, &op.dimensions())),
            identity,
        ]
    } else if let Some(op) = op.view::<Transpose>() {
        let permutation = op.permutation();
        let mut inverse: Vec<_> = (0..permutation.len()).collect();
        inverse.sort_unstable_by_key(|&axis| permutation[axis]);
        vec![map_to_dims(cx, rank, inverse), identity]
    } else {
        vec![identity; op.operands().len()]
    };
    Some(maps.into())
}

/// The kind of each loop of a valid [`Structured`] op, from the outermost. Any other op has none.
pub fn iterator_types(op: OpRef<'_>) -> Option<Vec<IteratorType>> {
    if let Some(op) = op.view::<Generic>() {
        return Some(op.iterator_types().into_owned());
    }
    let mut kinds = vec![IteratorType::Parallel; loop_count(op)?];
    if let Some(definition) = definition_of(op) {
        kinds = definition.loops(op).into_vec();
    } else if let Some(op) = op.view::<Reduce>() {
        for &axis in op.dimensions().iter() {
            *kinds.get_mut(usize::try_from(axis).ok()?)? = IteratorType::Reduction;
        }
    }
    Some(kinds)
}

pub(super) fn loop_count(op: OpRef<'_>) -> Option<usize> {
    let rank = |operand: Option<&Value>| Some(ranked_shape(op, *operand?).len());
    if op.is::<Generic>() {
        Some(
            op.attribute("iterator_types")?
                .as_array(op.context())?
                .len(),
        )
    } else if op.is::<Reduce>() {
        rank(op.operands().first())
    } else if op.is::<Map>() || op.is::<Transpose>() || op.is::<Broadcast>() {
        rank(op.operands().last())
    } else {
        let definition = definition_of(op).filter(|_| op.has_trait::<Structured>())?;
        Some(definition.loop_count(op))
    }
}

/// The kind of each loop.
pub(super) type Loops = SmallVec<[IteratorType; 16]>;

pub(super) fn parallel_loops(count: usize) -> Loops {
    SmallVec::from_elem(IteratorType::Parallel, count)
}

/// The loops of an op that sums over those which the map of its `output` does not have.
pub(super) fn loops_reducing_into(cx: &Context, output: &AffineMap) -> Loops {
    let mut loops = SmallVec::from_elem(IteratorType::Reduction, output.dims() as usize);
    dims_of(cx, output).for_each(|dim| loops[dim] = IteratorType::Parallel);
    loops
}

/// The axes below `rank` that are not among `axes`, in order.
pub(super) fn other_axes(rank: usize, axes: &[i64]) -> impl Iterator<Item = usize> + use<> {
    let mut is_other = SmallVec::<[bool; 16]>::from_elem(true, rank);
    for &axis in axes {
        if let Some(flag) = usize::try_from(axis)
            .ok()
            .and_then(|axis| is_other.get_mut(axis))
        {
            *flag = false;
        }
    }
    (0..rank).filter(move |&axis| is_other[axis])
}

/// Whether `axes` are below `rank`, and all different.
pub(super) fn are_distinct_axes(rank: usize, axes: &[i64]) -> bool {
    other_axes(rank, axes).count() + axes.len() == rank
}

pub(super) fn identity_map(cx: &Context, rank: usize) -> Attribute {
    map_to_dims(cx, rank, 0..rank)
}

/// The map from so many `loops` to the ones in `dims`.
pub(super) fn map_to_dims(
    cx: &Context,
    loops: usize,
    dims: impl IntoIterator<Item = usize>,
) -> Attribute {
    let dims = dims.into_iter().map(|dim| AffineExpr::dim(cx, dim as u32));
    let results: SmallVec<[_; 8]> = dims.collect();
    Attribute::affine_map(cx, AffineMap::new(loops as u32, 0, &results))
}

/// The results of `map` that are lone dimensions.
pub(super) fn dims_of<'a>(cx: &'a Context, map: &'a AffineMap) -> impl Iterator<Item = usize> {
    let dims = map.results().iter().filter_map(|result| result.as_dim(cx));
    dims.filter(|&dim| dim < map.dims()).map(|dim| dim as usize)
}

/// Whether the results of `map` are some of its dimensions, each at most once.
pub(super) fn is_projected_permutation(cx: &Context, map: &AffineMap) -> bool {
    let dims: SmallVec<[i64; 8]> = dims_of(cx, map).map(|dim| dim as i64).collect();
    map.symbols() == 0
        && dims.len() == map.results().len()
        && are_distinct_axes(map.dims() as usize, &dims)
}
