//! An import is exact, or looser with a comment. These are the ways in which it could be neither.

use ods_runtime::prelude::*;

use crate::fixtures::lab::LabDialect;
use crate::support::{assert_invalid, assert_prints};

const SOURCE: &str = include_str!("fixtures/lab.rs");

fn lab() -> Context {
    ods_dialects::context().with::<LabDialect>()
}

#[track_caller]
fn assert_kept(text: &str) {
    assert_prints(&lab(), text, text);
}

/// An op that has `attribute`.
fn holding(attribute: &str) -> String {
    format!("lab.tag true {{a = {attribute}}}")
}

#[track_caller]
fn assert_comment(words: &str) {
    let comments = SOURCE
        .lines()
        .filter_map(|line| line.trim().strip_prefix("// "));
    let comments = Vec::from_iter(comments.map(str::trim)).join(" ");
    assert!(comments.contains(words), "{comments}");
}

#[test]
fn lists_and_options_of_properties_keep_their_text_and_their_storage() {
    assert_prints(
        &lab(),
        "lab.doses [1, 2]",
        r#""lab.doses"() <{x = [1 : i32, 2 : i32]}>"#,
    );
    assert_prints(
        &lab(),
        "lab.dense_doses [1, 2]",
        r#""lab.dense_doses"() <{x = array<i32: 1, 2>}>"#,
    );
    assert_kept("lab.steps [at<ice>, at<gas>]");
    assert_kept(r#"lab.label some<"a">"#);
    assert_kept("lab.label none");
    assert_prints(&lab(), r#""lab.limit"() : () -> ()"#, "lab.limit 7");
}

#[test]
fn a_generic_property_is_converted_as_mlir_does() {
    let cx = lab();
    for (name, properties, expected) in [
        ("state", "<{x = #lab.phase<ice>}>", "lab.state ice"),
        ("state", "<{x = 2 : i8}>", "lab.state ice"),
        ("warn", "<{x = 2}>", "lab.warn toxic"),
        ("count", "<{x = 4294967298}>", "lab.count 2"),
        ("count", "", "lab.count 0"),
        ("doses", "", "lab.doses []"),
    ] {
        assert_prints(
            &cx,
            &format!(r#""lab.{name}"() {properties} : () -> ()"#),
            expected,
        );
    }
    assert_invalid(
        &cx,
        "lab.count 13",
        "property 'x' failed to satisfy constraint: lucky",
    );
}

#[test]
fn flags_are_quoted_except_in_their_own_attribute() {
    assert_kept(r#"lab.warn "hot|toxic""#);
    assert_kept(&holding(r#"#lab.sign<"hot|toxic">"#));
    assert_kept(&holding("#lab.risk<hot|toxic>"));
}

#[test]
fn bounds_come_from_predicates_and_not_from_summaries() {
    assert_kept("lab.heat 5");
    assert_comment(r#"gives an `AttrConstraint` for "isWarm($_self)""#);
    assert_invalid(
        &lab(),
        "lab.heat 100",
        "whose minimum value is 20 whose maximum value is 99",
    );
    assert_kept("lab.rack [0, 5]");
    assert_invalid(
        &lab(),
        "lab.rack [9, 4]",
        "whose 1-th element must be at least 5",
    );
}

#[test]
fn combined_constraints_keep_their_format_and_their_check() {
    assert_kept("lab.tag @a");
    assert_invalid(
        &lab(),
        "lab.tag 1",
        "bool attribute or flat symbol reference attribute",
    );
    assert_kept("lab.unit f16");
    assert_invalid(&lab(), "lab.unit i16", "type attribute of floating-point");
    assert_prints(
        &lab(),
        r#"lab.note "a""#,
        r#""lab.note"() <{x = "a" : f16}>"#,
    );
    assert_kept(r#""lab.pair"() : () -> tuple<f32, i1>"#);
    assert_invalid(
        &lab(),
        r#"%0 = "lab.pair"() : () -> tuple<i8>"#,
        "tuple with any combination",
    );
}

#[test]
fn a_default_is_that_of_the_cpp_or_is_left_out() {
    let expected = r#""lab.mix"() <{ratio = 0.10000000149011612 : f64, risk = #lab.risk<hot|toxic>, turns = 255 : i64}>"#;
    assert_prints(&lab(), r#""lab.mix"() : () -> ()"#, expected);
    assert_comment(r#"the value of the key `default` for "::lab::usualPhase()""#);
}

#[test]
fn a_region_of_unknown_kind_is_a_graph() {
    let cycle = r#"lab.loop { "lab.spin-down"(%0) : (i32) -> () %0 = arith.constant 1 : i32 }"#;
    assert_prints(&lab(), cycle, "lab.loop {");
    assert_comment("the kinds of the regions");
}

#[test]
fn the_default_dialect_is_what_its_own_method_returns() {
    assert_prints(&lab(), "lab.hood { lab.count 1 }", "lab.hood { count 1 }");
}

#[test]
fn an_op_with_a_hyphen_is_checked_and_leaves_its_dialect_closed() {
    assert_invalid(
        &lab(),
        r#""lab.spin-down"() : () -> ()"#,
        "requires a single operand",
    );
    assert_invalid(
        &lab(),
        r#""lab.typo"() : () -> ()"#,
        "unregistered operation",
    );
    assert!(SOURCE.contains("pub self_: Value"));
}

#[test]
fn types_and_attributes_keep_their_traits() {
    assert_kept(&holding("memref<2x!lab.vial<1>>"));
    assert_invalid(
        &lab(),
        &holding("vector<2x!lab.vial<1>>"),
        "VectorElementTypeInterface",
    );
    assert_kept(&holding("memref<2xf32, #lab.grid<1>, 3>"));
    assert_comment("the map of this layout");
    assert_prints(&lab(), "lab.count 1 loc(#lab.bench)", "lab.count 1");
    for (attribute, ty) in [
        ("#lab.zero<i4>", "i4"),
        ("#lab.mass<1>", "f32"),
        ("#lab.guess<1> : i2", "i2"),
    ] {
        let text = format!("%0 = lab.read {attribute}\nlab.drop %0 : {ty}");
        assert_prints(&lab(), &text, &format!("> : {ty} lab.drop"));
    }
}

#[test]
fn a_shaped_type_of_the_dialect_has_a_rank() {
    assert_kept(r#""lab.lay"() : () -> !lab.tray<f32, 2, 3>"#);
    assert_invalid(
        &lab(),
        r#"%0 = "lab.lay"() : () -> !lab.tray<f32, 2>"#,
        "must be flat",
    );
}

#[test]
fn parameters_are_read_as_their_class_is() {
    assert_prints(&lab(), &holding("!lab.vial<-2>"), "!lab.vial<65534>");
    assert_invalid(
        &lab(),
        &holding("!lab.vial<65536>"),
        "integer value too large",
    );
    assert_prints(
        &lab(),
        &holding("#lab.wrap<#arith.overflow<nsw>>"),
        "#lab.wrap<<nsw>>",
    );
}

#[test]
fn a_body_that_is_kept_as_text_has_no_aliases() {
    let text = format!(
        "#map = affine_map<(i) -> (i + 1)>\n#set = affine_set<(i) : (i >= 0)>\n!t = !lab.sample<#map>\n{}",
        holding(r##"[!lab.sample<!t, #set, "#map">, affine_map<(i) -> (0)>]"##)
    );
    let body = r##"!lab.sample<!lab.sample<affine_map<(d0) -> (d0 + 1)>>, affine_set<(d0) : (d0 >= 0)>, "#map">"##;
    assert_prints(&lab(), &text, body);
    assert_kept(&holding(body));
    let bracketed = format!("!lab<{}>", &body["!lab.".len()..]);
    assert_prints(&lab(), &holding(&bracketed), body);

    let doubling = (1..40).map(|n| format!("!t{n} = !lab.sample<!t{0}, !t{0}>\n", n - 1));
    let text = format!("!t0 = i1\n{}", String::from_iter(doubling));
    assert_invalid(&lab(), &text, "more than 1 MiB");
}

#[test]
fn such_a_body_loses_no_blob_and_joins_no_distinct_attributes() {
    let blob = r#"weights: "0x0400000001000000""#;
    let text = format!(
        "#r = dense_resource<weights> : tensor<1xi32>\n{}\n{{-# dialect_resources: {{builtin: {{{blob}}}}} #-}}",
        holding("!lab.sample<#r>")
    );
    assert_prints(&lab(), &text, blob);

    let text = format!("#d = [distinct[7]<>]\n{}", holding("!lab.sample<#d>"));
    assert_invalid(&lab(), &text, "cannot hold a distinct attribute");
}

#[test]
fn such_bodies_are_compared_without_their_spacing() {
    let cx = lab();
    let sample = |body: &str| Type::parse(&cx, &format!("!lab.sample<{body}>")).unwrap();
    for (left, right) in [
        ("[1,2],a", " [1, 2] ,\r\n a "),
        ("4x?xf32", "4 x ? x f32"),
        ("a ~b", "a~ b"),
    ] {
        assert_eq!(sample(left), sample(right), "{right}");
    }
    for (left, right) in [
        ("1 2", "12"),
        ("a b", "ab"),
        (r#""a b""#, r#""a  b""#),
        ("a~", "a`"),
        ("@1", "@2"),
    ] {
        assert_ne!(sample(left), sample(right), "{right}");
    }
    assert_eq!(
        sample("[1, 2], a").display(&cx).to_string(),
        "!lab.sample<[1,2],a>"
    );
}

#[test]
fn advice_names_the_cure() {
    assert_comment(r#"for "::lab::Origin". If a .td file defines it, including that is enough."#);
    // No .td file can define a template, so its predicate is all that is missing.
    assert_comment(r#"gives a `TypeConstraint` for "isAny($_self)""#);
}
