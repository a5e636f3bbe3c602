//! The conditional.

use ods_runtime::constraints::{IntegerSetAttr, SizedRegion};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, IntegerSet, Result};

use super::Yield;
use super::roles::verify_inputs;
use super::syntax::Inputs;
use crate::control_flow::Edge;
use crate::region_syntax::{parse_body, print_body, print_results};

/// Runs one region if a point lies in an integer set, and the other if not.
///
/// ```mlir
/// %x = affine.if affine_set<(d0)[s0] : (s0 - d0 - 1 >= 0)>(%i)[%n] -> f32 {
///   affine.yield %inside : f32
/// } else {
///   affine.yield %outside : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.if", implicit_terminator = Yield, traits(NoRegionArguments, RecursiveMemoryEffects))]
#[ods(custom_syntax, verify, verify_regions)]
pub struct If {
    /// The dimensions of the set, then its symbols.
    #[operand(rename = "")]
    pub inputs: Vec<Value>,
    /// The set.
    #[attr(IntegerSetAttr)]
    pub condition: Attribute,
    /// What the region that runs yields.
    #[result]
    pub results: Vec<Value>,
    /// Runs if the point lies in the set.
    #[region(SizedRegion<1>, rename = "thenRegion")]
    pub then_region: Region,
    /// Runs if not. It may have no block if there are no results.
    #[region(rename = "elseRegion")]
    pub else_region: Region,
}

fn set_of(cx: &Context, condition: Attribute) -> &IntegerSet {
    condition
        .as_integer_set(cx)
        .expect("the attribute's constraint has been checked")
}

impl Verify for If {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let set = set_of(op.context(), op.condition());
        if op.inputs().len() != set.dims() as usize + set.symbols() as usize {
            return Err(op.error(
                "operand count and condition integer set dimension and symbol count must match",
            ));
        }
        verify_inputs(*op, op.inputs(), set.dims())
    }
}

impl VerifyRegions for If {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        // Each `Yield` has checked its own values, which leaves the way past a missing region.
        if op.ir().blocks(op.else_region()).is_empty() {
            Edge::new(*op, &[]).verify_exit(*op)?;
        }
        Ok(())
    }
}

impl CustomSyntax for If {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let condition = IntegerSetAttr::parse(parser)?;
        state.add_attribute("condition", condition);
        let set = set_of(parser.context(), condition);
        Inputs::parse(parser, state)?.check(parser, "integer set", set.dims(), set.symbols())?;
        parser.optional_arrow_types(&mut state.results)?;
        parse_body::<Yield>(parser, state, &[])?;
        if parser.optional_literal("else") {
            parse_body::<Yield>(parser, state, &[])?;
        } else {
            state.regions.push(parser.empty_region());
        }
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let has_results = !op.results().is_empty();
        let dims = set_of(op.context(), op.condition()).dims();
        printer.write(" ");
        Inputs::print(printer, op.condition(), dims, op.inputs());
        print_results(printer, op.results());
        print_body(printer, op.then_region(), has_results);
        if !op.ir().blocks(op.else_region()).is_empty() {
            printer.write(" else");
            print_body(printer, op.else_region(), has_results);
        }
        printer.attr_dict(&["condition"]);
    }
}
