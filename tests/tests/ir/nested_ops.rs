//! A whole op read and printed inside the syntax of another.

use ods_runtime::Result;
use ods_runtime::prelude::*;
use ods_runtime::testing::assert_round_trip;

use crate::{find, try_parse_in};

/// `wrap.around op`, or `wrap.around generic "op"`. It has the results of that op.
#[derive(Op)]
#[ods(
    name = "wrap.around",
    custom_syntax,
    default_dialect = "wrap",
    traits(NoTerminator)
)]
struct Around {
    #[attr(ods_runtime::constraints::UnitAttr)]
    generic: bool,
    #[result]
    outputs: Vec<Value>,
    #[region]
    body: Region,
}

impl CustomSyntax for Around {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        if parser.optional_literal("generic") {
            state.add_attribute("generic", Attribute::UNIT);
        }
        let body = parser.empty_region();
        let block = parser.ensure_block(body);
        let inner = parser.nested_op(block)?;
        let ir = parser.ir();
        state.results.extend(ir.types_of(ir.op(inner).results()));
        state.regions.push(body);
        parser.literal("end")
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        for inner in op.children() {
            if op.generic() {
                printer.write(" generic ");
                printer.nested_generic_op(inner.id());
            } else {
                printer.write(" ");
                printer.nested_op(inner.id());
            }
        }
        printer.write(" end");
    }
}

#[derive(Dialect)]
#[ods(name = "wrap")]
enum Wrap {
    Around(Around),
}

fn context() -> Context {
    ods_dialects::context().with::<Wrap>()
}

#[test]
fn both_forms_read_back() {
    let text = r#"#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> ()>
module {
  %c1_i8 = arith.constant 1 : i8
  %0 = wrap.around arith.addi %c1_i8, %c1_i8 {note = #map} : i8 end
  %1 = wrap.around generic "arith.andi"(%0, %0) {note = #map1} : (i8, i8) -> i8 end
  %2 = wrap.around around arith.ori %1, %1 : i8 end end
}
"#;
    assert_eq!(
        try_parse_in(&context(), text)
            .unwrap()
            .to_string()
            .trim_end(),
        text.trim_end()
    );
    assert_round_trip(&context(), text);
}

#[test]
fn the_inner_op_keeps_its_location() {
    let cx = context();
    let ir = try_parse_in(&cx, r#"wrap.around "x.y"() : () -> () loc("here") end"#).unwrap();
    let location = ir.op(find(&ir, "x.y")).location();
    assert_eq!(location.display(&cx).to_string(), r#"loc("here")"#);
}

#[test]
fn each_error_names_the_op_that_it_is_in() {
    for (text, expected) in [
        ("wrap.around 3", "expected operation name in quotes"),
        (
            "wrap.around ub.poison <1> : i8 end",
            "custom op 'ub.poison' invalid kind of attribute specified",
        ),
        (
            "wrap.around ub.poison : i8 stop",
            "custom op 'wrap.around' expected 'end'",
        ),
    ] {
        assert_eq!(
            try_parse_in(&context(), text).unwrap_err().message(),
            expected
        );
    }
}

#[test]
fn endless_nesting_is_refused() {
    let error = try_parse_in(&context(), &"wrap.around ".repeat(100_000)).unwrap_err();
    assert!(error.message().contains("nest"), "{}", error.message());
}
