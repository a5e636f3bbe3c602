//! The parallel loop that reduces values.

use ods_runtime::Result;
use ods_runtime::constraints::{Index, SizedRegion};
use ods_runtime::prelude::*;

use super::expect_terminator;
use crate::region_syntax::{
    add_indices, add_segments, parse_body, parse_induction_variables, print_body, print_results,
    print_tuple,
};
use crate::support::{constant_integer, entry_arguments, entry_terminator, first_mismatch};

/// Runs its body for each point of a grid, in any order, and combines what the runs give.
///
/// ```mlir
/// %sum = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> f32 {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   scf.reduce(%x : f32) {
///   ^bb0(%a: f32, %b: f32):
///     %both = arith.addf %a, %b : f32
///     scf.reduce.return %both : f32
///   }
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.parallel", implicit_terminator = Reduce, traits(AutomaticAllocationScope, RecursiveMemoryEffects), custom_syntax, verify)]
pub struct Parallel {
    /// Where each dimension starts.
    #[operand(Index, rename = "lowerBound")]
    pub lower_bound: Vec<Value>,
    /// What each dimension stays below.
    #[operand(Index, rename = "upperBound")]
    pub upper_bound: Vec<Value>,
    /// The positive distance between the points of each dimension.
    #[operand(Index)]
    pub step: Vec<Value>,
    /// What each reduction starts from.
    #[operand(rename = "initVals")]
    pub init_vals: Vec<Value>,
    /// What each reduction comes to.
    #[result]
    pub results: Vec<Value>,
    /// The body, with one argument for each dimension.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

impl Verify for Parallel {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let (counters, rank) = (entry_arguments(ir, op.region()), op.step().len());
        if rank == 0 {
            return Err(
                op.error("needs at least one tuple element for lowerBound, upperBound and step")
            );
        }
        if op
            .step()
            .iter()
            .any(|&step| constant_integer(ir, step).is_some_and(|step| step <= 0))
        {
            return Err(op.error("constant step operand must be positive"));
        }
        if counters.len() != rank {
            return Err(op.error(format_args!("expects the same number of induction variables: {} as bound and step values: {rank}", counters.len())));
        }
        if ir.types_of(counters).any(|ty| ty != Type::INDEX) {
            return Err(
                op.error("expects arguments for the induction variable to be of index type")
            );
        }
        let reduce = expect_terminator::<Reduce>(
            *op,
            op.region(),
            "expects body to terminate with 'scf.reduce'",
        )?;
        let results = op.results().len();
        for (noun, count) in [
            ("reductions", reduce.regions().len()),
            ("initial values", op.init_vals().len()),
        ] {
            if results != count {
                return Err(op.error(format_args!("expects number of results: {results} to be the same as number of {noun}: {count}")));
            }
        }
        match first_mismatch(ir.types_of(reduce.operands()), ir.types_of(op.results())) {
            // A wrong number of operands is for the terminator's own verifier to report.
            Some((index, given, wanted)) if reduce.operands().len() == results => Err(reduce.error(format_args!(
                "expects type of {index}-th reduction operand: '{}' to be the same as the {index}-th result type: '{}'",
                given.display(cx),
                wanted.display(cx)
            ))),
            _ => Ok(()),
        }
    }
}

fn parse_tuple(parser: &mut AsmParser<'_>) -> Result<Vec<UnresolvedOperand>> {
    let mut operands = Vec::new();
    parser.delimited_in("(", ")", " in operand list", |parser| {
        parser.operand().map(|operand| operands.push(operand))
    })?;
    Ok(operands)
}

impl CustomSyntax for Parallel {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let counters = parse_induction_variables(parser)?;
        let rank = counters.len();
        for keyword in ["=", "to", "step"] {
            parser.literal(keyword)?;
            let start = parser.position();
            let operands = parse_tuple(parser)?;
            if operands.len() != rank {
                return Err(parser.error_at(start, format_args!("expected {rank} operands")));
            }
            add_indices(parser, state, &operands)?;
        }
        let initial = if parser.optional_literal("init") {
            parse_tuple(parser)?
        } else {
            Vec::new()
        };
        parser.optional_arrow_types(&mut state.results)?;
        parse_body::<Reduce>(parser, state, &counters)?;
        add_segments(parser.context(), state, [rank, rank, rank, initial.len()]);
        parser.attr_dict(state)?;
        parser.resolve_all(
            &initial,
            &state.results,
            parser.op_position(),
            &mut state.operands,
        )
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print_tuple(printer, " ", entry_arguments(op.ir(), op.region()));
        print_tuple(printer, " = ", op.lower_bound());
        print_tuple(printer, " to ", op.upper_bound());
        print_tuple(printer, " step ", op.step());
        if !op.init_vals().is_empty() {
            print_tuple(printer, " init ", op.init_vals());
        }
        print_results(printer, op.results());
        print_body(printer, op.region(), true);
        printer.attr_dict(&["operandSegmentSizes"]);
    }

    /// The text has one count for the three lists, and one type for an initial value and its result.
    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let (ir, rank) = (op.ir(), op.step().len());
        op.lower_bound().len() == rank
            && op.upper_bound().len() == rank
            && ir.types_of(op.init_vals()).eq(ir.types_of(op.results()))
    }
}

/// Ends the body of a [`Parallel`], and says how the values of two runs are combined.
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.reduce", traits(HasParent<Parallel>, Terminator, RecursiveMemoryEffects), verify_regions)]
#[assembly_format("(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict")]
pub struct Reduce {
    /// This run's part in each reduction.
    #[operand]
    pub operands: Vec<Value>,
    /// For each operand, code that makes one value of two.
    #[region(SizedRegion<1>)]
    pub reductions: Vec<Region>,
}

impl VerifyRegions for Reduce {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let (regions, operands) = (op.reductions().len(), op.operands().len());
        if regions != operands {
            return Err(op.error(format_args!(
                "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
            )));
        }
        for (index, (&region, ty)) in op
            .reductions()
            .iter()
            .zip(ir.types_of(op.operands()))
            .enumerate()
        {
            if !ir.types_of(entry_arguments(ir, region)).eq([ty, ty]) {
                let ty = ty.display(cx);
                return Err(op.error(format_args!("expected two block arguments with type '{ty}' in the {index}-th reduction region")));
            }
            if !entry_terminator(ir, region).is_some_and(OpRef::is::<ReduceReturn>) {
                return Err(
                    op.error("reduction bodies must be terminated with an 'scf.reduce.return' op")
                );
            }
        }
        Ok(())
    }
}

/// Ends a region of a [`Reduce`].
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.reduce.return", traits(HasParent<Reduce>, Terminator, Pure), verify)]
#[assembly_format("$result attr-dict `:` type($result)")]
pub struct ReduceReturn {
    /// The two arguments, combined.
    #[operand]
    pub result: Value,
}

impl Verify for ReduceReturn {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        match op
            .block()
            .and_then(|block| ir.types_of(ir.arguments(block)).next())
        {
            Some(ty) if ty != ir.type_of(op.result()) => Err(op.error(format_args!(
                "must have type '{}' (the type of the reduction inputs)",
                ty.display(op.context())
            ))),
            _ => Ok(()),
        }
    }
}
