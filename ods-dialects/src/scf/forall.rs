//! The parallel loop that fills tensors.

use std::collections::HashSet;

use ods_runtime::constraints::{AnyAttr, AnyRankedTensor, Index, SizedRegion, TypedArrayAttr};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result, attr_constraint};

use crate::directives::{Delimiter, DynamicIndexList};
use crate::interfaces::ParallelCombining;
use crate::region_syntax::{
    Assignments, add_indices, add_segments, parse_body, parse_induction_variables, print_body,
    print_result_tuple, print_tuple,
};
use crate::support::{constant_integer, entry_arguments, first_mismatch};
use crate::traits::InParallel;

attr_constraint! {
    DeviceAttr: AnyAttr = "device mapping", names_a_device;
    DeviceMapping: TypedArrayAttr<DeviceAttr> = "Device Mapping array attribute";
}

/// The attributes of users' dialects are taken on trust, and so are those of `gpu` where ours is not registered.
fn names_a_device(cx: &Context, attribute: Attribute) -> bool {
    #[cfg(feature = "gpu")]
    if crate::gpu::is_unfit_for_forall(cx, attribute) {
        return false;
    }
    match attribute.kind(cx) {
        AttrKind::Opaque { dialect, .. } => dialect.bytes(cx) == b"gpu",
        kind => matches!(kind, AttrKind::Dialect(_)),
    }
}

/// Whether `attribute` says which processors take part, and so stands for no dimension.
fn is_mask(cx: &Context, attribute: Attribute) -> bool {
    match attribute.kind(cx) {
        AttrKind::Opaque { body, .. } => body.bytes(cx).starts_with(b"mask<"),
        _ => attribute.definition_name(cx) == "gpu.mask",
    }
}

