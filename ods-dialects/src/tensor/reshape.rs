//! Giving the same elements another shape.

use ods_runtime::constraints::{AnySignlessInteger, AnyTensor, Index, TensorRankOf};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use crate::directives::DynamicIndexList;
use crate::shaped::reassociation::{split, verify_output_shape};
use crate::shaped::{element, quoted, result_names, shape, size, verify_shape_operand};

result_names!(
    ExpandShape = "expanded",
    CollapseShape = "collapsed",
    Reshape = "reshape"
);

/// Splits dimensions.
///
/// ```mlir
/// %rows = tensor.expand_shape %t [[0, 1]] output_shape [%n, 4]
///     : tensor<?xf32> into tensor<?x4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.expand_shape", traits(Pure), verify, result_names)]
#[assembly_format(
    "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
     attr-dict `:` type($src) `into` type($result)"
)]
pub struct ExpandShape {
    /// The tensor.
    #[operand(AnyTensor)]
    pub src: Value,
    /// For each dimension of the source, those of the result that it becomes.
    #[attr]
    pub reassociation: Vec<Vec<i64>>,
    /// The dynamic ones of `static_output_shape`.
    #[operand(Index)]
    pub output_shape: Vec<Value>,
    /// The result's sizes.
    #[attr]
    pub static_output_shape: Vec<i64>,
    /// The reshaped tensor.
    #[result(AnyTensor)]
    pub result: Value,
}

impl Verify for ExpandShape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_output_shape(
            *op,
            &op.static_output_shape(),
            op.output_shape().len(),
            shape(*op, op.result()).len(),
            "dims",
        )?;
        verify_regrouping(*op, op.result(), op.src(), &op.reassociation())
    }
}

/// Merges neighbouring dimensions.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.collapse_shape", traits(Pure), verify, result_names)]
#[assembly_format("$src $reassociation attr-dict `:` type($src) `into` type($result)")]
pub struct CollapseShape {
    /// The tensor.
    #[operand(AnyTensor)]
    pub src: Value,
    /// For each dimension of the result, those of the source that it merges.
    #[attr]
    pub reassociation: Vec<Vec<i64>>,
    /// The reshaped tensor.
    #[result(AnyTensor)]
    pub result: Value,
}

impl Verify for CollapseShape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let groups = op.reassociation();
        if groups.iter().any(Vec::is_empty) {
            return Err(op.error("reassociation indices must not be empty"));
        }
        verify_regrouping(*op, op.src(), op.result(), &groups)
    }
}

fn verify_regrouping(
    op: OpRef<'_>,
    expanded: Value,
    collapsed: Value,
    groups: &[Vec<i64>],
) -> Result<()> {
    let (cx, many, few) = (op.context(), op.type_of(expanded), op.type_of(collapsed));
    let (Some(sizes), Some(merged)) = (many.shape(cx), few.shape(cx)) else {
        return Err(op.error("expected ranked tensors"));
    };
    if sizes.len() < merged.len() {
        let (many, few) = (quoted(op, many), quoted(op, few));
        return Err(op.error(format_args!("expected the expanded type, {many} to have a higher (or same) rank than the collapsed type, {few}.")));
    }
    if merged.len() != groups.len() {
        return Err(op.error(format_args!(
            "expected collapsed rank ({}) to equal the number of reassociation maps ({}).",
            merged.len(),
            groups.len()
        )));
    }
    verify_groups(op, groups, sizes.len())?;
    for (dimension, (sizes, &found)) in split(groups, sizes).zip(merged).enumerate() {
        let expected = match size::product(sizes) {
            size if size == found => continue,
            DYNAMIC => "dynamic since one or more of the corresponding dimensions in the expanded type is dynamic".into(),
            size => format!("static value of {size}"),
        };
        return Err(op.error(format_args!(
            "expected dimension {dimension} of collapsed type to be {expected}"
        )));
    }
    if element(op, expanded) != element(op, collapsed) {
        let expected = quoted(op, Type::tensor(cx, merged, element(op, expanded)));
        return Err(op.error(format_args!(
            "expected collapsed type to be {expected}, but got {}",
            quoted(op, few)
        )));
    }
    Ok(())
}

/// Unless there are none, `groups` count through `rank` dimensions in order.
fn verify_groups(op: OpRef<'_>, groups: &[Vec<i64>], rank: usize) -> Result<()> {
    let Some(last) = groups.len().checked_sub(1) else {
        return Ok(());
    };
    // MLIR keeps each index in 32 bits.
    let covered = groups
        .iter()
        .flatten()
        .map(|&index| index as u32)
        .max()
        .unwrap_or(0)
        .wrapping_add(1);
    if covered as usize != rank {
        return Err(op.error(format_args!("expected reassociation map #0 to have size equal to the expanded rank ({rank}), but it is  {covered}.")));
    }
    let mut next = 0..;
    let disordered = groups
        .iter()
        .position(|group| group.iter().any(|&index| Some(index) != next.next()));
    match disordered.or((next.start != rank as i64).then_some(last)) {
        Some(group) => Err(op.error(format_args!(
            "expected reassociation map #{group} to be valid and contiguous."
        ))),
        None => Ok(()),
    }
}

/// Gives a tensor a shape that is read from another one.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.reshape", traits(Pure), verify, result_names)]
#[assembly_format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct Reshape {
    /// The tensor.
    #[operand(AnyTensor)]
    pub source: Value,
    /// The new sizes.
    #[operand(TensorRankOf<(AnySignlessInteger, Index), 1>)]
    pub shape: Value,
    /// The reshaped tensor.
    #[result(AnyTensor)]
    pub result: Value,
}

impl Verify for Reshape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if element(*op, op.source()) != element(*op, op.result()) {
            return Err(
                op.error("element types of source and destination tensor types should be the same")
            );
        }
        let count = |tensor| {
            op.type_of(tensor)
                .shape(op.context())
                .map_or(DYNAMIC, size::product)
        };
        if !size::agree(count(op.source()), count(op.result())) {
            return Err(
                op.error("source and destination tensor should have the same number of elements")
            );
        }
        verify_shape_operand(*op, op.shape(), op.result(), "tensor")
    }
}
