//! The ops on a matrix that the lanes of a subgroup hold together.

use ods_runtime::constraints::{
    AnyOf, AnyType, F16, F32, F64, I8, I32, Index, IndexAttr, MemRefOf, SI8, UI8, UnitAttr,
    VectorOfRankAndType,
};
use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeConstraint, type_constraint};

use super::collective::Number;
use super::{MmaMatrix, MmaOperation, MmaOperationAttr};

type Scalar = AnyOf<(I8, I32, F16, F32, F64)>;
type Buffer = MemRefOf<(Scalar, VectorOfRankAndType<Scalar, 1>)>;

type FactorElement = AnyOf<(SI8, UI8, F16, F32, F64)>;
type SumElement = AnyOf<(I32, F16, F32, F64)>;
type StoredElement = AnyOf<(SI8, UI8, I32, F16, F32, F64)>;

// These start from `AnyType` because the ops write the type with its prefix.
type_constraint! {
    Matrix: AnyType = "MMAMatrix type", matrix_of::<AnyType>;
    Factor: AnyType = summary_of::<FactorElement>(), matrix_of::<FactorElement>;
    Sum: AnyType = summary_of::<SumElement>(), matrix_of::<SumElement>;
    Stored: AnyType = summary_of::<StoredElement>(), matrix_of::<StoredElement>;
}

fn summary_of<Element: TypeConstraint>() -> String {
    format!("gpu.mma_matrix of {} values", Element::summary())
}

fn matrix_of<Element: TypeConstraint>(cx: &Context, ty: Type) -> bool {
    element_of(cx, ty).is_some_and(|element| Element::matches(cx, element))
}

fn element_of(cx: &Context, matrix: Type) -> Option<Type> {
    matrix
        .cast(cx)
        .map(|MmaMatrix { element_type, .. }| element_type)
}

fn matrix(op: OpRef<'_>, value: Value) -> Option<MmaMatrix> {
    op.type_of(value).cast(op.context())
}

/// The elements in a row of `memref` lie next to each other.
fn verify_rows(op: OpRef<'_>, memref: Value, role: &str) -> Result<()> {
    match op.type_of(memref).strides_and_offset(op.context()) {
        Some((strides, _)) if strides.last().is_none_or(|&stride| stride == 1) => Ok(()),
        _ => Err(op.plain_error(format_args!(
            "expected {role} memref most minor dim must have unit stride"
        ))),
    }
}

/// Reads a matrix from a buffer.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_load_matrix", verify)]
#[assembly_format("$src_memref `[` $indices `]` attr-dict `:` type($src_memref) `->` type($res)")]
pub struct SubgroupMmaLoadMatrix {
    /// The buffer.
    #[operand(Buffer)]
    pub src_memref: Value,
    /// Where the matrix starts.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The distance from one row to the next.
    #[attr(IndexAttr, rename = "leadDimension")]
    pub lead_dimension: i64,
    /// Whether the buffer holds it by columns.
    #[attr(UnitAttr)]
    pub transpose: bool,
    /// The matrix.
    #[result(Matrix)]
    pub res: Value,
}

impl Verify for SubgroupMmaLoadMatrix {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_rows(*op, op.src_memref(), "source")
    }
}

/// Writes a matrix to a buffer.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_store_matrix", verify)]
#[assembly_format(
    "$src `,` $dst_memref `[` $indices `]` attr-dict `:` type($src) `,` type($dst_memref)"
)]
pub struct SubgroupMmaStoreMatrix {
    /// The matrix, a `COp`.
    #[operand(Stored)]
    pub src: Value,
    /// The buffer.
    #[operand(Buffer)]
    pub dst_memref: Value,
    /// Where the matrix starts.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The distance from one row to the next.
    #[attr(IndexAttr, rename = "leadDimension")]
    pub lead_dimension: i64,
    /// Whether the buffer holds it by columns.
    #[attr(UnitAttr)]
    pub transpose: bool,
}

