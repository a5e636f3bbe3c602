//! Tensors that will have a buffer of their own.

use ods_runtime::constraints::{AnyTensor, Index};
use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeConstraint};

use crate::shaped::verify_dynamic_sizes;
use crate::support::add_segments;

/// Makes a tensor that will get a new buffer.
///
/// ```mlir
/// %new = bufferization.alloc_tensor(%rows) : tensor<?x4xf32>
/// %copy = bufferization.alloc_tensor() copy(%new) : tensor<?x4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.alloc_tensor", custom_syntax, verify)]
pub struct AllocTensor {
    /// One for each `?` of the result's shape, unless there is a `copy`.
    #[operand(Index)]
    pub dynamic_sizes: Vec<Value>,
    /// Gives the shape and the elements, which are otherwise not defined.
    #[operand(AnyTensor)]
    pub copy: Option<Value>,
    /// How many elements of a sparse tensor are likely to be stored.
    #[operand(Index)]
    pub size_hint: Option<Value>,
    /// Where the buffer will be.
    #[attr]
    pub memory_space: Option<Attribute>,
    /// The tensor.
    #[result(AnyTensor)]
    pub result: Value,
}

impl CustomSyntax for AllocTensor {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut sizes = Vec::new();
        parser.literal("(")?;
        parser.operands(&mut sizes)?;
        parser.literal(")")?;
        let mut copy = None;
        if parser.optional_literal("copy") {
            parser.literal("(")?;
            copy = Some(parser.operand()?);
            parser.literal(")")?;
        }
        let mut size_hint = None;
        if parser.optional_literal("size_hint") {
            parser.literal("=")?;
            size_hint = Some(parser.operand()?);
        }
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let ty = AnyTensor::parse(parser)?;

        let groups = [
            (&sizes[..], Type::INDEX),
            (copy.as_slice(), ty),
            (size_hint.as_slice(), Type::INDEX),
        ];
        for (operands, ty) in groups {
            for &operand in operands {
                state.operands.push(parser.resolve(operand, ty)?);
            }
        }
        add_segments(
            parser.context(),
            state,
            groups.map(|(operands, _)| operands.len()),
        );
        state.results.push(ty);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write("(");
        printer.operands(op.dynamic_sizes());
        printer.write(")");
        if let Some(copy) = op.copy() {
            printer.write(" copy(");
            printer.operand(copy);
            printer.write(")");
        }
        if let Some(size_hint) = op.size_hint() {
            printer.write(" size_hint=");
            printer.operand(size_hint);
        }
        printer.attr_dict(&["operandSegmentSizes"]);
        printer.write(" : ");
        printer.type_of(op.result());
    }
}

impl Verify for AllocTensor {
    fn verify(op: View<'_, Self>) -> Result<()> {
        match op.copy() {
            None => verify_dynamic_sizes(*op, op.result(), op.dynamic_sizes()),
            Some(_) if !op.dynamic_sizes().is_empty() => {
                Err(op.plain_error("dynamic sizes not needed when copying a tensor"))
            }
            Some(copy) if op.type_of(copy) != op.type_of(op.result()) => {
                Err(op.plain_error("expected that `copy` and return type match"))
            }
            Some(_) => Ok(()),
        }
    }
}

/// Frees the buffer of a tensor.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.dealloc_tensor")]
#[assembly_format("$tensor attr-dict `:` type($tensor)")]
pub struct DeallocTensor {
    /// The tensor, which must not be used again.
    #[operand(AnyTensor)]
    pub tensor: Value,
}
