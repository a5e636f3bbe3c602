//! Which maps the products of matrices may have.

use ods_runtime::prelude::*;
use ods_runtime::{AffineKind, AffineMap, Result};

use crate::affine_expr::{leaves, map_of};
use crate::linalg::indexing::{dims_of, is_projected_permutation};

/// Whether `map` picks only what the `usual` one does, in any order.
fn keeps_to(map: &AffineMap, usual: &AffineMap) -> bool {
    map.results()
        .iter()
        .all(|result| usual.results().contains(result))
}

/// Each input of a `linalg.matmul` may be transposed, or be a vector along the reduction.
pub(super) fn verify_matmul(op: OpRef<'_>, maps: &[Attribute], usual: &[Attribute]) -> Result<()> {
    let cx = op.context();
    for (&map, &usual) in maps.iter().zip(usual).take(2) {
        let map = map_of(cx, map);
        if !keeps_to(map, map_of(cx, usual)) {
            return Err(op.error("Unexpected dim expression in map result."));
        }
        if map.results().len() < 2 && !dims_of(cx, map).eq([map.dims().wrapping_sub(1) as usize]) {
            return Err(op.error("Invalid broadcast requested, should be (d2)."));
        }
    }
    Ok(())
}

/// The loops of a batched product.
const BATCH: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;
const REDUCED: usize = 3;

/// The inputs may be transposed after the batch, or lack some loops. The output is as usual.
pub(super) fn verify_batched(op: OpRef<'_>, maps: &[Attribute], usual: &[Attribute]) -> Result<()> {
    let cx = op.context();
    if maps.len() != 3 {
        return Err(op.error("Indexing_map attribute must have 3 affine maps."));
    }
    let broadcasts: [&[&[usize]]; 2] = [
        &[&[REDUCED], &[BATCH, REDUCED], &[ROW, REDUCED]],
        &[&[REDUCED], &[BATCH, REDUCED], &[REDUCED, COLUMN]],
    ];
    for ((&map, &usual), broadcasts) in maps.iter().zip(usual).zip(broadcasts) {
        let map = map_of(cx, map);
        let is_broadcast = |dims: &&[usize]| dims_of(cx, map).eq(dims.iter().copied());
        let fault = match map.results().len() {
            _ if !keeps_to(map, map_of(cx, usual)) => {
                "Unexpected result dim expression (outside the set of default result dims)."
            }
            4.. => "no. of result dim expressions exceeds 3.",
            3 if dims_of(cx, map).next() != Some(BATCH) => "Invalid batch dimension expression.",
            ..3 if !broadcasts.iter().any(is_broadcast) => "Invalid broadcast requested.",
            _ => continue,
        };
        return Err(op.error(fault));
    }
    let output = map_of(cx, maps[2]).results();
    let usual = map_of(cx, usual[2]);
    if output.len() != usual.results().len() {
        let wanted = usual.results().len();
        return Err(op.error(format_args!(
            "expects {wanted} dims, but got ({}).",
            output.len()
        )));
    }
    let follows = |(result, dim): (_, usize)| {
        leaves(cx, &[result]).any(|leaf| leaf == AffineKind::Dim(dim as u32))
    };
    if !output.iter().copied().zip(dims_of(cx, usual)).all(follows) {
        return Err(op.error("Invalid output map result dimension."));
    }
    Ok(())
}

/// Each loop of a `linalg.contract` is either summed over in both inputs, or reaches the output.
pub(super) fn verify_contract(op: OpRef<'_>, maps: &[Attribute]) -> Result<()> {
    let cx = op.context();
    let loops = maps
        .first()
        .map_or(0, |&map| map_of(cx, map).dims() as usize);
    let mut in_inputs = vec![0; loops];
    let mut in_output = vec![0; loops];
    for (index, (&map, &operand)) in maps.iter().zip(op.operands()).take(3).enumerate() {
        let map = map_of(cx, map);
        let ty = op.type_of(operand);
        let fault = if !is_projected_permutation(cx, map) {
            "provided affine_map is not a projected permutation"
        } else if ty.element_type(cx).is_none() && !map.results().is_empty() {
            "affine_map specifies shaped access while operand has non-shaped type"
        } else if map.results().len() != ty.shape(cx).unwrap_or_default().len() {
            "ranks of shaped operand and results of corresponding affine_map differ"
        } else if map.dims() as usize != loops {
            "iteration spaces of provided affine_maps differ"
        } else {
            let counts = if index < 2 {
                &mut in_inputs
            } else {
                &mut in_output
            };
            dims_of(cx, map).for_each(|dim| counts[dim] += 1);
            continue;
        };
        return Err(op.plain_error(fault));
    }
    let counts = || in_inputs.iter().zip(&in_output);
    for (dim, counts) in counts().enumerate() {
        let fault = match counts {
            (0, 0) => "not used to access any operand",
            (1, 0) => "is neither a contracting dim nor of parallel iteration type",
            _ => continue,
        };
        return Err(op.plain_error(format_args!("iteration space dim at index {dim} {fault}")));
    }
    if !counts().any(|counts| counts == (&2, &0)) {
        return Err(op.plain_error("'indexing_maps' do not specify a contracting dimension"));
    }
    Ok(())
}