impl Verify for SubgroupMmaStoreMatrix {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_rows(*op, op.dst_memref(), "destination")?;
        if matrix(*op, op.src()).is_some_and(|matrix| matrix.operand == "COp") {
            return Ok(());
        }
        Err(op.plain_error("expected the operand matrix being stored to have 'COp' operand type"))
    }
}

/// Gives `A * B + C`.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "gpu.subgroup_mma_compute",
    same_types(op_c, res),
    traits(Pure),
    verify
)]
#[assembly_format(
    "$op_a `,` $op_b `,` $opC attr-dict `:` type($op_a) `,` type($op_b) `->` type($res)"
)]
pub struct SubgroupMmaCompute {
    /// The left factor.
    #[operand(Factor)]
    pub op_a: Value,
    /// The right factor.
    #[operand(Factor)]
    pub op_b: Value,
    /// What the product is added to.
    #[operand(Sum, rename = "opC")]
    pub op_c: Value,
    /// Whether the left factor was loaded by columns.
    #[attr(UnitAttr)]
    pub a_transpose: bool,
    /// Whether the right factor was loaded by columns.
    #[attr(UnitAttr)]
    pub b_transpose: bool,
    /// The sum.
    #[result(Matrix)]
    pub res: Value,
}

impl Verify for SubgroupMmaCompute {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let matrices = [op.op_a(), op.op_b(), op.op_c()].map(|value| matrix(*op, value));
        let [Some(a), Some(b), Some(c)] = matrices else {
            return Ok(());
        };
        if [&a.operand, &b.operand, &c.operand] != ["AOp", "BOp", "COp"] {
            return Err(op.plain_error("operands must be in the order AOp, BOp, COp"));
        }
        match (&*a.shape, &*b.shape) {
            (&[rows, inner], &[other, columns]) if inner == other && c.shape == [rows, columns] => {
                Ok(())
            }
            _ => Err(op.plain_error("operand shapes do not satisfy matmul constraints")),
        }
    }
}

/// Makes a matrix whose elements are all the same.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_constant_matrix", traits(Pure))]
#[ods(type_of(value = element_of(res), summary = "value type matches element type of mma_matrix"))]
#[assembly_format("$value attr-dict `:` type($res)")]
pub struct SubgroupMmaConstantMatrix {
    /// The element.
    #[operand(AnyOf<(SI8, UI8, I32, F16, F32)>)]
    pub value: Value,
    /// The matrix.
    #[result(Matrix)]
    pub res: Value,
}

/// Gives one of the elements that this lane holds.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_extract_thread_local", traits(Pure))]
#[ods(type_of(res = element_of(matrix), summary = "value type matches element type of mma_matrix"))]
#[assembly_format("$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)")]
pub struct SubgroupMmaExtractThreadLocal {
    /// The matrix.
    #[operand(Matrix)]
    pub matrix: Value,
    /// The element's place among this lane's.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The element.
    #[result(Number)]
    pub res: Value,
}

/// Replaces one of the elements that this lane holds.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_insert_thread_local", traits(Pure))]
#[ods(type_of(value = element_of(matrix), summary = "value type matches element type of mma_matrix"))]
#[assembly_format(
    "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)"
)]
pub struct SubgroupMmaInsertThreadLocal {
    /// The new element.
    #[operand(Number)]
    pub value: Value,
    /// The matrix.
    #[operand(Matrix)]
    pub matrix: Value,
    /// The element's place among this lane's.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The matrix with the new element.
    #[result(Matrix)]
    pub res: Value,
}

/// Applies one operation to the elements at each place of some matrices.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_mma_elementwise", traits(Pure))]
#[assembly_format("$opType $args attr-dict `:` functional-type($args, $res)")]
pub struct SubgroupMmaElementwise {
    /// The matrices.
    #[operand(Matrix)]
    pub args: Vec<Value>,
    /// The operation.
    #[attr(MmaOperationAttr, rename = "opType")]
    pub op_type: MmaOperation,
    /// The outcome.
    #[result(Matrix)]
    pub res: Value,
}
