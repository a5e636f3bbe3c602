//! The ops that run one of their regions once.

use std::collections::HashSet;
use std::fmt::Display;

use ods_runtime::Result;
use ods_runtime::constraints::{I1, Index, MaxSizedRegion, SizedRegion, UnitAttr};
use ods_runtime::prelude::*;

use super::Yield;
use crate::control_flow::verify_yield;
use crate::region_syntax::{parse_body, print_body, print_result_tuple, print_results};
use crate::support::{entry_terminator, first_mismatch};

/// Runs a region, which may have several blocks, where only one block is allowed.
///
/// ```mlir
/// %x = scf.execute_region -> i32 {
///   cf.br ^end
/// ^end:
///   scf.yield %value : i32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "scf.execute_region",
    traits(RecursiveMemoryEffects),
    custom_syntax,
    verify,
    verify_regions
)]
pub struct ExecuteRegion {
    /// Whether the region must stay one.
    #[attr(UnitAttr)]
    pub no_inline: bool,
    /// What it yields.
    #[result(rename = "")]
    pub results: Vec<Value>,
    /// The code.
    #[region]
    pub region: Region,
}

impl Verify for ExecuteRegion {
    fn verify(op: View<'_, Self>) -> Result<()> {
        match op
            .ir()
            .entry_block(op.region())
            .map(|entry| op.ir().arguments(entry))
        {
            None => Err(op.error("region needs to have at least one block")),
            Some([]) => Ok(()),
            Some(_) => Err(op.error("region cannot have any arguments")),
        }
    }
}

impl VerifyRegions for ExecuteRegion {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        verify_yield(*op, op.region())
    }
}

impl CustomSyntax for ExecuteRegion {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parser.optional_arrow_types(&mut state.results)?;
        if parser.optional_literal("no_inline") {
            state.add_attribute("no_inline", Attribute::UNIT);
        }
        state.regions.push(parser.region()?);
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print_results(printer, op.results());
        if op.no_inline() {
            printer.write(" no_inline");
        }
        print_body(printer, op.region(), true);
        printer.attr_dict(&["no_inline"]);
    }
}

/// Runs one of two regions.
///
/// ```mlir
/// %x = scf.if %condition -> f32 {
///   scf.yield %a : f32
/// } else {
///   scf.yield %b : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.if", implicit_terminator = Yield, traits(NoRegionArguments, RecursiveMemoryEffects), custom_syntax, verify, verify_regions)]
pub struct If {
    /// What decides.
    #[operand(I1)]
    pub condition: Value,
    /// What the chosen region yields.
    #[result]
    pub results: Vec<Value>,
    /// The code for when the condition holds.
    #[region(SizedRegion<1>, rename = "thenRegion")]
    pub then_region: Region,
    /// The code for when it does not. It needs no block if there are no results.
    #[region(MaxSizedRegion<1>, rename = "elseRegion")]
    pub else_region: Region,
}

impl Verify for If {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if !op.results().is_empty() && op.ir().entry_block(op.else_region()).is_none() {
            return Err(op.error("must have an else block if defining values"));
        }
        Ok(())
    }
}

impl VerifyRegions for If {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        op.regions()
            .iter()
            .try_for_each(|&region| verify_yield(*op, region))
    }
}

impl CustomSyntax for If {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let condition = parser.operand()?;
        state.operands.push(parser.resolve(condition, Type::I1)?);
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
        let yields = !op.results().is_empty();
        printer.write(" ");
        printer.operand(op.condition());
        print_result_tuple(printer, op.results());
        print_body(printer, op.then_region(), yields);
        if op.ir().entry_block(op.else_region()).is_some() {
            printer.write(" else");
            print_body(printer, op.else_region(), yields);
        }
        printer.attr_dict(&[]);
    }
}

/// Runs the region of the case that equals an index, or else the default.
///
/// ```mlir
/// %x = scf.index_switch %i -> f32
/// case 2 {
///   scf.yield %a : f32
/// }
/// default {
///   scf.yield %b : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.index_switch", implicit_terminator = Yield, traits(RecursiveMemoryEffects), verify)]
#[assembly_format(r"$arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions) `\n` `` `default` $defaultRegion")]
pub struct IndexSwitch {
    /// The index.
    #[operand(Index)]
    pub arg: Value,
    /// The value of each case.
    #[attr]
    pub cases: Vec<i64>,
    /// What the chosen region yields.
    #[result]
    pub results: Vec<Value>,
    /// The code for any other value.
    #[region(SizedRegion<1>, rename = "defaultRegion")]
    pub default_region: Region,
    /// The code of each case.
    #[region(SizedRegion<1>, rename = "caseRegions")]
    pub case_regions: Vec<Region>,
}

impl Verify for IndexSwitch {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cases, regions) = (op.cases(), op.case_regions());
        if cases.len() != regions.len() {
            return Err(op.error(format_args!(
                "has {} case regions but {} case values",
                regions.len(),
                cases.len()
            )));
        }
        let mut seen = HashSet::new();
        if let Some(value) = cases.iter().find(|&value| !seen.insert(value)) {
            return Err(op.error(format_args!("has duplicate case value: {value}")));
        }
        verify_case(*op, op.default_region(), &"default region")?;
        let mut regions = regions.iter().enumerate();
        regions.try_for_each(|(index, &region)| {
            verify_case(*op, region, &format_args!("case region #{index}"))
        })
    }
}

fn verify_case(op: OpRef<'_>, region: Region, name: &dyn Display) -> Result<()> {
    let (cx, ir) = (op.context(), op.ir());
    let Some(last) = entry_terminator(ir, region) else {
        return Ok(());
    };
    if !last.is::<Yield>() {
        return Err(op.error(format_args!(
            "expected region to end with scf.yield, but got {}",
            last.name()
        )));
    }
    let (wanted, given) = (op.results().len(), last.operands().len());
    if wanted != given {
        let error = op.error(format_args!(
            "expected each region to return {wanted} values, but {name} returns {given}"
        ));
        return Err(error.with_note(last.diagnostic("see yield operation here")));
    }
    match first_mismatch(ir.types_of(op.results()), ir.types_of(last.operands())) {
        Some((index, wanted, given)) => Err(op
            .error(format_args!(
                "expected result #{index} of each region to be '{}'",
                wanted.display(cx)
            ))
            .with_note(
                last.diagnostic(format_args!("{name} returns '{}' here", given.display(cx))),
            )),
        None => Ok(()),
    }
}

/// `case 1 { ... } case 2 { ... }`
struct Cases;

impl ParseCustom<(Vec<i64>, Vec<Region>)> for Cases {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<i64>, Vec<Region>)> {
        let (mut values, mut regions) = (Vec::new(), Vec::new());
        while parser.optional_literal("case") {
            values.push(parser.integer()?);
            regions.push(parser.region()?);
        }
        Ok((values, regions))
    }
}

impl PrintCustom<(&[i64], &[Region])> for Cases {
    fn print(printer: &mut AsmPrinter<'_>, (values, regions): (&[i64], &[Region])) {
        for (value, &region) in values.iter().zip(regions) {
            printer.newline();
            write!(printer, "case {value} ");
            printer.region(region);
        }
    }
}
