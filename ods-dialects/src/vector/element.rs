//! Taking out and putting in the elements of a vector, or the vectors of lower rank in it.

use ods_runtime::constraints::{AnyVectorOfAnyRank, Index};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::POISON_INDEX;
use super::types::{
    OperandElementKept, SourceElementKept, dims, is_vector, vector_element, vector_or_scalar,
};
use crate::directives::DynamicIndexList;
use crate::shaped::{count_dynamic, each_element, element, shape};
use crate::support::require;

const UNPAIRED_POSITIONS: &str = "mismatch between dynamic and static positions (kDynamic marker but no corresponding \
    dynamic position) -- this can only happen due to an incorrect fold/rewrite";

/// Reads what is at a position in the leading dimensions of a vector.
///
/// ```mlir
/// %x = vector.extract %v[1, %i] : f32 from vector<2x4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.extract",
    traits(Pure, OperandElementKept),
    infer_types,
    verify
)]
#[assembly_format(
    "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)"
)]
pub struct Extract {
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub source: Value,
    /// One for each [`DYNAMIC`] of `static_position`.
    #[operand(Index)]
    pub dynamic_position: Vec<Value>,
    /// An index, [`POISON_INDEX`] or [`DYNAMIC`] for each of the leading dimensions.
    #[attr]
    pub static_position: Vec<i64>,
    /// A vector of the remaining dimensions, or an element if none remains.
    #[result]
    pub result: Value,
}

impl InferTypes for Extract {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let remaining = dims(*op, op.source()).skip(op.static_position().len());
        results.push(vector_or_scalar(
            op.context(),
            remaining,
            element(*op, op.source()),
        ));
        Ok(())
    }

    /// A vector of one element may stand for that element, and the reverse.
    fn are_compatible(cx: &Context, inferred: &[Type], actual: &[Type]) -> bool {
        let wraps = |vector: Type, scalar| {
            vector.shape(cx) == Some(&[1]) && vector_element(cx, vector) == Some(scalar)
        };
        matches!((inferred, actual), (&[a], &[b]) if a == b || wraps(a, b) || wraps(b, a))
    }
}

impl Verify for Extract {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let position = op.static_position();
        let sizes = shape(*op, op.source());
        refuse_rank_0(*op, op.result(), "result type")?;
        require(
            *op,
            count_dynamic(&position) == op.dynamic_position().len(),
            UNPAIRED_POSITIONS,
        )?;
        require(
            *op,
            position.len() <= sizes.len(),
            "expected position attribute of rank no greater than vector rank",
        )?;
        verify_position(*op, &position, sizes, "vector dimension or poison (-1)")
    }
}

/// Replaces what is at a position in the leading dimensions of a vector.
///
/// ```mlir
/// %new = vector.insert %x, %v[1, %i] : f32 into vector<2x4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.insert",
    same_types(dest, result),
    traits(Pure, SourceElementKept),
    verify
)]
#[assembly_format(
    "$valueToStore `,` $dest custom<Position>($dynamic_position, $static_position) attr-dict `:` type($valueToStore) `into` type($dest)"
)]
pub struct Insert {
    /// A vector of the remaining dimensions, or an element if none remains.
    #[operand(rename = "valueToStore")]
    pub value_to_store: Value,
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub dest: Value,
    /// One for each [`DYNAMIC`] of `static_position`.
    #[operand(Index)]
    pub dynamic_position: Vec<Value>,
    /// An index, [`POISON_INDEX`] or [`DYNAMIC`] for each of the leading dimensions.
    #[attr]
    pub static_position: Vec<i64>,
    /// The new vector.
    #[result(AnyVectorOfAnyRank)]
    pub result: Value,
}

impl Verify for Insert {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let position = op.static_position();
        let sizes = shape(*op, op.dest());
        refuse_rank_0(*op, op.value_to_store(), "source operand")?;
        require(
            *op,
            count_dynamic(&position) <= op.dynamic_position().len(),
            UNPAIRED_POSITIONS,
        )?;
        require(
            *op,
            position.len() <= sizes.len(),
            "expected position attribute of rank no greater than dest vector rank",
        )?;
        let rank = dims(*op, op.value_to_store()).len();
        let complaint = match rank {
            0 => "expected position attribute rank to match the dest vector rank",
            _ => "expected position attribute rank + source rank to match dest vector rank",
        };
        require(*op, position.len() + rank == sizes.len(), complaint)?;
        verify_position(*op, &position, sizes, "dest vector dimension")
    }
}

/// The [`DynamicIndexList`] of an [`Insert`], which MLIR lets have values that no position uses.
struct Position;

impl Position {
    pub const STARTS_WITH: Tokens = Tokens::literals(&["["]);

    pub fn can_print(op: OpRef<'_>) -> bool {
        op.view::<Insert>()
            .is_some_and(|op| count_dynamic(&op.static_position()) == op.dynamic_position().len())
    }
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<i64>)> for Position {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<i64>)> {
        DynamicIndexList::parse(parser, ())
    }
}

impl PrintCustom<(&[Value], &[i64])> for Position {
    fn print(printer: &mut AsmPrinter<'_>, position: (&[Value], &[i64])) {
        DynamicIndexList::print(printer, position);
    }
}

fn refuse_rank_0(op: OpRef<'_>, value: Value, role: &str) -> Result<()> {
    if is_vector(op.context(), op.type_of(value)) && shape(op, value).is_empty() {
        return Err(op.plain_error(format_args!(
            "expected a scalar instead of a 0-d vector as the {role}"
        )));
    }
    Ok(())
}

fn verify_position(op: OpRef<'_>, position: &[i64], sizes: &[i64], bound: &str) -> Result<()> {
    for (number, (&index, &size)) in (1..).zip(position.iter().zip(sizes)) {
        require(
            op,
            index == DYNAMIC || (POISON_INDEX..size).contains(&index),
            format_args!(
                "expected position attribute #{number} to be a non-negative integer smaller than the corresponding {bound}"
            ),
        )?;
    }
    Ok(())
}

/// Takes a vector apart.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.to_elements", traits(Pure))]
#[ods(type_of(elements = each_result(source), summary = "shaped type 'source' matches 'elements' element count and types"))]
#[assembly_format("$source attr-dict `:` type($source)")]
pub struct ToElements {
    /// The vector.
    #[operand(AnyVectorOfAnyRank)]
    pub source: Value,
    /// In row-major order.
    #[result]
    pub elements: Vec<Value>,
}

/// The text need not name the results, so a few bytes of it would otherwise make millions of values.
const MAX_RESULTS: i64 = 1 << 16;

fn each_result(cx: &Context, vector: Type) -> Option<Vec<Type>> {
    (vector.element_count(cx)? <= MAX_RESULTS).then(|| each_element(cx, vector))?
}