/// Runs its body for each point of a grid, as if on threads, which write to shared tensors.
///
/// ```mlir
/// scf.forall (%i, %j) = (0, 0) to (%rows, 8) step (1, 2) {
///   memref.store %x, %buffer[%i, %j] : memref<?x8xf32>
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.forall", implicit_terminator = ForallInParallel, custom_syntax, verify, verify_regions)]
#[ods(traits(AutomaticAllocationScope, RecursiveMemoryEffects))]
pub struct Forall {
    /// The lower bounds that are not constants.
    #[operand(Index, rename = "dynamicLowerBound")]
    pub dynamic_lower_bound: Vec<Value>,
    /// The upper bounds that are not constants.
    #[operand(Index, rename = "dynamicUpperBound")]
    pub dynamic_upper_bound: Vec<Value>,
    /// The steps that are not constants.
    #[operand(Index, rename = "dynamicStep")]
    pub dynamic_step: Vec<Value>,
    /// Where each dimension starts, or [`DYNAMIC`] for an operand.
    #[attr(rename = "staticLowerBound")]
    pub static_lower_bound: Vec<i64>,
    /// What each dimension stays below, or [`DYNAMIC`] for an operand.
    #[attr(rename = "staticUpperBound")]
    pub static_upper_bound: Vec<i64>,
    /// The step of each dimension, or [`DYNAMIC`] for an operand.
    #[attr(rename = "staticStep")]
    pub static_step: Vec<i64>,
    /// The shared tensors before the loop.
    #[operand(AnyRankedTensor)]
    pub outputs: Vec<Value>,
    /// The processor dimension that each of the loop's is spread over.
    #[attr(DeviceMapping)]
    pub mapping: Option<Vec<Attribute>>,
    /// The shared tensors after the loop.
    #[result]
    pub results: Vec<Value>,
    /// The body. It has one argument for each dimension, then one for each shared tensor.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

const LISTS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// The body's arguments: the counters, and the shared tensors.
fn body_arguments(op: View<'_, Forall>) -> (&[Value], &[Value]) {
    let arguments = entry_arguments(op.ir(), op.region());
    arguments.split_at(op.static_lower_bound().len().min(arguments.len()))
}

impl Verify for Forall {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let (rank, outputs, results) = (
            op.static_lower_bound().len(),
            op.outputs().len(),
            op.results().len(),
        );
        if results != outputs {
            return Err(op.error(format_args!(
                "produces {results} results, but has only {outputs} outputs"
            )));
        }
        let (counters, shared) = body_arguments(op);
        if (counters.len(), shared.len()) != (rank, outputs) {
            return Err(op.error(format_args!("region expects {rank} arguments")));
        }
        if let Some(index) = ir.types_of(counters).position(|ty| ty != Type::INDEX) {
            return Err(op.error(format_args!(
                "expects {index}-th block argument to be an index"
            )));
        }
        if let Some((index, ..)) = first_mismatch(ir.types_of(shared), ir.types_of(op.outputs())) {
            return Err(op.error(format_args!(
                "type mismatch between {index}-th output and corresponding block argument"
            )));
        }
        if let Some(mapping) = op.mapping().filter(|mapping| !mapping.is_empty()) {
            let masks = mapping.iter().filter(|&&entry| is_mask(cx, entry)).count();
            if mapping.len() - masks != rank {
                return Err(op.error("mapping attribute size must match op rank"));
            }
            if masks > 1 {
                return Err(op.error(r#""mapping" supports at most one device masking attribute"#));
            }
        }
        for (name, entries, operands) in [
            (
                "lower bound",
                op.static_lower_bound(),
                op.dynamic_lower_bound(),
            ),
            (
                "upper bound",
                op.static_upper_bound(),
                op.dynamic_upper_bound(),
            ),
            ("step", op.static_step(), op.dynamic_step()),
        ] {
            if entries.len() != rank {
                return Err(op.plain_error(format_args!(
                    "expected {rank} {name} values, got {}",
                    entries.len()
                )));
            }
            let dynamic = entries.iter().filter(|&&entry| entry == DYNAMIC).count();
            if operands.len() != dynamic {
                return Err(
                    op.plain_error(format_args!("expected {dynamic} dynamic {name} values"))
                );
            }
        }
        Ok(())
    }
}

impl VerifyRegions for Forall {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let Some((index, output, result)) =
            first_mismatch(ir.types_of(op.outputs()), ir.types_of(op.results()))
        else {
            return Ok(());
        };
        let operand = op.operands().len() - op.outputs().len() + index;
        let (output, result) = (output.display(cx), result.display(cx));
        Err(op.error(format_args!("expected type of operand #{operand} ('{output}') to match type of corresponding result ('{result}')")))
    }
}

/// Reads `(0, %i)`. The operands go to the op, and their number is returned with the entries.
fn parse_list(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<(usize, Vec<i64>)> {
    let (operands, entries): (Vec<_>, _) = DynamicIndexList::parse(parser, Delimiter::Paren)?;
    add_indices(parser, state, &operands)?;
    Ok((operands.len(), entries))
}

fn print_list(printer: &mut AsmPrinter<'_>, prefix: &str, operands: &[Value], entries: &[i64]) {
    printer.write(prefix);
    DynamicIndexList::print(printer, (operands, entries, Delimiter::Paren));
}

/// Whether each item of a list is `wanted`, written as a number or given by a constant op.
fn is_all(ir: &Ir, operands: &[Value], entries: &[i64], wanted: i64) -> bool {
    entries
        .iter()
        .all(|&entry| entry == wanted || entry == DYNAMIC)
        && operands
            .iter()
            .all(|&operand| constant_integer(ir, operand) == Some(wanted))
}

impl CustomSyntax for Forall {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut arguments = parse_induction_variables(parser)?;
        let lists = if parser.optional_literal("in") {
            [
                (0, vec![0; arguments.len()]),
                parse_list(parser, state)?,
                (0, vec![1; arguments.len()]),
            ]
        } else {
            let mut list = |keyword| {
                parser
                    .literal(keyword)
                    .and_then(|()| parse_list(parser, state))
            };
            [list("=")?, list("to")?, list("step")?]
        };

        let (start, mut shared) = (parser.position(), Assignments::default());
        if parser.optional_literal("shared_outs") {
            shared = Assignments::parse(parser)?;
            parser.optional_arrow_types(&mut state.results)?;
            parser.resolve_all(&shared.initial, &state.results, start, &mut state.operands)?;
        }
        arguments.extend(shared.arguments(&state.results));
        parse_body::<ForallInParallel>(parser, state, &arguments)?;
        parser.attr_dict(state)?;

        for (name, (_, entries)) in LISTS.into_iter().zip(&lists) {
            state.add_attribute(name, Attribute::i64_array(parser.context(), entries));
        }
        add_segments(
            parser.context(),
            state,
            [lists[0].0, lists[1].0, lists[2].0, shared.initial.len()],
        );
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let ((counters, shared), ir) = (body_arguments(op), op.ir());
        let (lower, upper, step) = (
            op.static_lower_bound(),
            op.static_upper_bound(),
            op.static_step(),
        );
        print_tuple(printer, " ", counters);
        if is_all(ir, op.dynamic_lower_bound(), &lower, 0)
            && is_all(ir, op.dynamic_step(), &step, 1)
        {
            print_list(printer, " in ", op.dynamic_upper_bound(), &upper);
        } else {
            print_list(printer, " = ", op.dynamic_lower_bound(), &lower);
            print_list(printer, " to ", op.dynamic_upper_bound(), &upper);
            print_list(printer, " step ", op.dynamic_step(), &step);
        }
        Assignments::print(printer, " shared_outs", shared, op.outputs());
        print_result_tuple(printer, op.results());
        print_body(printer, op.region(), !shared.is_empty());
        printer.attr_dict(&["operandSegmentSizes", LISTS[0], LISTS[1], LISTS[2]]);
    }
}

/// Ends the body of a [`Forall`] with this run's writes to the shared tensors.
///
/// ```mlir
/// %filled = scf.forall (%i) in (8) shared_outs(%out = %empty) -> tensor<8xf32> {
///   scf.forall.in_parallel {
///     tensor.parallel_insert_slice %one into %out[%i] [1] [1]
///         : tensor<1xf32> into tensor<8xf32>
///   }
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.forall.in_parallel", traits(HasParent<Forall>, Terminator, InParallel, GraphRegionNoTerminator, Pure), custom_syntax, verify)]
pub struct ForallInParallel {
    /// The writes, each a [`ParallelCombining`] op.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

impl Verify for ForallInParallel {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let shared = op
            .parent()
            .and_then(OpRef::view::<Forall>)
            .map_or(&[][..], |forall| body_arguments(forall).1);
        let shared: HashSet<_> = shared.iter().collect();
        for write in ir
            .blocks(op.region())
            .iter()
            .flat_map(|&block| ir.ops(block))
        {
            let Some(combining) = ir.interface::<dyn ParallelCombining>(write) else {
                return Err(op.error("expected only ParallelCombiningOpInterface ops"));
            };
            if !combining
                .destinations()
                .iter()
                .all(|destination| shared.contains(destination))
            {
                return Err(ir
                    .op(write)
                    .error("may only insert into an output block argument"));
            }
        }
        Ok(())
    }
}

impl CustomSyntax for ForallInParallel {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let region = parser.region()?;
        parser.ensure_block(region);
        state.regions.push(region);
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print_body(printer, op.region(), true);
        printer.attr_dict(&[]);
    }
}
