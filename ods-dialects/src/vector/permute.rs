//! Moving the elements of vectors to other lanes.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyFixedVectorOfAnyRank, AnyVectorOfAnyRank, AnyVectorOfNonZeroRank,
};
use ods_runtime::prelude::*;

use super::POISON_INDEX;
use super::types::{
    Dim, OperandElementKept, dims_of, keeps_element, predicates, vector_element, vector_of,
};
use crate::shaped::{element, shape};
use crate::support::require;

predicates! { |op|
    FirstElementKept = "first operand v1 and result have same element type", keeps_element(op, 0);
    SecondElementKept = "second operand v2 and result have same element type", keeps_element(op, 1);
    EvenRows = "the trailing dimension of the source vector has an even number of elements",
        shape(op, op.operands()[0]).last().is_some_and(|size| size % 2 == 0);
    HalvedRows = "the trailing dimension of the results is half the width of source trailing dimension",
        halved(op.context(), op.type_of(op.operands()[0])) == Some(op.type_of(op.results()[0]));
}

/// Picks from two vectors along their first dimension.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.shuffle",
    traits(Pure, FirstElementKept, SecondElementKept),
    infer_types,
    verify
)]
#[assembly_format("operands $mask attr-dict `:` type(operands)")]
pub struct Shuffle {
    /// Has the first positions.
    #[operand(AnyFixedVectorOfAnyRank)]
    pub v1: Value,
    /// Has the positions after those.
    #[operand(AnyFixedVectorOfAnyRank)]
    pub v2: Value,
    /// The positions that are picked, any of which may be [`POISON_INDEX`].
    #[attr]
    pub mask: Vec<i64>,
    /// What is at those positions.
    #[result(AnyVectorOfNonZeroRank)]
    pub vector: Value,
}

impl InferTypes for Shuffle {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        // No vector has a size of 0. The verifier reports an empty mask.
        let picked = op.mask().len().max(1) as i64;
        let row = shape(*op, op.v1()).get(1..).unwrap_or_default();
        results.push(Type::vector(
            op.context(),
            &[&[picked], row].concat(),
            element(*op, op.v1()),
        ));
        Ok(())
    }
}

impl Verify for Shuffle {
    fn verify(op: View<'_, Self>) -> Result<()> {
        // A vector of rank 0 counts as one of one element.
        let split = |value| shape(*op, value).split_first().unwrap_or((&1, &[]));
        let (&first_count, first_row) = split(op.v1());
        let (&second_count, second_row) = split(op.v2());
        let (&count, row) = split(op.vector());
        let ranks_agree =
            shape(*op, op.v1()).len() == shape(*op, op.v2()).len() && first_row.len() == row.len();
        require(*op, ranks_agree, "rank mismatch")?;
        require(
            *op,
            first_row == row && second_row == row,
            "dimension mismatch",
        )?;
        let mask = op.mask();
        require(*op, !mask.is_empty(), "invalid mask length")?;
        require(*op, mask.len() as i64 == count, "mask length mismatch")?;
        let positions = POISON_INDEX..first_count.saturating_add(second_count);
        match mask.iter().position(|index| !positions.contains(index)) {
            Some(index) => Err(op.error(format_args!("mask index #{} out of range", index + 1))),
            None => Ok(()),
        }
    }
}

/// Takes elements from two vectors in turn, along their last dimension.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.interleave", same_types(lhs, rhs), traits(Pure))]
#[ods(type_of(result = doubled(lhs), summary = "type of 'result' is double the width of the inputs"))]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)")]
pub struct Interleave {
    /// Gives the even lanes.
    #[operand(AnyVectorOfAnyRank)]
    pub lhs: Value,
    /// Gives the odd lanes.
    #[operand(AnyVectorOfAnyRank)]
    pub rhs: Value,
    /// The elements of both.
    #[result(AnyVectorOfNonZeroRank)]
    pub result: Value,
}

/// Undoes an [`Interleave`].
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.deinterleave",
    same_types(res1, res2),
    traits(Pure, EvenRows, HalvedRows),
    infer_types
)]
#[assembly_format("$source attr-dict `:` type($source) `->` type($res1)")]
pub struct Deinterleave {
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank)]
    pub source: Value,
    /// Its even lanes.
    #[result(AnyVectorOfNonZeroRank)]
    pub res1: Value,
    /// Its odd lanes.
    #[result(AnyVectorOfNonZeroRank)]
    pub res2: Value,
}

impl InferTypes for Deinterleave {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let half = halved(op.context(), op.type_of(op.source()));
        let half =
            half.ok_or_else(|| op.error("requires a vector whose last dimension is even"))?;
        results.extend([half; 2]);
        Ok(())
    }
}

fn doubled(cx: &Context, vector: Type) -> Option<Type> {
    with_last_size(cx, vector, |size| size.checked_mul(2))
}

fn halved(cx: &Context, vector: Type) -> Option<Type> {
    with_last_size(cx, vector, |size| (size % 2 == 0).then_some(size / 2))
}

fn with_last_size(cx: &Context, vector: Type, resize: fn(i64) -> Option<i64>) -> Option<Type> {
    let mut dims = dims_of(cx, vector);
    let mut last = dims.next_back().unwrap_or(Dim::fixed(1));
    last.size = resize(last.size)?;
    Some(vector_of(
        cx,
        dims.chain([last]),
        vector_element(cx, vector)?,
    ))
}

/// Reorders the dimensions of a vector.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.transpose", traits(Pure, OperandElementKept), verify)]
#[assembly_format("$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)")]
pub struct Transpose {
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub vector: Value,
    /// For each dimension of the result, the one of the vector that it is.
    #[attr]
    pub permutation: Vec<i64>,
    /// The reordered vector.
    #[result(AnyVectorOfAnyRank)]
    pub result: Value,
}

impl Verify for Transpose {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let from = shape(*op, op.vector());
        let to = shape(*op, op.result());
        let permutation = op.permutation();
        let rank = to.len();
        require(
            *op,
            from.len() == rank,
            format_args!("vector result rank mismatch: {rank}"),
        )?;
        require(
            *op,
            permutation.len() == rank,
            format_args!("transposition length mismatch: {}", permutation.len()),
        )?;
        let mut is_taken = vec![false; rank];
        for (&source, &size) in permutation.iter().zip(to) {
            let fault = match usize::try_from(source).ok().filter(|&index| index < rank) {
                None => "transposition index out of range",
                Some(index) if is_taken[index] => "duplicate position index",
                Some(index) if from[index] != size => "dimension size mismatch at",
                Some(index) => {
                    is_taken[index] = true;
                    continue;
                }
            };
            return Err(op.error(format_args!("{fault}: {source}")));
        }
        Ok(())
    }
}
