//! Making tensors.

use ods_runtime::constraints::{AnyRankedTensor, AnyStaticShapeTensor, Index, SizedRegion};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::Pad;
use crate::shaped::{
    each_element, element, element_type, quoted, result_names, shape, size, verify_dynamic_sizes,
};

result_names!(
    FromElements = "from_elements",
    Splat = "splat",
    Generate = "generated",
    Concat = "concat"
);

/// Makes a tensor whose elements are not defined.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.empty", traits(Pure), verify)]
#[assembly_format("`(` $dynamicSizes `)` attr-dict `:` type($result)")]
pub struct Empty {
    /// One for each `?` of the result's shape.
    #[operand(Index, rename = "dynamicSizes")]
    pub dynamic_sizes: Vec<Value>,
    /// The tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
}

impl Verify for Empty {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dynamic_sizes(*op, op.result(), op.dynamic_sizes())
    }
}

/// Makes a tensor from each of its elements.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.from_elements", traits(Pure), result_names)]
#[ods(type_of(elements = each_element(result), summary = "operand types match result element type"))]
#[assembly_format("$elements attr-dict `:` type($result)")]
pub struct FromElements {
    /// In row-major order.
    #[operand]
    pub elements: Vec<Value>,
    /// The tensor.
    #[result(AnyStaticShapeTensor)]
    pub result: Value,
}

/// Makes a tensor whose elements are all one value.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.splat", traits(Pure), verify, result_names)]
#[ods(type_of(input = element_type(aggregate), summary = "operand type matches element type of result"))]
#[assembly_format("$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)")]
pub struct Splat {
    /// The value.
    #[operand]
    pub input: Value,
    /// One for each `?` of the result's shape.
    #[operand(Index, rename = "dynamicSizes")]
    pub dynamic_sizes: Vec<Value>,
    /// The tensor.
    #[result(AnyRankedTensor)]
    pub aggregate: Value,
}

impl Verify for Splat {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dynamic_sizes(*op, op.aggregate(), op.dynamic_sizes())
    }
}

/// Makes a tensor by computing each element from its indices.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.generate", traits(RecursiveMemoryEffects), implicit_terminator = Yield, verify, verify_regions, result_names)]
#[assembly_format("$dynamicExtents $body attr-dict `:` type($result)")]
pub struct Generate {
    /// One for each `?` of the result's shape.
    #[operand(Index, rename = "dynamicExtents")]
    pub dynamic_extents: Vec<Value>,
    /// The tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
    /// Takes the indices of an element, and yields it.
    #[region(SizedRegion<1>)]
    pub body: Region,
}

impl Verify for Generate {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dynamic_sizes(*op, op.result(), op.dynamic_extents())
    }
}

impl VerifyRegions for Generate {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let (indices, yielded) = element_body(op.ir(), op.body());
        if op.ir().types_of(indices).any(|ty| ty != Type::INDEX) {
            return Err(op.plain_error("all body arguments must be index"));
        }
        if indices.len() != shape(*op, op.result()).len() {
            return Err(op.plain_error("must have one body argument per input dimension"));
        }
        if yielded != Some(element(*op, op.result())) {
            return Err(op.error(
                "body must be terminated with a `yield` operation of the tensor element type",
            ));
        }
        Ok(())
    }
}

/// Ends the body of a [`Generate`] or a [`Pad`].
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.yield", traits(Pure, ReturnLike, Terminator, HasParent<(Generate, Pad)>))]
#[assembly_format("$value attr-dict `:` type($value)")]
pub struct Yield {
    /// The element.
    #[operand]
    pub value: Value,
}

/// The arguments of a region that computes one element, and the type that it yields.
pub(super) fn element_body(ir: &Ir, body: Region) -> (&[Value], Option<Type>) {
    let Some(block) = ir.entry_block(body) else {
        return (&[], None);
    };
    let end = ir
        .last_op(block)
        .and_then(|last| ir.op(last).view::<Yield>());
    (ir.arguments(block), end.map(|end| ir.type_of(end.value())))
}

/// Joins tensors along one dimension.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.concat", traits(Pure), verify, result_names)]
#[assembly_format("`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")]
pub struct Concat {
    /// The dimension.
    #[attr]
    pub dim: i64,
    /// The tensors, which agree in every other dimension.
    #[operand(AnyRankedTensor)]
    pub inputs: Vec<Value>,
    /// The joined tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
}

impl Verify for Concat {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (inputs, declared, element_type) = (
            op.inputs(),
            shape(*op, op.result()),
            element(*op, op.result()),
        );
        if inputs.is_empty() {
            return Err(op.error("requires at least one input"));
        }
        if inputs
            .iter()
            .any(|&input| shape(*op, input).len() != declared.len())
        {
            return Err(op.error("rank of concatenated inputs must match result rank"));
        }
        if inputs
            .iter()
            .any(|&input| element(*op, input) != element_type)
        {
            return Err(op.error("inputs and result element type must match"));
        }
        if !(0..declared.len() as i64).contains(&op.dim()) {
            return Err(op.error("concatenation dim must be less than the tensor rank"));
        }
        let joined_size = |dimension: usize| {
            let sizes = inputs.iter().map(|&input| shape(*op, input)[dimension]);
            if dimension as i64 == op.dim() {
                return Ok(sizes.fold(0, size::add));
            }
            let mut known = sizes.filter(|&size| size != DYNAMIC);
            match known.next() {
                Some(first) if known.any(|size| size != first) => {
                    Err(op.error(format_args!("static concatenation size mismatch along non-concatenated dimension {dimension}")))
                }
                first => Ok(first.unwrap_or(DYNAMIC)),
            }
        };
        let joined = (0..declared.len())
            .map(joined_size)
            .collect::<Result<Vec<_>>>()?;
        if joined
            .iter()
            .zip(declared)
            .all(|(&joined, &declared)| size::agree(joined, declared))
        {
            return Ok(());
        }
        let (result, joined) = (
            quoted(*op, op.type_of(op.result())),
            quoted(*op, Type::tensor(op.context(), &joined, element_type)),
        );
        Err(op.error(format_args!(
            "result type {result}does not match inferred shape {joined} static sizes"
        )))
    }
}
