//! The ops that copy elements to other dimensions.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyTensor, SizedRegion};
use ods_runtime::prelude::*;

use super::indexing::{are_distinct_axes, other_axes};
use super::payload::TensorOrMemRef;
use super::scalar::Body;
use super::structured::element_or_self;
use super::syntax::{OperandLists, parse_axes, print_axes, print_operand_lists};
use super::{Structured, Yield};
use crate::shaped::{result_names, shape};

/// The body that yields the element of the first of `operands`, if there is one.
fn copying_body<'a>(cx: &'a Context, ir: &Ir, operands: &[Value]) -> Body<'a> {
    let body = Body::new(cx, ir.types_of(operands).map(|ty| element_or_self(cx, ty)));
    match body.arguments().first() {
        Some(&input) => body.yielding(input),
        None => body,
    }
}

/// Gives a built op its body.
struct Copies;

impl OpTrait for Copies {
    fn after_build(ir: &mut Ir, op: OpId) -> Result<()> {
        let cx = ir.context().clone();
        copying_body(&cx, ir, ir.op(op).operands()).insert(ir, ir.op(op).regions()[0])
    }
}

macro_rules! copies {
    ($($(#[$doc:meta])* $Op:ident = $name:literal { $(#[$axes_doc:meta])* $axes:ident })*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, implicit_terminator = Yield, traits(Structured, Copies, RecursiveMemoryEffects))]
        #[ods(custom_syntax, verify, result_names)]
        pub struct $Op {
            /// What is read.
            #[operand(TensorOrMemRef)]
            pub input: Value,
            /// The output.
            #[operand(TensorOrMemRef)]
            pub init: Value,
            $(#[$axes_doc])*
            #[attr]
            pub $axes: Vec<i64>,
            /// What becomes of the output, if that is a tensor.
            #[result(AnyTensor)]
            pub result: Vec<Value>,
            /// The body, which the builder and the syntax fill in.
            #[region(SizedRegion<1>)]
            pub region: Region,
        }

        impl CustomSyntax for $Op {
            fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
                parse(parser, state, stringify!($axes))
            }

            fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
                print_operand_lists(printer, *op);
                print_axes(printer, stringify!($axes), &op.$axes());
            }

            fn prints_faithfully(op: View<'_, Self>) -> bool {
                copying_body(op.context(), op.ir(), op.operands()).is_in(op.ir(), op.region())
            }
        }
    )*};
}

copies! {
    /// Copies elements with the dimensions in another order.
    ///
    /// ```mlir
    /// linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<3x2xf32>) permutation = [1, 0]
    /// ```
    Transpose = "linalg.transpose" {
        /// For each dimension of the output, the one of the input that it is.
        permutation
    }

    /// Repeats elements along new dimensions.
    ///
    /// ```mlir
    /// linalg.broadcast ins(%row : memref<3xf32>) outs(%b : memref<2x3xf32>) dimensions = [0]
    /// ```
    Broadcast = "linalg.broadcast" {
        /// The dimensions of the output that the input lacks.
        dimensions
    }
}

result_names!(Transpose = "transposed", Broadcast = "broadcasted");

/// `axes` is the name of the op's attribute.
fn parse(parser: &mut AsmParser<'_>, state: &mut OpState, axes: &str) -> Result<()> {
    let lists = OperandLists::parse(parser, state)?.with_results(parser, state);
    parse_axes(parser, state, axes)?;
    let body = copying_body(parser.context(), parser.ir(), &state.operands);
    state.regions.push(body.append(parser, None)?);
    lists.finish(parser, state)
}

impl Verify for Transpose {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let permutation = op.permutation();
        if !are_distinct_axes(permutation.len(), &permutation) {
            return Err(op.error("permutation is not valid"));
        }
        let input = shape(*op, op.input());
        let output = shape(*op, op.init());
        let rank = input.len();
        if output.len() != rank {
            return Err(op.error(format_args!(
                "input rank {rank} does not match init rank {}",
                output.len()
            )));
        }
        if permutation.len() != rank {
            return Err(op.error(format_args!(
                "size of permutation {} does not match the argument rank {rank}",
                permutation.len()
            )));
        }
        for (axis, (&size, &source)) in output.iter().zip(permutation.iter()).enumerate() {
            let source = input[source as usize];
            if size != source {
                return Err(op.error(format_args!(
                    "dim(result, {axis}) = {size} doesn't match dim(input, permutation[{axis}]) = {source}"
                )));
            }
        }
        Ok(())
    }
}

impl Verify for Broadcast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let added = op.dimensions();
        let input = shape(*op, op.input());
        let output = shape(*op, op.init());
        let rank = output.len();
        if input.len() + added.len() != rank {
            return Err(op.error(format_args!(
                "input rank plus added dimensions does not match init rank. input rank: {}, dimensions size: {}, init rank: {rank}",
                input.len(),
                added.len()
            )));
        }
        if let Some(index) = added
            .iter()
            .position(|axis| !(0..rank as i64).contains(axis))
        {
            return Err(op.error(format_args!(
                "dimension {index} is out of range. expected range: [0, {}], got: {}",
                rank - 1,
                added[index]
            )));
        }
        for (source, (&size, axis)) in input.iter().zip(other_axes(rank, &added)).enumerate() {
            if size != output[axis] {
                return Err(op.error(format_args!(
                    "input dim {source} should match init dim {axis}. input: {size}, init: {}",
                    output[axis]
                )));
            }
        }
        Ok(())
    }
}
