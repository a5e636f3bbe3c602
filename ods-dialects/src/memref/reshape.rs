//! Views that regroup a memref's dimensions.

use ods_runtime::constraints::{
    AnyRankedOrUnrankedMemRef, AnySignlessInteger, AnyStridedMemRef, Index, MemRefRankOf,
};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::layout::{Strided, reshaped};
use crate::directives::DynamicIndexList;
use crate::shaped::reassociation::{split, verify_output_shape};
use crate::shaped::{
    element, has_identity_layout, quoted, result_names, shape, size, verify_shape_operand,
};

result_names!(
    ExpandShape = "expand_shape",
    CollapseShape = "collapse_shape",
    Reshape = "reshape"
);

/// Splits dimensions.
///
/// ```mlir
/// %rows = memref.expand_shape %buffer [[0, 1]] output_shape [%n, 4]
///     : memref<?xf32> into memref<?x4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.expand_shape", traits(Pure), verify, result_names)]
#[assembly_format(
    "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
     attr-dict `:` type($src) `into` type($result)"
)]
pub struct ExpandShape {
    /// The memref.
    #[operand(AnyStridedMemRef)]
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
    /// The view.
    #[result(AnyStridedMemRef)]
    pub result: Value,
}

impl Verify for ExpandShape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (collapsed, expanded, groups) = (
            shape(*op, op.src()),
            shape(*op, op.result()),
            op.reassociation(),
        );
        if collapsed.len() > expanded.len() {
            return Err(wrong_direction(
                *op,
                "an expansion",
                collapsed.len(),
                '>',
                expanded.len(),
            ));
        }
        verify_groups(*op, collapsed, expanded, &groups)?;
        verify_result(*op, "expanded", |source| {
            let mut strides = Vec::with_capacity(expanded.len());
            for (sizes, &stride) in split(&groups, expanded).zip(&source.strides) {
                let first = strides.len();
                strides.extend(sizes.iter().rev().scan(stride, |next, &size| {
                    Some(std::mem::replace(next, size::multiply(*next, size)))
                }));
                strides[first..].reverse();
            }
            strides.resize(expanded.len(), 1);
            Ok(strides)
        })?;
        let output = op.static_output_shape();
        verify_output_shape(
            *op,
            &output,
            op.output_shape().len(),
            expanded.len(),
            "bounds",
        )?;
        match expanded
            .iter()
            .zip(&*output)
            .position(|(&declared, &given)| declared != DYNAMIC && declared != given)
        {
            Some(position) => Err(op.error(format_args!(
                "invalid output shape provided at pos {position}"
            ))),
            None => Ok(()),
        }
    }
}

/// Merges neighbouring dimensions, which must be contiguous in memory.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.collapse_shape", traits(Pure), verify, result_names)]
#[assembly_format("$src $reassociation attr-dict `:` type($src) `into` type($result)")]
pub struct CollapseShape {
    /// The memref.
    #[operand(AnyStridedMemRef)]
    pub src: Value,
    /// For each dimension of the result, those of the source that it merges.
    #[attr]
    pub reassociation: Vec<Vec<i64>>,
    /// The view.
    #[result(AnyStridedMemRef)]
    pub result: Value,
}

impl Verify for CollapseShape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (expanded, collapsed, groups) = (
            shape(*op, op.src()),
            shape(*op, op.result()),
            op.reassociation(),
        );
        if expanded.len() < collapsed.len() {
            return Err(wrong_direction(
                *op,
                "a collapse",
                expanded.len(),
                '<',
                collapsed.len(),
            ));
        }
        verify_groups(*op, collapsed, expanded, &groups)?;
        verify_result(*op, "collapsed", |source| {
            let merged = split(&groups, expanded)
                .zip(split(&groups, &source.strides))
                .map(|(sizes, strides)| merged_stride(sizes, strides));
            merged.collect::<Option<_>>().ok_or_else(|| {
                op.error("invalid source layout map or collapsing non-contiguous dims")
            })
        })
    }
}

