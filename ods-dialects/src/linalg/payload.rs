//! The ops with implied maps and a body of the user's, which may be written as just the op in it.

use ods_runtime::constraints::{
    AnyMemRef, AnyOf, AnyRankedTensor, AnyTensor, ConfinedAttr, DenseArrayStrictlySorted,
    DenseI64ArrayAttr, SizedRegion,
};
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result};
use smallvec::SmallVec;

use super::indexing::other_axes;
use super::scalar::is_no_fast_math;
use super::structured::element_or_self;
use super::syntax::{OperandLists, name_arguments, parse_axes, print_axes, print_operand_lists};
use super::{Structured, Yield};
use crate::region_syntax::print_body;
use crate::shaped::{element, quoted, result_names, shape};
use crate::support::{entry_arguments, first_mismatch};

pub(super) type TensorOrMemRef = AnyOf<(AnyMemRef, AnyRankedTensor)>;

/// Computes each element of the output from those at the same place in the inputs.
///
/// ```mlir
/// linalg.map { arith.addf } ins(%a, %b : memref<8xf32>, memref<8xf32>)
///     outs(%sum : memref<8xf32>)
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "linalg.map", implicit_terminator = Yield, traits(Structured, RecursiveMemoryEffects))]
#[ods(custom_syntax, verify, result_names, block_arg_names)]
pub struct Map {
    /// What is read. Each has the shape of the output.
    #[operand(TensorOrMemRef)]
    pub inputs: Vec<Value>,
    /// The output.
    #[operand(TensorOrMemRef)]
    pub init: Value,
    /// What becomes of the output, if that is a tensor.
    #[result(AnyTensor)]
    pub result: Vec<Value>,
    /// Gets an element of each operand, and yields one for the output.
    #[region(SizedRegion<1>)]
    pub mapper: Region,
}

/// Combines the elements of each input along some of its dimensions.
///
/// ```mlir
/// linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%sums : memref<2xf32>)
///     dimensions = [1]
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "linalg.reduce", implicit_terminator = Yield, traits(Structured, RecursiveMemoryEffects))]
#[ods(
    same_variadic_operand_size,
    custom_syntax,
    verify,
    result_names,
    block_arg_names
)]
pub struct Reduce {
    /// What is read. All have one shape.
    #[operand(TensorOrMemRef)]
    pub inputs: Vec<Value>,
    /// An output for each input, with the dimensions that are left.
    #[operand(TensorOrMemRef)]
    pub inits: Vec<Value>,
    /// The dimensions that are combined, in increasing order.
    #[attr(ConfinedAttr<DenseI64ArrayAttr, DenseArrayStrictlySorted>)]
    pub dimensions: Vec<i64>,
    /// What becomes of the outputs, if they are tensors.
    #[result(AnyTensor, rename = "")]
    pub results: Vec<Value>,
    /// Gets an element of each operand, and yields one for each output.
    #[region(SizedRegion<1>)]
    pub combiner: Region,
}

result_names!(Map = "mapped", Reduce = "reduced");

impl BlockArgNames for Map {
    fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names) {
        name_arguments(*op, region, names, "init");
    }
}

impl BlockArgNames for Reduce {
    fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names) {
        name_arguments(*op, region, names, "init");
    }
}

