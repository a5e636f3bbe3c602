//! Functions that run on the device, and the ops that any code there may use.

use ods_runtime::constraints::{
    AnyFloat, AnyInteger, AnyOf, ConfinedAttr, DenseArrayCount, DenseI32ArrayAttr, DictArrayAttr,
    FunctionType, I8, Index, MemRefRankOf, TypeAttrOf,
};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, RegionStyle, Result, attr_constraint};

use super::attributions::{self, SPACES, WORKGROUP_COUNT};
use super::{AddressSpace, KERNEL, Module, is_marked};
use crate::function::syntax::{
    Named, Side, parse_argument, parse_results, print_arguments, print_results,
};
use crate::function::verify::verify_signature;
use crate::function::{ARGUMENT_ATTRIBUTES, RESULT_ATTRIBUTES, prints_faithfully};
use crate::shaped::shape;
use crate::support::{entry_arguments, first_mismatch, require};

attr_constraint! {
    pub(super) KnownSize: DenseI32ArrayAttr = "i32 dense array attribute with 3 elements (if present)",
        ConfinedAttr::<DenseI32ArrayAttr, (DenseArrayCount<3>,)>::matches;
}

/// The attributes with a dictionary for each buffer of the workgroup, and for each private one.
const BUFFER_ATTRIBUTES: [&str; 2] = ["workgroup_attrib_attrs", "private_attrib_attrs"];

/// Defines a function on the device. It is a kernel if it has the attribute [`KERNEL`].
///
/// As in MLIR, its `sym_name` and its count of `workgroup_attributions` are discardable attributes,
/// so a built one gets them from [`Ir::set_attribute`].
///
/// ```mlir
/// gpu.module @kernels {
///   gpu.func @clear(%out: memref<32xf32>)
///       workgroup(%shared: memref<32xf32, #gpu.address_space<workgroup>>) kernel {
///     gpu.return
///   }
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.func", custom_syntax, verify)]
#[ods(traits(HasParent<Module>, Symbol, IsolatedFromAbove, AffineScope, AutomaticAllocationScope))]
pub struct Func {
    /// The types of the arguments and results.
    #[attr(TypeAttrOf<FunctionType>)]
    pub function_type: Type,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each buffer that the workgroup shares.
    #[attr(DictArrayAttr)]
    pub workgroup_attrib_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each private buffer.
    #[attr(DictArrayAttr)]
    pub private_attrib_attrs: Option<Vec<Attribute>>,
    /// The size of the block that it is always launched with.
    #[attr(KnownSize)]
    pub known_block_size: Option<Vec<i32>>,
    /// The size of the grid that it is always launched with.
    #[attr(KnownSize)]
    pub known_grid_size: Option<Vec<i32>>,
    /// The size of the cluster that it is always launched with.
    #[attr(KnownSize)]
    pub known_cluster_size: Option<Vec<i32>>,
    /// The code. Its entry block has the arguments, the workgroup's buffers, then the private ones.
    #[region]
    pub body: Region,
}

fn signature<'a>(op: View<'a, Func>) -> (&'a [Type], &'a [Type]) {
    op.function_type()
        .as_function(op.context())
        .unwrap_or_default()
}

fn buffers<'a>(op: View<'a, Func>) -> Option<[&'a [Value]; 2]> {
    attributions::split(
        *op,
        entry_arguments(op.ir(), op.body()),
        signature(op).0.len(),
    )
}

fn dictionaries<'a>(op: View<'a, Func>, name: &str) -> Option<&'a [Attribute]> {
    op.attribute(name)?.as_array(op.context())
}

impl Verify for Func {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let (inputs, results) = signature(op);
        require(
            *op,
            results.is_empty() || !is_marked(*op, KERNEL),
            "expected void return type for kernel function",
        )?;
        verify_signature(*op, inputs.iter().copied(), results.len(), None)?;
        let Some(entry) = ir.entry_block(op.body()) else {
            return Err(op.error("expected body with at least one block"));
        };
        let Some(buffers) = buffers(op) else {
            return Err(op.error(format_args!(
                "expected at least {} arguments to body region",
                inputs.len() + attributions::workgroup_count(*op)
            )));
        };
        if let Some((index, declared, actual)) =
            first_mismatch(inputs.iter().copied(), ir.types_of(ir.arguments(entry)))
        {
            let (declared, actual) = (declared.display(cx), actual.display(cx));
            return Err(op.error(format_args!(
                "expected body region argument #{index} to be of type '{declared}', got '{actual}'"
            )));
        }
        attributions::verify(*op, buffers)
    }
}

impl CustomSyntax for Func {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        state.add_attribute("sym_name", Attribute::from_str(cx, parser.symbol_name()?));

