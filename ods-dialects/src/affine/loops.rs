//! The loop whose iterations run in order.

use ods_runtime::constraints::{AffineMapAttr, Index, IndexAttr, SizedRegion};
use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineKind, AffineMap, AttrConstraint, Result};

use super::Yield;
use super::roles::verify_inputs;
use super::syntax::{Inputs, Operands};
use crate::affine_expr::{input_count, map_of};
use crate::control_flow::{Edge, verify_carried};
use crate::region_syntax::{
    Assignments, add_indices, add_segments, parse_body, print_body, print_result_tuple,
};
use crate::support::{entry_arguments, entry_terminator, require};

/// Counts from one bound up to another, and carries values from each iteration to the next.
///
/// ```mlir
/// %sum = affine.for %i = 0 to %n step 2 iter_args(%partial = %zero) -> f32 {
///   %next = arith.addf %partial, %x : f32
///   affine.yield %next : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.for", implicit_terminator = Yield, traits(AutomaticAllocationScope, RecursiveMemoryEffects))]
#[ods(custom_syntax, verify_regions)]
pub struct For {
    /// The inputs of `lower_bound_map`.
    #[operand(Index, rename = "lowerBoundOperands")]
    pub lower_bound_operands: Vec<Value>,
    /// The inputs of `upper_bound_map`.
    #[operand(Index, rename = "upperBoundOperands")]
    pub upper_bound_operands: Vec<Value>,
    /// The carried values before the first iteration.
    #[operand]
    pub inits: Vec<Value>,
    /// The counter starts at the greatest of its results.
    #[attr(AffineMapAttr, rename = "lowerBoundMap")]
    pub lower_bound_map: Attribute,
    /// The counter stays below the least of its results.
    #[attr(AffineMapAttr, rename = "upperBoundMap")]
    pub upper_bound_map: Attribute,
    /// What each iteration adds to the counter.
    #[attr(IndexAttr)]
    pub step: i64,
    /// The carried values after the last iteration.
    #[result]
    pub results: Vec<Value>,
    /// The body. Its arguments are the counter, then the carried values.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

/// One end of a loop's range.
#[derive(Clone, Copy)]
pub(super) struct Side {
    /// What messages call it.
    pub(super) name: &'static str,
    /// The keyword that picks one of several results.
    pub(super) extremum: &'static str,
}

pub(super) const LOWER: Side = Side {
    name: "lower",
    extremum: "max",
};
pub(super) const UPPER: Side = Side {
    name: "upper",
    extremum: "min",
};

impl Side {
    pub(super) fn no_result(self, op: OpRef<'_>) -> Diagnostic {
        op.error(format_args!(
            "expected {} bound map to have at least one result",
            self.name
        ))
    }
}

struct Bound<'a> {
    side: Side,
    attribute: Attribute,
    map: &'a AffineMap,
    operands: &'a [Value],
}

impl<'a> Bound<'a> {
    fn both(op: View<'a, For>) -> [Self; 2] {
        let bound = |side, attribute, operands| Self {
            side,
            attribute,
            map: map_of(op.context(), attribute),
            operands,
        };
        [
            bound(LOWER, op.lower_bound_map(), op.lower_bound_operands()),
            bound(UPPER, op.upper_bound_map(), op.upper_bound_operands()),
        ]
    }

    /// Reads `4`, `%n` or `min #map(%i)[%n]`. Appends the inputs to the op's, and gives the map.
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState, side: Side) -> Result<Attribute> {
        let cx = parser.context();
        let has_extremum = parser.optional_literal(side.extremum);
        let mut operands = Operands::new();
        parser.operands(&mut operands)?;
        if operands.len() > 1 {
            return Err(
                parser.error_at(parser.op_position(), "expected only one loop bound operand")
            );
        }
        if !operands.is_empty() {
            add_indices(parser, state, &operands)?;
            let map = AffineMap::new(0, 1, &[AffineExpr::symbol(cx, 0)]);
            return Ok(Attribute::affine_map(cx, map));
        }
        let position = parser.position();
        let bound = parser.attribute_of_type(Type::INDEX)?;
        if let Some(map) = bound.as_affine_map(cx) {
            Inputs::parse(parser, state)?.check(parser, "affine map", map.dims(), map.symbols())?;
            if map.results().len() > 1 && !has_extremum {
                let Side { name, extremum } = side;
                return Err(parser.error_at(
                    position,
                    format_args!("{name} loop bound affine map with multiple results requires '{extremum}' prefix"),
                ));
            }
            return Ok(bound);
        }
        let Some(value) = signed_value(cx, bound) else {
            return Err(parser.error_at(
                parser.op_position(),
                "expected valid affine map representation for loop bounds",
            ));
        };
        let map = AffineMap::new(0, 0, &[AffineExpr::constant(cx, value)]);
        Ok(Attribute::affine_map(cx, map))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let map = self.map;
        if let [result] = map.results() {
            match (result.kind(printer.context()), map.dims(), self.operands) {
                (AffineKind::Constant(value), 0, []) => return printer.integer(value),
                (AffineKind::Symbol(_), 0, &[symbol]) => return printer.operand(symbol),
                _ => {}
            }
        } else {
            write!(printer, "{} ", self.side.extremum);
        }
        Inputs::print(printer, self.attribute, map.dims(), self.operands);
    }

    fn constant(&self, cx: &Context) -> Option<i64> {
        match self.map.results() {
            [result] => result.as_constant(cx),
            _ => None,
        }
    }
}

