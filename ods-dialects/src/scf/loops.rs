//! The loops whose iterations run in order.

use ods_runtime::constraints::{
    AnySignlessIntegerOrIndex, FunctionType, I1, SizedRegion, UnitAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{Argument, Result, TypeConstraint};

use super::{Yield, expect_terminator};
use crate::control_flow::{Edge, verify_carried};
use crate::region_syntax::{Assignments, parse_body, print_body, print_result_tuple};
use crate::support::{entry_arguments, entry_terminator};

/// Counts from one bound up to another, and carries values from each iteration to the next.
///
/// ```mlir
/// %sum = scf.for %i = %from to %to step %by iter_args(%partial = %zero) -> f32 {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   %next = arith.addf %partial, %x : f32
///   scf.yield %next : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.for", same_types(lower_bound, upper_bound, step), implicit_terminator = Yield)]
#[ods(
    traits(AutomaticAllocationScope, RecursiveMemoryEffects),
    custom_syntax,
    verify,
    verify_regions
)]
pub struct For {
    /// The counter's first value.
    #[operand(AnySignlessIntegerOrIndex, rename = "lowerBound")]
    pub lower_bound: Value,
    /// The loop runs while the counter is less than this.
    #[operand(AnySignlessIntegerOrIndex, rename = "upperBound")]
    pub upper_bound: Value,
    /// What each iteration adds to the counter.
    #[operand(AnySignlessIntegerOrIndex)]
    pub step: Value,
    /// The carried values before the first iteration.
    #[operand(rename = "initArgs")]
    pub init_args: Vec<Value>,
    /// Whether the counter is compared as unsigned.
    #[attr(UnitAttr, rename = "unsignedCmp")]
    pub unsigned_cmp: bool,
    /// The carried values after the last iteration.
    #[result]
    pub results: Vec<Value>,
    /// The body. Its arguments are the counter, then the carried values.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

impl Verify for For {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if op.init_args().len() != op.results().len() {
            return Err(op.error("mismatch in number of loop-carried values and defined values"));
        }
        Ok(())
    }
}

impl VerifyRegions for For {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let (Some((&counter, carried)), Some(last)) = (
            entry_arguments(ir, op.region()).split_first(),
            entry_terminator(ir, op.region()),
        ) else {
            return Err(
                op.error("expected body to have at least 1 argument(s) for the induction variable")
            );
        };
        verify_carried(*op, op.init_args(), carried, last.operands())?;
        Edge::new(last, last.operands()).verify_entry(*op, 0, 1)?;
        if ir.type_of(counter) != ir.type_of(op.lower_bound()) {
            return Err(op.error("expected induction variable to be same type as bounds and step"));
        }
        Ok(())
    }
}

impl CustomSyntax for For {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        if parser.optional_literal("unsigned") {
            state.add_attribute("unsignedCmp", Attribute::UNIT);
        }
        let counter = parser.argument_name()?;
        let mut bound = |keyword| parser.literal(keyword).and_then(|()| parser.operand());
        let bounds = [bound("=")?, bound("to")?, bound("step")?];

        let mut carried = Assignments::default();
        if parser.optional_literal("iter_args") {
            carried = Assignments::parse_with_types(parser, &mut state.results)?;
        }
        let start = parser.op_position();
        if carried.initial.len() != state.results.len() {
            return Err(parser.error_at(
                start,
                "mismatch in number of loop-carried values and defined values",
            ));
        }
        let ty = if parser.optional_literal(":") {
            parser.ty()?
        } else {
            Type::INDEX
        };

        let arguments: Vec<_> = [Argument::new(counter, ty)]
            .into_iter()
            .chain(carried.arguments(&state.results))
            .collect();
        parse_body::<Yield>(parser, state, &arguments)?;
        parser.resolve_all(&bounds, &[ty; 3], start, &mut state.operands)?;
        parser.resolve_all(&carried.initial, &state.results, start, &mut state.operands)?;
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let Some((&counter, carried)) = entry_arguments(op.ir(), op.region()).split_first() else {
            return;
        };
        let start = if op.unsigned_cmp() { " unsigned " } else { " " };
        for (prefix, value) in [
            (start, counter),
            (" = ", op.lower_bound()),
            (" to ", op.upper_bound()),
            (" step ", op.step()),
        ] {
            printer.write(prefix);
            printer.operand(value);
        }
        Assignments::print(printer, " iter_args", carried, op.init_args());
        print_result_tuple(printer, op.results());
        if op.type_of(counter) != Type::INDEX {
            printer.write("  : ");
            printer.type_of(counter);
        }
        print_body(printer, op.region(), !carried.is_empty());
        printer.attr_dict(&["unsignedCmp"]);
    }
}