/// Sizes as a message lists them.
fn listed(sizes: &[i64]) -> String {
    sizes
        .iter()
        .map(i64::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Verify for Map {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let arguments = entry_arguments(ir, op.mapper());
        if arguments.len() != op.operands().len() {
            return Err(op.error(format_args!(
                "expects number of operands to match the arity of mapper, but got: {} and {}",
                op.operands().len(),
                arguments.len()
            )));
        }
        let elements = op.inputs().iter().map(|&input| element(*op, input));
        if let Some((_, element, argument)) = first_mismatch(elements, ir.types_of(arguments)) {
            return Err(op.error(format_args!(
                "expected element type of input {} to match bbArg type {}",
                quoted(*op, element),
                quoted(*op, argument)
            )));
        }
        let output = shape(*op, op.init());
        match op
            .inputs()
            .iter()
            .map(|&input| shape(*op, input))
            .find(|&input| input != output)
        {
            Some(input) => Err(op.error(format_args!(
                "expected shape of input ({}) to match shape of output ({})",
                listed(input),
                listed(output)
            ))),
            None => Ok(()),
        }
    }
}

impl Verify for Reduce {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let input = common_shape(*op, op.inputs(), "input")?;
        let output = common_shape(*op, op.inits(), "output")?;
        let dimensions = op.dimensions();
        let rank = input.len() as i64;
        if dimensions.iter().any(|axis| !(0..rank).contains(axis)) {
            return Err(op.error(format_args!(
                "dimensions for reduction should be in the range [0, {}].",
                rank - 1
            )));
        }
        let kept: SmallVec<[i64; 8]> = other_axes(input.len(), &dimensions)
            .map(|axis| input[axis])
            .collect();
        if kept.len() != output.len() {
            return Err(op.error(format_args!(
                "number of dimensions after reduction {} doesn't match the init rank {}",
                kept.len(),
                output.len()
            )));
        }
        if *kept != *output {
            return Err(op.error(format_args!(
                "init dimensions [{}] doesn't match input dimensions after reduction [{}]",
                listed(output),
                listed(&kept)
            )));
        }
        let arguments = entry_arguments(ir, op.combiner());
        if arguments.len() != op.operands().len() {
            return Err(op.error("mismatching number of operands and block arguments"));
        }
        let elements = op.operands().iter().map(|&operand| element(*op, operand));
        match first_mismatch(elements, ir.types_of(arguments)) {
            Some((index, element, argument)) => Err(op.error(format_args!(
                "{} element type {} does not match corresponding block argument type {}",
                if index < op.inputs().len() {
                    "input"
                } else {
                    "output"
                },
                quoted(*op, element),
                quoted(*op, argument)
            ))),
            None => Ok(()),
        }
    }
}

/// The one shape of `values`, which a message calls by `noun`.
fn common_shape<'a>(op: OpRef<'a>, values: &[Value], noun: &str) -> Result<&'a [i64]> {
    let Some(first) = values.first().map(|&first| shape(op, first)) else {
        return Err(op.error(format_args!("expects at least one {noun}")));
    };
    match values.iter().position(|&value| shape(op, value) != first) {
        Some(index) => Err(op.error(format_args!(
            "expects all {noun}s to have the same shapes. Shape at {noun}-index {index} is not equal to the shape at {noun}-index 0."
        ))),
        None => Ok(first),
    }
}

/// Which arguments of the body the op in a short form gets.
#[derive(Clone, Copy)]
enum Order {
    /// Those of the inputs.
    Inputs,
    /// The last, and then the others.
    OutputFirst,
}

impl Order {
    fn operands(self, arguments: &[Value]) -> impl Iterator<Item = Value> {
        let (others, last) = arguments.split_at(arguments.len().saturating_sub(1));
        let first = match self {
            Self::Inputs => &[],
            Self::OutputFirst => last,
        };
        first.iter().chain(others).copied()
    }
}

/// `{ arith.addf {attributes} }`, which stands for a body of that op and a [`Yield`] of its result.
struct Payload {
    name: String,
    attributes: Option<Attribute>,
}

impl Payload {
    fn parse_optional(parser: &mut AsmParser<'_>) -> Result<Option<Self>> {
        if !parser.optional_literal("{") {
            return Ok(None);
        }
        let name = parser.custom_op_name()?;
        let attributes = parser.optional_dictionary()?;
        parser.literal("}")?;
        Ok(Some(Self { name, attributes }))
    }

    fn body(&self, parser: &mut AsmParser<'_>, operands: &[Value], order: Order) -> Result<Region> {
        let cx = parser.context();
        let region = parser.empty_region();
        let Some(&output) = operands.last() else {
            return Ok(region);
        };
        let block = parser.ensure_block(region);
        let element =
            |parser: &AsmParser<'_>, value| element_or_self(cx, parser.ir().type_of(value));
        let argument = |&operand| {
            parser.append_argument(
                block,
                element(parser, operand),
                Some(Attribute::UNKNOWN_LOCATION),
            )
        };
        let arguments: SmallVec<[_; 4]> = operands.iter().map(argument).collect();
        let ty = element(parser, output);
        let attributes = self
            .attributes
            .and_then(|attributes| attributes.as_dictionary(cx));
        let payload = parser.append_named_op(block, &self.name, |state| {
            state.operands.extend(order.operands(&arguments));
            state.results.push(ty);
            attributes
                .into_iter()
                .flatten()
                .for_each(|&entry| state.add_named_attribute(entry));
        })?;
        let result = parser.ir().op(payload).results()[0];
        parser.append_op::<Yield>(block, |state| state.operands.push(result))?;
        Ok(region)
    }

