//! A user's dialect that has the name of a bundled one which is off by default.

use ods_dialects::complex::ComplexDialect;
use ods_dialects::{context, full_context, irdl};
use ods_runtime::prelude::*;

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
