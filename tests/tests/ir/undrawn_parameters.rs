//! What `Instances` says of parameters that its samples do not reach.

use ods_runtime::prelude::*;
use ods_runtime::testing::Instances;
use ods_runtime::{Parameter, Result};

/// Stored as a string that no builtin sample is.
#[derive(Clone)]
struct North;

impl Parameter for North {
    const FIRST: Tokens = Tokens::literals(&["north"]);

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.literal("north").map(|()| Self)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("north");
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        Attribute::string(cx, "north")
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        (attribute == Self.to_attribute(cx)).then_some(Self)
    }
}

#[derive(Type)]
#[ods(name = "map.route")]
#[assembly_format("`<` `[` $steps `]` `>`")]
struct Route {
    steps: Vec<North>,
}

#[derive(Type)]
#[ods(name = "map.grid")]
#[assembly_format("`<` (`[` $sizes^ `]`)? `>`")]
struct Grid {
    sizes: Option<Vec<i64>>,
}

#[derive(Dialect)]
#[ods(name = "map", types(Route, Grid))]
enum Map {}

#[test]
fn a_list_that_was_always_empty_is_reported() {
    let report = Instances::new(&Context::new()).check::<Map>();
    assert_eq!(report.undrawn, [("map.route", "steps")]);
    assert_eq!(report.unreached, ["map.route"]);
    let summary = report.to_string();
    assert!(
        summary.ends_with("0 failing; no value for the parameter 'steps' of map.route"),
        "{summary}"
    );
}

#[test]
fn a_sample_reaches_it_and_an_optional_list_is_never_empty() {
    let instances = Instances::new(&Context::new()).sample("\"north\"");
    let report = instances.check::<Map>();
    assert!(
        report.failures.is_empty() && report.unreached.is_empty(),
        "{report}"
    );
}