/// Runs `before`, and then `after` and `before` again for as long as the former asks for it.
///
/// ```mlir
/// %last = scf.while (%x = %first) : (i32) -> i32 {
///   %is_small = arith.cmpi slt, %x, %limit : i32
///   scf.condition(%is_small) %x : i32
/// } do {
/// ^bb0(%y: i32):
///   %next = arith.addi %y, %y : i32
///   scf.yield %next : i32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "scf.while",
    traits(SingleBlock, RecursiveMemoryEffects),
    custom_syntax,
    verify,
    verify_regions
)]
pub struct While {
    /// The first arguments of `before`.
    #[operand]
    pub inits: Vec<Value>,
    /// What the last [`Condition`] passes on.
    #[result]
    pub results: Vec<Value>,
    /// Ends with a [`Condition`].
    #[region(SizedRegion<1>)]
    pub before: Region,
    /// Gets what the [`Condition`] passes on, and yields the next arguments of `before`.
    #[region(SizedRegion<1>)]
    pub after: Region,
}

fn while_terminators(op: View<'_, While>) -> Result<(OpRef<'_>, OpRef<'_>)> {
    Ok((
        expect_terminator::<Condition>(
            *op,
            op.before(),
            "expects the 'before' region to terminate with 'scf.condition'",
        )?,
        expect_terminator::<Yield>(
            *op,
            op.after(),
            "expects the 'after' region to terminate with 'scf.yield'",
        )?,
    ))
}

impl Verify for While {
    fn verify(op: View<'_, Self>) -> Result<()> {
        while_terminators(op).map(drop)
    }
}

impl VerifyRegions for While {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let (condition, repeat) = while_terminators(op)?;
        let passed = Edge::new(condition, &condition.operands()[1..]);
        Edge::new(*op, op.inits()).verify_entry(*op, 0, 0)?;
        passed.verify_exit(*op)?;
        passed.verify_entry(*op, 1, 0)?;
        Edge::new(repeat, repeat.operands()).verify_entry(*op, 0, 0)
    }
}

impl CustomSyntax for While {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let carried = if parser.at_literal("(") {
            Assignments::parse(parser)?
        } else {
            Assignments::default()
        };
        let start = parser.position();
        parser.literal(":")?;
        let ty = FunctionType::parse(parser)?;
        let (inputs, results) = ty.as_function(parser.context()).unwrap_or_default();
        let (wanted, given) = (carried.initial.len(), inputs.len());
        if wanted != given {
            return Err(parser.error_at(
                start,
                format_args!(
                    "expected as many input types as operands (expected {wanted} got {given})"
                ),
            ));
        }
        state.results.extend(results);
        parser.resolve_all(&carried.initial, inputs, start, &mut state.operands)?;

        state
            .regions
            .push(parser.region_with_arguments(&carried.arguments(inputs).collect::<Vec<_>>())?);
        parser.literal("do")?;
        state.regions.push(parser.region()?);
        parser.attr_dict_with_keyword(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let ir = op.ir();
        Assignments::print(printer, " ", entry_arguments(ir, op.before()), op.inits());
        printer.write(" : ");
        printer.function_type(ir.types_of(op.inits()), ir.types_of(op.results()));
        print_body(printer, op.before(), true);
        printer.write(" do ");
        printer.region(op.after());
        printer.attr_dict_with_keyword(&[]);
    }
}

/// Decides whether a [`While`] goes on.
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.condition", traits(HasParent<While>, Terminator, Pure))]
#[assembly_format("`(` $condition `)` attr-dict ($args^ `:` type($args))?")]
pub struct Condition {
    /// Whether it does.
    #[operand(I1)]
    pub condition: Value,
    /// The arguments of its `after` region if so, and its results if not.
    #[operand]
    pub args: Vec<Value>,
}
