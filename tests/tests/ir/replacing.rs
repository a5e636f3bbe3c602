//! A user's dialect that has the name of a bundled one which is off by default.

use ods_dialects::complex::ComplexDialect;
use ods_dialects::{context, full_context, irdl};
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, VerifyAttributes};

use crate::try_parse_in;

#[derive(Op)]
#[ods(name = "complex.abs")]
#[assembly_format("`of` `nothing` attr-dict")]
struct Abs;

#[derive(Dialect)]
#[ods(name = "complex")]
enum Own {
    Abs(Abs),
}

const BUNDLED_OP: &str = "%0 = complex.constant [1, 2] : complex<i64>";
const BUNDLED_ATTRIBUTE: &str = "#complex.number<:f32 1.0, 2.0>";

#[track_caller]
fn assert_replaced(cx: &Context, own_op: &str) {
    assert!(
        try_parse_in(cx, own_op)
            .unwrap()
            .to_string()
            .contains(own_op)
    );
    assert!(try_parse_in(cx, BUNDLED_OP).is_err());
    assert!(Attribute::parse(cx, BUNDLED_ATTRIBUTE).is_err());
    assert_eq!(cx.dialects().filter(|&name| name == "complex").count(), 1);
    assert!(!cx.is_replaceable("complex"));
}

#[test]
fn features_add_nothing_to_the_default_context() {
    let cx = context();
    let mut names: Vec<_> = cx.dialects().collect();
    names.sort_unstable();
    assert_eq!(
        names.join(" "),
        "arith builtin cf func index irdl math memref scf tensor ub"
    );
}

#[test]
fn a_derived_dialect_takes_the_name() {
    for cx in [context(), full_context()] {
        assert_replaced(&cx.with::<Own>(), "complex.abs of nothing");
    }
}

#[test]
fn a_loaded_dialect_takes_the_name_once() {
    let cx = full_context();
    let definition = try_parse_in(&cx, "irdl.dialect @complex { irdl.operation @abs }").unwrap();
    irdl::load(&definition).unwrap();
    assert_replaced(&cx, r#""complex.abs"() : () -> ()"#);
    assert!(irdl::load(&definition).is_err());
}

#[test]
fn registering_the_same_dialect_again_changes_nothing() {
    let cx = full_context();
    let number = Attribute::parse(&cx, BUNDLED_ATTRIBUTE).unwrap();
    cx.register::<ComplexDialect>();
    assert_eq!(Attribute::parse(&cx, BUNDLED_ATTRIBUTE).unwrap(), number);
    assert!(cx.is_replaceable("complex"));
}

#[test]
fn earlier_ir_keeps_its_definitions() {
    let cx = full_context();
    let ir = try_parse_in(&cx, BUNDLED_OP).unwrap();
    cx.register::<Own>();
    assert!(ir.to_string().contains("%cst = complex.constant [1, 2]"));
}

#[test]
fn a_replaced_dialect_checks_no_attributes() {
    for attribute in [
        "bufferization.mine",
        "dlti.mine",
        "gpu.known_block_size",
        "linalg.mine",
        "llvm.data_layout",
    ] {
        let cx = full_context();
        let text = format!("module attributes {{{attribute} = 1}} {{}}");
        assert!(try_parse_in(&cx, &text).is_err());
        let (dialect, _) = attribute.split_once('.').unwrap();
        irdl::load(&try_parse_in(&cx, &format!("irdl.dialect @{dialect} {{}}")).unwrap()).unwrap();
        try_parse_in(&cx, &text).unwrap();
    }
}

#[derive(Dialect)]
#[ods(name = "linalg", verify_attributes)]
enum OwnLinalg {}

impl VerifyAttributes for OwnLinalg {
    fn on_op(op: OpRef<'_>, _: NamedAttribute) -> Result<(), Diagnostic> {
        Err(op.plain_error("my own check"))
    }
}

#[test]
fn the_newcomer_checks_the_attributes_of_its_name() {
    let cx = full_context().with::<OwnLinalg>();
    let error = try_parse_in(&cx, "module attributes {linalg.mine} {}").unwrap_err();
    assert_eq!(error.message(), "my own check");
}

#[test]
fn a_hint_names_nothing_that_was_replaced() {
    let hints = |cx: &Context| {
        let of_op = try_parse_in(cx, "complex.constnat").unwrap_err();
        let of_attribute = Attribute::parse(cx, "#complex.numbr<>").unwrap_err();
        [
            of_op.message().contains("complex.constant"),
            of_attribute.message().contains("complex.number"),
        ]
    };
    assert_eq!(hints(&full_context()), [true; 2]);
    assert_eq!(hints(&full_context().with::<Own>()), [false; 2]);
}