        let start = parser.position();
        let (mut inputs, mut arguments) = (Side::default(), Named::new());
        parser.delimited("(", ")", |parser| {
            parse_argument(parser, &mut inputs, &mut arguments)
        })?;
        let results = parse_results(parser)?;
        if arguments.len() != inputs.types.len() {
            return Err(parser.error_at(start, "gpu.func requires named arguments"));
        }
        let ty = Type::function(cx, &inputs.types, &results.types);
        state.add_attribute("function_type", Attribute::from_type(cx, ty));
        inputs.store(cx, state, ARGUMENT_ATTRIBUTES);
        results.store(cx, state, RESULT_ATTRIBUTES);

        let buffers = attributions::parse(parser, state, AsmParser::argument_with_attributes)?;
        for (list, name) in buffers.into_iter().zip(BUFFER_ATTRIBUTES) {
            let mut side = Side::default();
            for buffer in &list {
                side.push(buffer.ty, buffer.attributes);
            }
            side.store(cx, state, name);
            arguments.extend(list);
        }
        if parser.optional_literal("kernel") {
            state.add_attribute(KERNEL, Attribute::UNIT);
        }
        parser.attr_dict_with_keyword(state)?;
        state
            .regions
            .push(parser.region_with_arguments(&arguments)?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let (Some(name), Some(buffers)) = (op.symbol_name(), buffers(op)) else {
            return;
        };
        let (inputs, results) = signature(op);
        printer.write(" ");
        printer.symbol_name(name);
        printer.write("(");
        print_arguments(
            printer,
            *op,
            inputs.iter().copied(),
            entry_arguments(op.ir(), op.body()),
        );
        printer.write(")");
        print_results(printer, *op, results);
        for ((space, list), name) in SPACES.into_iter().zip(buffers).zip(BUFFER_ATTRIBUTES) {
            attributions::print(
                printer,
                space,
                list,
                dictionaries(op, name).unwrap_or_default(),
            );
        }
        if is_marked(*op, KERNEL) {
            printer.write(" kernel");
        }
        printer.attr_dict_with_keyword(&[
            "sym_name",
            "function_type",
            ARGUMENT_ATTRIBUTES,
            RESULT_ATTRIBUTES,
            BUFFER_ATTRIBUTES[0],
            BUFFER_ATTRIBUTES[1],
            WORKGROUP_COUNT,
            KERNEL,
        ]);
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let has_its_dictionaries = |(list, name): (&[Value], &str)| {
            dictionaries(op, name).is_none_or(|all| all.len() == list.len())
        };
        prints_faithfully(*op)
            && attributions::count_is_implied(*op)
            && op
                .attribute(KERNEL)
                .is_none_or(|mark| mark == Attribute::UNIT)
            && buffers(op).is_some_and(|lists| {
                lists
                    .into_iter()
                    .zip(BUFFER_ATTRIBUTES)
                    .all(has_its_dictionaries)
            })
    }
}

/// Leaves a [`Func`].
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.return", traits(HasParent<Func>, Terminator, Pure), verify)]
#[assembly_format("attr-dict ($operands^ `:` type($operands))?")]
pub struct Return {
    /// The function's results.
    #[operand]
    pub operands: Vec<Value>,
}

impl Verify for Return {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let Some(function) = op.parent().and_then(OpRef::view::<Func>) else {
            return Ok(());
        };
        let (_, results) = signature(function);
        if op.operands().len() != results.len() {
            let error = op.error(format_args!("expected {} result operands", results.len()));
            return Err(error.with_note(function.diagnostic("return type declared here")));
        }
        match first_mismatch(op.ir().types_of(op.operands()), results.iter().copied()) {
            Some((index, given, _)) => Err(op.error(format_args!(
                "unexpected type `'{}'' for operand #{index}",
                given.display(op.context())
            ))),
            None => Ok(()),
        }
    }
}

/// Writes text from the device, as C's `printf` does.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.printf")]
#[assembly_format("$format attr-dict (`,` $args^ `:` type($args))?")]
pub struct Printf {
    /// The text, with a `%` for each value.
    #[attr]
    pub format: Str,
    /// The values.
    #[operand(AnyOf<(AnyInteger, Index, AnyFloat)>)]
    pub args: Vec<Value>,
}

/// Gives the workgroup's memory whose size the launch chose.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.dynamic_shared_memory", traits(Pure), verify)]
#[assembly_format("attr-dict `:` type($result_memref)")]
pub struct DynamicSharedMemory {
    /// Its bytes.
    #[result(MemRefRankOf<I8, 1>)]
    pub result_memref: Value,
}

impl Verify for DynamicSharedMemory {
    fn verify(op: View<'_, Self>) -> Result<()> {
        require(
            *op,
            op.ancestors().any(OpRef::has_trait::<SymbolTable>),
            "must be inside an op with symbol table",
        )?;
        let space = AddressSpace::of(op.context(), op.type_of(op.result_memref()));
        require(
            *op,
            space == Some(AddressSpace::Workgroup),
            "address space must be address_space<workgroup>",
        )?;
        require(
            *op,
            shape(*op, op.result_memref()) == [DYNAMIC],
            "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>",
        )
    }
}