/// The value of an integer attribute. As a signed integer of one bit, `true` is -1.
fn signed_value(cx: &Context, attribute: Attribute) -> Option<i64> {
    match attribute.as_bool(cx) {
        Some(flag) => Some(-i64::from(flag)),
        None => attribute.as_i64(cx),
    }
}

impl VerifyRegions for For {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let (Some((&counter, carried)), Some(last)) = (
            entry_arguments(ir, op.region()).split_first(),
            entry_terminator(ir, op.region()),
        ) else {
            // MLIR subtracts the missing counter from no arguments, and reports what that gives.
            let inits = op.inits().len();
            return Err(op.error(format_args!(
                "different number of inits and region iter_args: {inits} != {}",
                u64::MAX
            )));
        };
        verify_carried(*op, op.inits(), carried, last.operands())?;
        if carried.len() != op.results().len() {
            verify_unyielded(op, last)?;
        }
        if ir.type_of(counter) != Type::INDEX {
            return Err(op.error(
                "expected body to have a single index argument for the induction variable",
            ));
        }
        let bounds = Bound::both(op);
        for bound in bounds.iter().filter(|bound| input_count(bound.map) > 0) {
            verify_inputs(*op, bound.operands, bound.map.dims())?;
        }
        if let Some(bound) = bounds.iter().find(|bound| bound.map.results().is_empty()) {
            return Err(bound.side.no_result(*op));
        }
        // MLIR takes each operand that the maps leave over for a carried value.
        let inputs: usize = bounds.iter().map(|bound| input_count(bound.map)).sum();
        let results = op.results().len();
        require(
            *op,
            results == 0 || op.operands().len() == inputs + results,
            "mismatch between the number of loop-carried values and results",
        )
    }
}

/// Checks a loop that carries values in and yields none, on the paths that its trip count allows.
fn verify_unyielded(op: View<'_, For>, last: OpRef<'_>) -> Result<()> {
    let [lower, upper] = Bound::both(op).map(|bound| bound.constant(op.context()));
    let trips = lower
        .zip(upper)
        .filter(|_| op.step() > 0)
        .map(|(lower, upper)| {
            upper
                .max(lower)
                .abs_diff(lower)
                .div_ceil(op.step().unsigned_abs())
        });
    match trips {
        None | Some(0) => Edge::new(*op, op.inits()).verify_exit(*op),
        Some(1) => Ok(()),
        Some(_) => Edge::new(last, last.operands()).verify_entry(*op, 0, 1),
    }
}

impl CustomSyntax for For {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let counter = parser.argument_of_type(Type::INDEX)?;
        parser.literal("=")?;
        let lower = Bound::parse(parser, state, LOWER)?;
        let lower_count = state.operands.len();
        if !parser.optional_literal("to") {
            return Err(parser.error("expected 'to' between bounds"));
        }
        let upper = Bound::parse(parser, state, UPPER)?;
        let upper_count = state.operands.len() - lower_count;
        state.add_attribute("lowerBoundMap", lower);
        state.add_attribute("upperBoundMap", upper);
        state.add_attribute("step", parse_step(parser)?);

        let mut carried = Assignments::default();
        if parser.optional_literal("iter_args") {
            carried = Assignments::parse_with_types(parser, &mut state.results)?;
        }
        for (&initial, &ty) in carried.initial.iter().zip(&state.results) {
            state.operands.push(parser.resolve(initial, ty)?);
        }
        if carried.initial.len() != state.results.len() {
            return Err(parser.error_at(
                parser.op_position(),
                "mismatch between the number of loop-carried values and results",
            ));
        }
        add_segments(
            parser.context(),
            state,
            [lower_count, upper_count, carried.initial.len()],
        );

        let mut arguments = smallvec::SmallVec::<[_; 4]>::from_slice(&[counter]);
        arguments.extend(carried.arguments(&state.results));
        parse_body::<Yield>(parser, state, &arguments)?;
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let Some((&counter, carried)) = entry_arguments(op.ir(), op.region()).split_first() else {
            return;
        };
        let [lower, upper] = Bound::both(op);
        printer.write(" ");
        printer.argument_without_type(counter);
        printer.write(" = ");
        lower.print(printer);
        printer.write(" to ");
        upper.print(printer);
        if op.step() != 1 {
            printer.write(" step ");
            printer.integer(op.step());
        }
        Assignments::print(printer, " iter_args", carried, op.inits());
        print_result_tuple(printer, op.results());
        print_body(printer, op.region(), !carried.is_empty());
        printer.attr_dict(&[
            "lowerBoundMap",
            "upperBoundMap",
            "step",
            "operandSegmentSizes",
        ]);
    }

    /// The parser checks these, and MLIR's verifier does not.
    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let has_its_inputs = |bound: &Bound<'_>| bound.operands.len() == input_count(bound.map);
        op.step() >= 0
            && op.inits().len() == op.results().len()
            && Bound::both(op).iter().all(has_its_inputs)
    }
}

fn parse_step(parser: &mut AsmParser<'_>) -> Result<Attribute> {
    let cx = parser.context();
    if !parser.optional_literal("step") {
        return Ok(Attribute::integer(cx, Type::INDEX, 1));
    }
    let position = parser.position();
    let step = IndexAttr::parse(parser)?;
    if signed_value(cx, step).is_some_and(|step| step < 0) {
        return Err(parser.error_at(
            position,
            "expected step to be representable as a positive signed integer",
        ));
    }
    Ok(step)
}
