//! The structured op that spells everything out, and the ops for the body of any structured op.

use ods_runtime::constraints::{
    self, AffineMapArrayAttr, AnyRankedTensor, AnyShaped, ConfinedAttr, I64Attr, IntMinValue,
    TypedArrayAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result, attr_constraint};
use smallvec::SmallVec;

use super::indexing::loop_count;
use super::structured::{Operands, element_or_self};
use super::syntax::{OperandLists, name_arguments, print_operand_lists};
use super::{IteratorType, IteratorTypeAttr, Structured};
use crate::region_syntax::print_results;
use crate::shaped::quoted;
use crate::support::first_mismatch;

attr_constraint! {
    IteratorTypes: TypedArrayAttr<IteratorTypeAttr> = "Iterator type should be an enum.";
}

/// Runs its body at each point of a grid of loops, on the elements that its maps pick.
///
/// ```mlir
/// linalg.generic {
///   indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
///   iterator_types = ["parallel", "reduction"]
/// } ins(%matrix : memref<2x3xf32>) outs(%sums : memref<2xf32>) {
/// ^bb0(%x: f32, %partial: f32):
///   %next = arith.addf %x, %partial : f32
///   linalg.yield %next : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "linalg.generic", implicit_terminator = Yield, traits(Structured, RecursiveMemoryEffects))]
#[ods(custom_syntax, block_arg_names)]
pub struct Generic {
    /// What is read.
    #[operand]
    pub inputs: Vec<Value>,
    /// The tensors or buffers that are written.
    #[operand(AnyShaped)]
    pub outputs: Vec<Value>,
    /// For each operand, the map from the loops to its subscripts.
    #[attr(AffineMapArrayAttr)]
    pub indexing_maps: Vec<Attribute>,
    /// The kind of each loop.
    #[attr(IteratorTypes)]
    pub iterator_types: Vec<IteratorType>,
    /// A description for people.
    #[attr]
    pub doc: Option<Str>,
    /// The name of a function that does the same.
    #[attr]
    pub library_call: Option<Str>,
    /// What becomes of the outputs, if they are tensors.
    #[result(AnyRankedTensor)]
    pub result_tensors: Vec<Value>,
    /// Gets an element of each operand, and yields one for each output.
    #[region]
    pub region: Region,
}

/// The attributes that stand in the first dictionary, in its order, and the one that is implied.
const DECLARED: [&str; 5] = [
    "doc",
    "indexing_maps",
    "iterator_types",
    "library_call",
    "operandSegmentSizes",
];

impl CustomSyntax for Generic {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parse_description(parser, state)?;
        let lists = OperandLists::parse(parser, state)?.with_segments(parser.context(), state);
        if parser.optional_literal("attrs") {
            parser.literal("=")?;
            parser.attr_dict(state)?;
        }
        state.regions.push(parser.region()?);
        parser.optional_arrow_types(&mut state.results)?;
        lists.finish(parser, state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let entries = DECLARED[..4]
            .iter()
            .filter_map(|&name| Some((name, op.attribute(name)?)));
        printer.write(" {");
        printer.separated(entries, |printer, (name, value)| {
            printer.write(name);
            printer.write(" = ");
            if name == "iterator_types" {
                printer.write("[");
                printer.separated(op.iterator_types().iter(), |printer, kind| {
                    printer.string(kind.name().as_bytes())
                });
                printer.write("]");
            } else {
                printer.attribute(value);
            }
        });
        printer.write("}");
        print_operand_lists(printer, *op);
        if !op.discardable_attributes().is_empty() {
            printer.write(" attrs = ");
            printer.attr_dict(&DECLARED);
        }
        printer.write(" ");
        printer.region(op.region());
        print_results(printer, op.result_tensors());
    }

    /// Without operands the body would be read as a dictionary.
    fn prints_faithfully(op: View<'_, Self>) -> bool {
        !op.operands().is_empty() || !op.discardable_attributes().is_empty()
    }
}

