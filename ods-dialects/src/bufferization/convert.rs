//! Going from a tensor to a buffer, and back.

use ods_runtime::constraints::{AnyRankedOrUnrankedMemRef, AnyShaped, AnyTensor, UnitAttr};
use ods_runtime::prelude::*;
use ods_runtime::traits::predicates::{AllElementTypesMatch, OperandAt};
use ods_runtime::{Phase, Result, TypeConstraint, type_constraint};

use crate::shaped::{element, shape, size};
use crate::support::require;

type_constraint! {
    TensorLike: AnyTensor = "TensorLikeType instance";
    BufferLike: AnyRankedOrUnrankedMemRef = "BufferLikeType instance";
}

/// The op's operand and result have one shape and one element type.
struct SameContents;

impl OpTrait for SameContents {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        let from = op.operands()[0];
        let to = op.results()[0];
        let differing = if shape(op, from) != shape(op, to) {
            "shapes"
        } else if element(op, from) != element(op, to) {
            "element types"
        } else {
            return Ok(());
        };
        let reason = op.plain_error(format_args!("{differing} do not match"));
        Err(reason
            .followed_by(op.error("failed to verify that specified tensor and buffer types match")))
    }
}

/// Makes a tensor of the contents of a buffer.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.to_tensor")]
#[ods(traits(
    SameContents,
    SameOperandsAndResultShape,
    SameOperandsAndResultElementType
))]
#[assembly_format(
    "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)"
)]
pub struct ToTensor {
    /// The buffer.
    #[operand(BufferLike)]
    pub buffer: Value,
    /// Whether no other tensor is made of this memory.
    #[attr(UnitAttr)]
    pub restrict: bool,
    /// Whether updates of the tensor may be made in the buffer.
    #[attr(UnitAttr)]
    pub writable: bool,
    /// The tensor.
    #[result(TensorLike)]
    pub result: Value,
}

/// Gives the buffer that will hold a tensor.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.to_buffer")]
#[ods(traits(
    SameContents,
    SameOperandsAndResultShape,
    SameOperandsAndResultElementType,
    Pure
))]
#[assembly_format(
    "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)"
)]
pub struct ToBuffer {
    /// The tensor.
    #[operand(TensorLike)]
    pub tensor: Value,
    /// Whether the buffer is never written.
    #[attr(UnitAttr)]
    pub read_only: bool,
    /// The buffer.
    #[result(BufferLike)]
    pub buffer: Value,
}

/// Puts the elements of a tensor in a given buffer, or in that of another tensor.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.materialize_in_destination", verify)]
#[ods(traits(AllElementTypesMatch<(OperandAt<0>, OperandAt<1>)>))]
#[assembly_format(
    "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` functional-type(operands, results)"
)]
pub struct MaterializeInDestination {
    /// The tensor.
    #[operand(AnyTensor)]
    pub source: Value,
    /// A buffer or a tensor of its shape.
    #[operand(AnyShaped)]
    pub dest: Value,
    /// Whether no other tensor is made of a buffer `dest`.
    #[attr(UnitAttr)]
    pub restrict: bool,
    /// Must be set for a buffer, and only for one.
    #[attr(UnitAttr)]
    pub writable: bool,
    /// The updated `dest`, if that is a tensor.
    #[result(AnyTensor)]
    pub result: Option<Value>,
}

impl Verify for MaterializeInDestination {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let dest = op.type_of(op.dest());
        let result = op.result().map(|result| op.type_of(result));
        let is_buffer = BufferLike::matches(cx, dest);
        if is_buffer {
            require(*op, result.is_none(), "memref 'dest' implies zero results")?;
        } else {
            require(
                *op,
                TensorLike::matches(cx, dest),
                "'dest' must be a tensor or a memref",
            )?;
            require(
                *op,
                result.is_some(),
                "tensor 'dest' implies exactly one tensor result",
            )?;
            require(
                *op,
                result == Some(dest),
                "result and 'dest' types must match",
            )?;
            require(
                *op,
                !op.restrict(),
                "'restrict' is valid only for memref destinations",
            )?;
        }
        require(
            *op,
            op.writable() == is_buffer,
            "'writable' must be specified if and only if the destination is of memref type",
        )?;
        const INCOMPATIBLE: &str = "source/destination shapes are incompatible";
        match (op.type_of(op.source()).shape(cx), dest.shape(cx)) {
            (None, None) => Ok(()),
            (Some(from), Some(to)) => {
                require(
                    *op,
                    from.len() == to.len(),
                    "rank mismatch between source and destination shape",
                )?;
                require(
                    *op,
                    from.iter()
                        .zip(to)
                        .all(|(&from, &to)| size::agree(from, to)),
                    INCOMPATIBLE,
                )
            }
            _ => Err(op.error(INCOMPATIBLE)),
        }
    }
}