/// The stride of some dimensions taken as one, unless they are known not to be contiguous.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    // A dynamic size may turn out to be 1, and then another dimension's stride counts.
    let merged = if *sizes.get(innermost)? == DYNAMIC && innermost > 0 {
        DYNAMIC
    } else {
        strides[innermost]
    };
    let mut expected = merged;
    let contiguous = (1..sizes.len()).rev().all(|inner| {
        expected = size::multiply(expected, sizes[inner]);
        sizes[inner - 1] == 1 || size::agree(expected, strides[inner - 1])
    });
    contiguous.then_some(merged)
}

fn wrong_direction(
    op: OpRef<'_>,
    what: &str,
    source: usize,
    sign: char,
    result: usize,
) -> Diagnostic {
    op.error(format_args!("has source rank {source} and result rank {result}. This is not {what} ({source} {sign} {result})."))
}

/// `groups` take the dimensions of `expanded` in order, and each makes one of `collapsed`.
fn verify_groups(
    op: OpRef<'_>,
    collapsed: &[i64],
    expanded: &[i64],
    groups: &[Vec<i64>],
) -> Result<()> {
    if groups.len() != collapsed.len() {
        return Err(op.error(format_args!(
            "invalid number of reassociation groups: found {}, expected {}",
            groups.len(),
            collapsed.len()
        )));
    }
    let mut taken = 0;
    for (dimension, (group, &size)) in groups.iter().zip(collapsed).enumerate() {
        for (next, &index) in (taken..).zip(group) {
            if index != next as i64 {
                return Err(op.error("reassociation indices must be contiguous"));
            }
            if next >= expanded.len() {
                return Err(op.error(format_args!("reassociation index {index} is out of bounds")));
            }
        }
        let merged = size::product(&expanded[taken..taken + group.len()]);
        taken += group.len();
        if (merged == DYNAMIC) != (size == DYNAMIC) {
            return Err(op.error(format_args!("collapsed dim ({dimension}) must be dynamic if and only if reassociation group is dynamic")));
        }
        if merged != size {
            return Err(op.error(format_args!(
                "collapsed dim size ({size}) must equal reassociation group size ({merged})"
            )));
        }
    }
    if collapsed.is_empty() && expanded.iter().any(|&size| size != 1) {
        return Err(op.error("rank 0 memrefs can only be extended/collapsed with/from ones"));
    }
    if !collapsed.is_empty() && taken != expanded.len() {
        return Err(op.error(format_args!(
            "expanded rank ({}) inconsistent with number of reassociation indices ({taken})",
            expanded.len()
        )));
    }
    Ok(())
}

/// The result is the source but for its shape, and has the `strides` that follow from the source's layout.
fn verify_result(
    op: OpRef<'_>,
    adjective: &str,
    strides: impl FnOnce(&Strided) -> Result<Vec<i64>>,
) -> Result<()> {
    let (cx, source, result) = (op.context(), op.type_of(op.operands()[0]), op.results()[0]);
    let layout = match Strided::of(cx, source).filter(|_| !has_identity_layout(cx, source)) {
        Some(source) => Some(
            Strided {
                offset: source.offset,
                strides: strides(&source)?,
            }
            .attribute(cx),
        ),
        None => None,
    };
    let (expected, found) = (
        reshaped(cx, source, shape(op, result), layout),
        op.type_of(result),
    );
    if expected != found {
        return Err(op.error(format_args!(
            "expected {adjective} type to be {} but found {}",
            quoted(op, expected),
            quoted(op, found)
        )));
    }
    Ok(())
}

/// Views a contiguous memref with a shape that is read from another one.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.reshape", traits(Pure), verify, result_names)]
#[assembly_format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct Reshape {
    /// The memref.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub source: Value,
    /// The new sizes.
    #[operand(MemRefRankOf<(AnySignlessInteger, Index), 1>)]
    pub shape: Value,
    /// The view.
    #[result(AnyRankedOrUnrankedMemRef)]
    pub result: Value,
}

impl Verify for Reshape {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if element(*op, op.source()) != element(*op, op.result()) {
            return Err(
                op.error("element types of source and destination memref types should be the same")
            );
        }
        for (role, memref) in [("source", op.source()), ("result", op.result())] {
            if !has_identity_layout(op.context(), op.type_of(memref)) {
                return Err(op.error(format_args!(
                    "{role} memref type should have identity affine map"
                )));
            }
        }
        verify_shape_operand(*op, op.shape(), op.result(), "memref")
    }
}