/// Reads the first dictionary, in which the kinds of the loops are strings.
fn parse_description(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    let cx = parser.context();
    let start = parser.position();
    // It may also be an alias.
    let dictionary = parser.optional_dictionary()?;
    let entries = dictionary
        .map_or_else(|| parser.attribute(), Ok)?
        .as_dictionary(cx);
    let entries =
        entries.ok_or_else(|| parser.error_at(start, "invalid kind of attribute specified"))?;
    let loops = entries
        .iter()
        .find(|entry| entry.name.bytes(cx) == b"iterator_types");
    let Some((name, kinds)) = loops.and_then(|loops| Some((loops.name, loops.value.as_array(cx)?)))
    else {
        return Err(parser.error_at(start, r#"expected "iterator_types" array attribute"#));
    };
    let convert = |&kind: &Attribute| {
        let text = kind
            .as_str(cx)
            .map_or_else(|| kind.display(cx).to_string().into(), |text| text.text(cx));
        match IteratorType::from_name(&text) {
            Some(value) => Ok(IteratorTypeAttr { value }.intern(cx)),
            None => Err(parser.error(format_args!("unexpected iterator_type ({text})"))),
        }
    };
    let kinds = kinds
        .iter()
        .map(convert)
        .collect::<Result<SmallVec<[_; 8]>>>()?;
    let value = Attribute::array(cx, &kinds);
    for &entry in entries {
        state.add_named_attribute(if entry.name == name {
            NamedAttribute { name, value }
        } else {
            entry
        });
    }
    Ok(())
}

impl BlockArgNames for Generic {
    fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names) {
        name_arguments(*op, region, names, "out");
    }
}

const NO_STRUCTURED_PARENT: &str = "expected parent op with LinalgOp interface";

/// Ends the body of a [`Structured`] op.
///
/// ```mlir
/// linalg.reduce ins(%a : memref<8xf32>) outs(%last : memref<f32>) dimensions = [0]
///   (%x: f32, %partial: f32) {
///     linalg.yield %x : f32
///   }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "linalg.yield",
    traits(Terminator, ReturnLike, Pure),
    custom_syntax,
    verify
)]
pub struct Yield {
    /// The next element of each output.
    #[operand]
    pub values: Vec<Value>,
}

impl Verify for Yield {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let Some(parent) = op.parent().filter(|parent| parent.regions().len() == 1) else {
            return Err(op.error("expected single non-empty parent region"));
        };
        if !parent.has_trait::<Structured>() {
            return Err(op.error(NO_STRUCTURED_PARENT));
        }
        let outputs = Operands::of(parent).outputs;
        if op.values().len() != outputs.len() {
            return Err(op.error(format_args!(
                "expected number of yield values ({}) to match the number of inits / outs operands of the enclosing LinalgOp ({})",
                op.values().len(),
                outputs.len()
            )));
        }
        let elements = ir
            .types_of(outputs)
            .map(|ty| element_or_self(op.context(), ty));
        match first_mismatch(ir.types_of(op.values()), elements) {
            Some((index, value, element)) => Err(op.error(format_args!(
                "type of yield operand {} ({}) doesn't match the element type of the enclosing linalg.generic op ({})",
                index + 1,
                quoted(*op, value),
                quoted(*op, element)
            ))),
            None => Ok(()),
        }
    }
}

impl CustomSyntax for Yield {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let start = parser.position();
        let mut values = SmallVec::<[_; 4]>::new();
        let mut types = SmallVec::<[_; 4]>::new();
        parser.operands(&mut values)?;
        parser.attr_dict(state)?;
        if !values.is_empty() {
            parser.literal(":")?;
            parser.types(&mut types)?;
        }
        parser.resolve_all(&values, &types, start, &mut state.operands)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        if op.values().is_empty() {
            return printer.attr_dict(&[]);
        }
        printer.write(" ");
        printer.operands(op.values());
        printer.attr_dict(&[]);
        printer.write(" : ");
        printer.types_of(op.values());
    }
}

/// The counter of one loop of the [`Structured`] op whose body this is in.
#[derive(Op, Clone, Debug)]
#[ods(name = "linalg.index", traits(Pure), verify)]
#[assembly_format("$dim attr-dict `:` type($result)")]
pub struct Index {
    /// Which loop, from the outermost.
    #[attr(ConfinedAttr<I64Attr, IntMinValue<0>>)]
    pub dim: i64,
    /// The counter.
    #[result(constraints::Index)]
    pub result: Value,
}

impl Verify for Index {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let loops = op
            .parent()
            .and_then(loop_count)
            .ok_or_else(|| op.error(NO_STRUCTURED_PARENT))?;
        if op.dim() >= loops as i64 {
            return Err(op.error(format_args!(
                "expected dim ({}) to be lower than the number of loops ({loops}) of the enclosing LinalgOp",
                op.dim()
            )));
        }
        Ok(())
    }
}
