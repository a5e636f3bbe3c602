use ods_dialects::irdl::{self, IrdlDialect};
use ods_runtime::prelude::*;
use ods_runtime::{PrintOptions, Result};

use crate::try_parse_in;

#[path = "../../../ods-opt/examples/calc/dialect.rs"]
mod calc;

/// A context that knows `dialect` only from its export.
fn loaded(cx: &Context, dialect: &str) -> Result<Context> {
    let (text, fresh) = (
        irdl::export(cx, dialect)?.ir.to_string(),
        Context::new().with::<IrdlDialect>(),
    );
    irdl::load(&Ir::parse(&fresh, Source::new("export.irdl", text))?).map(|()| fresh)
}

fn for_irdl(ir: &Ir, dialect: &str) -> String {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    options.irdl_dialects.push(dialect.into());
    ir.write_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn an_export_accepts_what_we_print_and_refuses_wrong_types() -> Result<()> {
    let cx = Context::new().with::<calc::Calc>();
    let text = for_irdl(
        &try_parse_in(
            &cx,
            include_str!("../../../ods-opt/examples/calc/program.mlir"),
        )?,
        "calc",
    );
    assert!(
        text.contains(
            r#""calc.print"(%3) {label = "answer"} : (!calc.fixed<16 : i32, 4 : i32>) -> ()"#
        ),
        "{text}"
    );
    let other = loaded(&cx, "calc")?;
    assert_eq!(try_parse_in(&other, &text)?.to_string(), text);
    let wrong = "%0 = \"x.def\"() : () -> i32\n%1 = \"calc.add\"(%0, %0) : (i32, i32) -> i64";
    assert_eq!(
        try_parse_in(&other, wrong).unwrap_err().message(),
        "expected 'i32' but got 'i64'"
    );
    Ok(())
}

#[test]
fn what_irdl_cannot_express_is_reported_by_op() {
    let export = irdl::export(&Context::new().with::<calc::Calc>(), "calc").unwrap();
    assert_eq!(
        export
            .losses
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        [
            "'calc.const' is exported in part: IRDL cannot express `same_types`",
            "'calc.print' is exported in part: IRDL cannot express the optional attribute `label`",
            "'calc.jump_if' is left out: IRDL cannot express successors, that the types of `args` may differ",
        ]
    );
}

#[test]
fn compatible_shapes_are_not_exported_as_equal_types() -> Result<()> {
    let cx = ods_dialects::context();
    let text = r#"%a, %b = "x.def"() : () -> (tensor<4xi1>, tensor<?xi1>)
                  %c = "arith.addi"(%a, %b) : (tensor<4xi1>, tensor<?xi1>) -> tensor<4xi1>"#;
    let text = for_irdl(&try_parse_in(&cx, text)?, "arith");
    assert_eq!(
        try_parse_in(&loaded(&cx, "arith")?, &text)?.to_string(),
        text
    );
    Ok(())
}

#[test]
fn the_export_of_each_bundled_dialect_loads() {
    let cx = ods_dialects::context().with::<ods_tests::test_dialect::Test>();
    for dialect in [
        "arith", "cf", "func", "index", "math", "memref", "scf", "tensor", "ub", "test",
    ] {
        assert!(
            loaded(&cx, dialect)
                .unwrap_or_else(|error| panic!("{error}"))
                .dialects()
                .any(|name| name == dialect)
        );
    }
    assert_eq!(
        irdl::export(&cx, "absent").unwrap_err().message(),
        "no derived dialect is named 'absent'"
    );
}
