//! Locations as values, and on arguments.

use ods_runtime::prelude::*;
use ods_runtime::{RegionStyle, Result};

use crate::{error, first_op, parse, with_locations};

/// `l.ports %a: i1 loc(...), i8 loc(...) {}`: a named argument and one that has only a type.
#[derive(Op)]
#[ods(name = "l.ports", traits(NoTerminator), custom_syntax)]
struct Ports {
    #[region]
    body: Region,
}

impl CustomSyntax for Ports {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut named = parser.argument()?;
        if parser.argument_location(named).is_none() {
            named = named.with_location(Attribute::UNKNOWN_LOCATION);
        }
        parser.literal(",")?;
        let here = parser.location_at(parser.position());
        let ty = parser.ty()?;
        let location = parser.optional_location()?.unwrap_or(here);
        let body = parser.region_with_arguments(&[named])?;
        let entry = parser.ensure_block(body);
        parser.append_argument(entry, ty, Some(location));
        state.regions.push(body);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let [named, unnamed] = arguments(*op);
        printer.write(" ");
        printer.argument(named, None);
        printer.write(", ");
        printer.type_of(unnamed);
        printer.optional_location(op.ir().location_of(unnamed));
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
    }
}

fn arguments(op: OpRef<'_>) -> [Value; 2] {
    let entry = op.ir().blocks(op.regions()[0])[0];
    op.ir().arguments(entry).try_into().unwrap()
}

#[derive(Dialect)]
#[ods(name = "l")]
enum Located {
    Ports(Ports),
    Count(Count),
}

fn locations(text: &str) -> [String; 2] {
    let cx = Context::new().with::<Located>();
    let ir = parse(&cx, text);
    arguments(first_op(&ir)).map(|value| ir.location_of(value).display(&cx).to_string())
}

#[test]
fn a_location_comes_from_the_text_or_from_a_position() {
    assert_eq!(
        locations("l.ports %a: i1, i8 {}"),
        ["loc(unknown)", r#"loc("in.mlir":1:17)"#]
    );
    assert_eq!(
        locations(r#"l.ports %a: i1 loc("a"), i8 loc("b") {}"#),
        [r#"loc("a")"#, r#"loc("b")"#]
    );
}

#[test]
fn an_alias_may_be_defined_further_on() {
    let text = "l.ports %a: i1 loc(#a), i8 loc(#b) {}\n#a = loc(\"a\")\n";
    assert_eq!(
        locations(&format!("{text}#b = loc(\"b\")")),
        [r#"loc("a")"#, r#"loc("b")"#]
    );
    let cx = Context::new().with::<Located>();
    assert_eq!(
        error(&cx, text),
        "operation location alias was never defined"
    );
}

#[test]
fn a_location_is_printed_only_when_locations_are() {
    let ir = parse(
        &Context::new().with::<Located>(),
        r#"l.ports %a: i1 loc("a"), i8 loc("b") {}"#,
    );
    assert!(ir.to_string().contains("l.ports %arg0: i1, i8 {"));
    assert_eq!(
        locations(&with_locations(&ir)),
        [r#"loc("a")"#, r#"loc("b")"#]
    );
}

/// `l.count %i loc(...) 4xeach {a} {}`: an index without its type, a size if there is one, and attributes.
#[derive(Op)]
#[ods(name = "l.count", traits(NoTerminator), custom_syntax)]
struct Count {
    #[attr]
    size: Option<i64>,
    #[region]
    body: Region,
}

impl CustomSyntax for Count {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let counter = parser.argument_of_type(Type::INDEX)?;
        if let Some(size) = parser.optional_decimal_integer()? {
            state.add_attribute("size", Attribute::integer(cx, Type::I64, size));
            parser.times()?;
        }
        parser.literal("each")?;
        let entries = parser.attribute()?.as_dictionary(cx).unwrap_or_default();
        for &entry in entries {
            state.add_named_attribute(entry);
        }
        state
            .regions
            .push(parser.region_with_arguments(&[counter])?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let entry = op.ir().blocks(op.body())[0];
        printer.write(" ");
        printer.argument_without_type(op.ir().arguments(entry)[0]);
        printer.write(" ");
        if let Some(size) = op.size() {
            write!(printer, "{size}x");
        }
        printer.write("each");
        printer.attr_dict(&["size"]);
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
    }
}

#[test]
fn an_argument_has_a_location_and_no_type() {
    let cx = Context::new().with::<Located>();
    for size in ["", "0x", "12x"] {
        let ir = parse(
            &cx,
            &format!(r#"l.count %i loc("i") {size}each {{a, b = 1 : i8}} {{}}"#),
        );
        let plain = format!("l.count %arg0 {size}each {{a, b = 1 : i8}} {{");
        assert!(ir.to_string().contains(&plain), "{ir}");
        let located = with_locations(&ir);
        assert!(
            located.contains(&format!(r#"l.count %arg0 loc("i") {size}each"#)),
            "{located}"
        );
    }
}
