//! A kind for each region, and a label for an empty block.

use ods_runtime::constraints::SizedRegion;
use ods_runtime::prelude::*;
use ods_runtime::{GraphRegion, RegionStyle, Result};

use crate::{assert_stable, error, parse};

#[derive(Op)]
#[ods(name = "r.mixed", traits(NoTerminator))]
struct Mixed {
    #[region(GraphRegion<SizedRegion<1>>)]
    netlist: Region,
    #[region]
    steps: Region,
    #[region(GraphRegion)]
    others: Vec<Region>,
}

#[derive(Op)]
#[ods(name = "r.scope", traits(NoTerminator), custom_syntax)]
struct Scope {
    #[region]
    body: Region,
}

impl CustomSyntax for Scope {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parser.region().map(|body| state.regions.push(body))
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().with_empty_entry_label());
    }
}

#[derive(Dialect)]
#[ods(name = "r")]
enum Regions {
    Mixed(Mixed),
    Scope(Scope),
}

#[test]
fn only_a_graph_region_may_use_a_value_before_its_definition() {
    let cx = Context::new().with::<Regions>();
    let mixed = |regions: &[&str]| format!("\"r.mixed\"() ({}) : () -> ()", regions.join(", "));
    let cycle = r#"{ %0 = "x.op"(%0) : (i1) -> i1 }"#;
    let two_blocks = r#"{ "x.op"() : () -> () ^next: "x.op"() : () -> () }"#;
    parse(&cx, &mixed(&[cycle, two_blocks, cycle, cycle]));
    assert_eq!(
        error(&cx, &mixed(&[cycle, cycle])),
        "operand #0 does not dominate this use"
    );
    assert_eq!(
        error(&cx, &mixed(&[cycle, "{}", "{}", two_blocks])),
        "'r.mixed' op expects graph region #3 to have 0 or 1 blocks"
    );
    assert!(error(&cx, &mixed(&["{}", "{}"])).ends_with("region with 1 blocks"));
}

#[test]
fn an_empty_block_is_told_from_no_block() {
    let cx = Context::new().with::<Regions>();
    assert_stable(&cx, "r.scope {\n^bb0:\n}\nr.scope {\n}");
}
