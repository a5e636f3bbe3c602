//! Op traits that hold a named op to the kind of computation that its name promises.

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineKind, AffineMap, AffineOp, Result};
use smallvec::SmallVec;

use super::IteratorType;
use super::indexing::{dims_of, indexing_maps, is_projected_permutation, iterator_types};
use super::structured::{Operands, is_buffer, is_tensor};
use crate::affine_expr::map_of;
use crate::shaped::{element, quoted};

/// The op sets each element of its output to its one input.
pub(super) struct Fills;

impl OpTrait for Fills {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let Operands {
            inputs: &[value],
            outputs: &[output],
        } = Operands::of(op)
        else {
            return Err(op.plain_error("expected op with 1 input and 1 output"));
        };
        if is_tensor(op, value) || is_buffer(op, value) {
            return Err(op.plain_error("expected op with scalar input"));
        }
        if op.type_of(value) != element(op, output) {
            return Err(op.error(format_args!(
                "expected fill value type ({}) to match output element type ({})",
                quoted(op, op.type_of(value)),
                quoted(op, element(op, output))
            )));
        }
        Ok(())
    }
}

const WRONG_OPERANDS: &str = "expected op with 2 inputs and 1 output";

/// The op adds products of elements of its two inputs to its output.
pub(super) struct Contraction;

impl OpTrait for Contraction {
    fn verify_regions(op: OpRef<'_>) -> Result<()> {
        let cx = op.context();
        let maps = indexing_maps(op).unwrap_or_default();
        let fault = if !matches!(
            Operands::of(op),
            Operands {
                inputs: [_, _],
                outputs: [_]
            }
        ) {
            WRONG_OPERANDS
        } else if !iterator_types(op)
            .unwrap_or_default()
            .contains(&IteratorType::Reduction)
        {
            "expected at least 1 reduction"
        } else if !maps
            .iter()
            .all(|&map| is_projected_permutation(cx, map_of(cx, map)))
        {
            "expected indexing maps to be projected permutations"
        } else if find_multiply_add(op).is_none() {
            "expected add/mul op in the body"
        } else {
            return Ok(());
        };
        Err(op.plain_error(fault))
    }
}

/// Succeeds if the body yields its third argument plus the product of the other two, with any
/// conversions on the way.
fn find_multiply_add(op: OpRef<'_>) -> Option<()> {
    const PAIRS: [(&str, &str); 4] = [
        ("arith.mulf", "arith.addf"),
        ("arith.muli", "arith.addi"),
        ("complex.mul", "complex.add"),
        ("arith.andi", "arith.ori"),
    ];
    let ir = op.ir();
    let body = ir.entry_block(op.regions()[0])?;
    // Dominance is not verified yet, so the steps back may go round in a circle.
    let limit = ir.ops(body).count();
    let source = |value: Value| {
        let step_back = |&value: &Value| {
            let op = ir.op(ir.defining_op(value)?);
            let has_no_effect = op.has_trait::<Pure>() || op.has_trait::<NoMemoryEffect>();
            <[Value; 1]>::try_from(op.operands())
                .ok()
                .filter(|_| has_no_effect)
                .map(|[operand]| operand)
        };
        std::iter::successors(Some(value), step_back)
            .take(limit + 1)
            .last()
            .unwrap_or(value)
    };
    let binary = |value| {
        let op = ir.op(ir.defining_op(value)?);
        Some((op, <[Value; 2]>::try_from(op.operands()).ok()?.map(source)))
    };
    let &[left, right, output] = ir.arguments(body) else {
        return None;
    };
    let (sum, terms) = binary(source(*ir.op(ir.last_op(body)?).operands().first()?))?;
    let (product, factors) = binary(terms[1 - terms.iter().position(|&term| term == output)?])?;
    let is_pair = PAIRS.contains(&(&*product.name(), &*sum.name()));
    (is_pair && (factors == [left, right] || factors == [right, left])).then_some(())
}

/// The op slides its second input over its first.
pub(super) struct Convolution;

impl OpTrait for Convolution {
    fn verify(op: OpRef<'_>) -> Result<()> {
        check_convolution(op).map_err(|fault| op.plain_error(fault))
    }
}

/// How the subscripts of the image use a loop.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Not,
    Alone,
    InWindow,
}

fn check_convolution(op: OpRef<'_>) -> std::result::Result<(), &'static str> {
    const UNEXPECTED_LOOP: &str = "unexpected loop dimension for convolution op";
    const UNEXPECTED_IMAGE: &str = "unexpected input index map for convolutions";
    let cx = op.context();
    if !matches!(
        Operands::of(op),
        Operands {
            inputs: [_, _, ..],
            outputs: [_]
        }
    ) {
        return Err(WRONG_OPERANDS);
    }
    let loops = iterator_types(op).unwrap_or_default();
    let [image, filter, .., output] = *indexing_maps(op).unwrap_or_default() else {
        return Err(UNEXPECTED_IMAGE);
    };
    let [image, filter, output] = [image, filter, output].map(|map| map_of(cx, map));
    let uses = image_uses(cx, image).ok_or(UNEXPECTED_IMAGE)?;
    if !is_projected_permutation(cx, filter) || !is_projected_permutation(cx, output) {
        return Err("expected output/filter indexing maps to be projected permutations");
    }
    let has = |map, dim| dims_of(cx, map).any(|other| other == dim);
    let mut found = 0;
    for dim in dims_of(cx, output) {
        match (uses.get(dim), has(filter, dim)) {
            (None, _) | (Some(Use::Not), false) | (Some(Use::InWindow), true) => {
                return Err(UNEXPECTED_LOOP);
            }
            _ if loops.get(dim) != Some(&IteratorType::Parallel) => {
                return Err("expected all iterators used to access outputs to be parallel");
            }
            _ => found += 1,
        }
    }
    for dim in dims_of(cx, filter).filter(|&dim| !has(output, dim)) {
        match uses.get(dim) {
            None | Some(Use::Not) => return Err(UNEXPECTED_LOOP),
            _ if loops.get(dim) != Some(&IteratorType::Reduction) => {
                return Err("expected all iterators not used to access outputs to be reduction");
            }
            _ => found += 1,
        }
    }
    if found != loops.len() {
        return Err(UNEXPECTED_LOOP);
    }
    if !uses.contains(&Use::InWindow) {
        return Err("expected convolved dim to be non-empty");
    }
    Ok(())
}

/// The use of each loop, if each subscript is a loop or a sum of two multiples, and no loop recurs.
fn image_uses(cx: &Context, image: &AffineMap) -> Option<SmallVec<[Use; 16]>> {
    let mut uses = SmallVec::from_elem(Use::Not, image.dims() as usize);
    let mut record = |expr: AffineExpr, new| {
        let old = std::mem::replace(uses.get_mut(expr.as_dim(cx)? as usize)?, new);
        (old == Use::Not).then_some(())
    };
    let unscaled = |term: AffineExpr| match term.kind(cx) {
        AffineKind::Binary(AffineOp::Mul, dim, factor) if factor.is_symbolic(cx) => dim,
        _ => term,
    };
    for &subscript in image.results() {
        if let AffineKind::Binary(AffineOp::Add, place, offset) = subscript.kind(cx) {
            record(unscaled(place), Use::InWindow)?;
            record(unscaled(offset), Use::InWindow)?;
        } else {
            record(subscript, Use::Alone)?;
        }
    }
    Some(uses)
}
