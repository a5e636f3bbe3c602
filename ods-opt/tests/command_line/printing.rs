//! The flags that change how IR and diagnostics look.

use crate::{OP, errors, opt, output};

const NAMED: &str = r#"
func.func @f(%a: i32 loc("count"), %b: i32) {
  %c = arith.constant 1 : i32 loc(fused["in.c":1:1, "count"])
  %d:2 = "x.y"() : () -> (i1, i1) loc("2 pair")
  return
}
func.func @g(%a: i32 loc("arg1"), %b: i32) {
  %c = arith.addi %a, %b : i32
  return
}"#;

#[track_caller]
fn assert_has(text: &str, lines: &[&str]) {
    for line in lines {
        assert!(text.contains(line), "{line} is not in:\n{text}");
    }
}

#[test]
fn values_take_the_names_of_their_locations() {
    let text = output(&["--mlir-use-nameloc-as-prefix"], NAMED);
    let lines = [
        "@f(%count: i32, %arg1: i32)",
        "%count_0 = arith",
        "%_2_pair:2 = ",
        "@g(%arg1: i32, %arg1_0: i32)",
    ];
    assert_has(&text, &lines);
}

#[test]
fn odd_locations_give_the_names_that_mlir_does() {
    for (location, name) in [
        (r#""é""#, "%_C3A9 ="),
        (r#""\FF1""#, "%_FF1 ="),
        (r#"" a""#, "%_a ="),
        (r#"""("inner")"#, "%0 ="),
        (r#"fused<loc("why")>["in.c":1:1]"#, "%why ="),
        (r#"fused<loc("why")>["where"]"#, "%where ="),
        (r#"fused<[loc("why")]>["in.c":1:1]"#, "%0 ="),
    ] {
        let input = format!(r#"%v = "x.y"() : () -> i1 loc({location})"#);
        assert_has(&output(&["--mlir-use-nameloc-as-prefix"], &input), &[name]);
    }
}

#[test]
fn a_name_of_the_top_level_op_is_not_given_again_inside_it() {
    let input = r#"%v = "x.y"() ({ %w = "x.z"() : () -> i1 loc("k") }) : () -> i1 loc("k")"#;
    let flags = ["--mlir-use-nameloc-as-prefix", "--no-implicit-module"];
    assert_has(&output(&flags, input), &["%k = \"x.y", "%k_0 = \"x.z"]);
}

#[test]
fn a_note_quotes_its_line_again_after_a_call_stack() {
    let input = r#""func.return"() : () -> () loc(callsite("<stdin>":1:2 at "<stdin>":1:5))"#;
    let end = format!("() -> ()\n{input}\n ^\n");
    let reported = opt(&[], input).2;
    assert!(reported.ends_with(&end), "{reported}");
}

#[test]
fn numbers_are_unique_on_request() {
    let text = output(&["--mlir-print-unique-ssa-ids"], NAMED);
    assert_has(
        &text,
        &[
            "@f(%arg2: i32, %arg3: i32)",
            "%c1_i32 = ",
            "%1:2 = ",
            "%0 = arith.addi",
        ],
    );
}

#[test]
fn regions_are_skipped() {
    assert_eq!(
        output(&["--mlir-print-skip-regions"], NAMED),
        "module {...}\n\n"
    );
}

#[test]
fn long_resources_are_left_out() {
    let input = r#"{-# external_resources: { tool: { flag: true, text: "abc" } } #-}"#;
    let with_limit = |limit| output(&["--mlir-elide-resource-strings-if-larger", limit], input);
    assert_has(&with_limit("5"), &["flag: true,\n      text: \"abc\"\n"]);
    assert_has(&with_limit("4"), &["tool: {\n      flag: true\n    }"]);
    assert_eq!(with_limit("3"), "module {\n}\n\n{-#\n\n#-}\n\n");
}

#[test]
fn an_error_may_be_coloured_or_lack_the_op() {
    let invalid = "\"func.return\"() : () -> ()";
    let reported = |flag| opt(&[flag], invalid).2;
    assert_has(
        &reported("--color=false"),
        &["1:1: note: see current operation"],
    );
    assert!(!reported("--mlir-print-op-on-diagnostic=false").contains("note"));
    let start = "\x1b[1m<stdin>:1:1: \x1b[0m\x1b[0;1;31merror: \x1b[0m\x1b[1m'func.return' op";
    assert_has(&reported("--color"), &[start, "\x1b[0;1;32m^\n\x1b[0m"]);
    assert!(reported("--color").ends_with("() -> ()\n\x1b[0m"));

    let unchecked = output(&["--mlir-very-unsafe-disable-verifier-on-parsing"], invalid);
    assert_has(&unchecked, &["\"builtin.module\"() ({", invalid]);
}

#[test]
fn every_expected_error_is_seen() {
    let function = |index| {
        format!(
            "func.func @f{index}() -> i1 {{ return }} // expected-error {{{{has 0 operands}}}}\n"
        )
    };
    let operand =
        |index| format!("\"x.y\"(%v{index}) : (i1) -> () // expected-error {{{{undeclared}}}}\n");
    for input in [
        (0..30).map(function).collect::<String>(),
        (0..30).map(operand).collect(),
    ] {
        assert_eq!(output(&["--verify-diagnostics"], &(input.clone() + OP)), "");
        assert_eq!(errors(&[], &input).len(), 20);
    }
}