    /// The op that a short form would name, if that says all there is in `body`.
    fn of(ir: &Ir, body: Region, order: Order) -> Option<OpRef<'_>> {
        let block = ir.entry_block(body)?;
        let mut ops = ir.ops(block).map(|op| ir.op(op));
        let (Some(payload), Some(last), None) = (ops.next(), ops.next(), ops.next()) else {
            return None;
        };
        let has_arguments = payload
            .operands()
            .iter()
            .copied()
            .eq(order.operands(ir.arguments(block)));
        let is_yielded = payload.results().len() == 1 && last.operands() == payload.results();
        let has_no_more = payload.regions().is_empty()
            && last.discardable_attributes().is_empty()
            && (payload.is_registered() || payload.inherent_attributes().next().is_none());
        (has_arguments
            && !payload.operands().is_empty()
            && is_yielded
            && has_no_more
            && is_bare_name(&payload.name()))
        .then_some(payload)
    }

    fn print(printer: &mut AsmPrinter<'_>, payload: OpRef<'_>) {
        let cx = payload.context();
        let all = payload
            .inherent_attributes()
            .chain(payload.discardable_attributes().iter().copied());
        let is_default = |entry: &NamedAttribute| {
            entry.name.bytes(cx) == b"fastmath" && is_no_fast_math(cx, entry.value)
        };
        let shown: SmallVec<[_; 4]> = all.filter(|entry| !is_default(entry)).collect();
        write!(printer, " {{ {}", payload.name());
        if !shown.is_empty() {
            printer.write(" ");
            printer.attribute(Attribute::dictionary(cx, &shown));
        }
        printer.write(" }");
    }
}

/// Whether an op's name reads back as it is without quotes.
fn is_bare_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name
            .split_once('.')
            .is_some_and(|(_, mnemonic)| !mnemonic.is_empty())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"_$.".contains(&byte))
}

/// Reads an op with a short or a long body. `middle` reads what follows the operands.
fn parse(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    order: Order,
    middle: impl FnOnce(&mut AsmParser<'_>, &mut OpState) -> Result<()>,
) -> Result<()> {
    let payload = Payload::parse_optional(parser)?;
    let lists = OperandLists::parse(parser, state)?.with_results(parser, state);
    middle(parser, state)?;
    let body = match payload {
        Some(payload) => payload.body(parser, &state.operands, order)?,
        None => {
            let mut arguments = Vec::new();
            parser.delimited_in("(", ")", " in argument list", |parser| {
                parser
                    .argument_with_attributes()
                    .map(|argument| arguments.push(argument))
            })?;
            parser.region_with_arguments(&arguments)?
        }
    };
    state.regions.push(body);
    lists.finish(parser, state)
}

fn print(
    printer: &mut AsmPrinter<'_>,
    op: OpRef<'_>,
    order: Order,
    middle: impl FnOnce(&mut AsmPrinter<'_>),
) {
    let body = op.regions()[0];
    let payload = Payload::of(op.ir(), body, order);
    if let Some(payload) = payload {
        Payload::print(printer, payload);
    }
    print_operand_lists(printer, op);
    middle(printer);
    if payload.is_none() {
        printer.indented(|printer| {
            printer.newline();
            printer.write("(");
            printer.separated(entry_arguments(op.ir(), body), |printer, &argument| {
                printer.argument(argument, None)
            });
            printer.write(")");
            print_body(printer, body, true);
        });
    }
}

impl CustomSyntax for Map {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parse(parser, state, Order::Inputs, |parser, state| {
            parser.attr_dict(state)
        })
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print(printer, *op, Order::Inputs, |printer| {
            printer.attr_dict(&[])
        });
    }
}

impl CustomSyntax for Reduce {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parse(parser, state, Order::OutputFirst, |parser, state| {
            parse_axes(parser, state, "dimensions")
        })
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print(printer, *op, Order::OutputFirst, |printer| {
            print_axes(printer, "dimensions", &op.dimensions())
        });
    }
}
