//! How a diagnostic is laid out.

use ods_runtime::{Diagnostic, Source};

use crate::{op_with, parse};

#[test]
fn the_caret_follows_tabs_and_a_note_follows_the_error() {
    let error = parse("\r\n\t#a = 1 : f32\r\n").unwrap_err();
    let expected =
        "in.mlir:2:7: error: unexpected decimal integer literal for a floating point value
        #a = 1 : f32
             ^
in.mlir:2:7: note: add a trailing dot to make the literal a float";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_long_line_is_clipped_around_the_caret() {
    let padding = "1, ".repeat(10_000);
    let text = parse(op_with(&format!("[{padding}?, {padding}]")))
        .err()
        .unwrap()
        .to_string();
    let [_, quote, caret] = text.lines().collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert!(quote.len() < 500 && quote.starts_with("...") && quote.ends_with("..."));
    assert!(quote[caret.len() - 1..].starts_with(" ?"));
}

#[test]
fn an_error_without_a_place_says_so() {
    let errors = Diagnostic::new("first").followed_by(Diagnostic::new("second"));
    assert_eq!(
        errors.to_string(),
        "<unknown>:0: error: first\n<unknown>:0: error: second"
    );
}

#[test]
fn the_parts_of_a_file_keep_its_lines_and_columns() {
    let parts = Source::new("in.mlir", "a\nb -- c\nd").split("--");
    assert_eq!(
        parts.iter().map(Source::bytes).collect::<Vec<_>>(),
        [b"a\nb ", b" c\nd"]
    );
    assert_eq!(
        parts[1].error_at(2, 6, "here").to_string(),
        "in.mlir:2:6: error: here\n c\n ^"
    );
    assert_eq!(
        parts[1].error_at(3, 1, "here").to_string(),
        "in.mlir:3:1: error: here\nd\n^"
    );
}

#[test]
fn a_call_site_lists_its_callers() {
    let location = r#"callsite("a":1:2 at "n"(callsite("b":3:4 at "c":5:6)))"#;
    let text = parse(format!("\"builtin.module\"() : () -> () loc({location})"))
        .err()
        .unwrap()
        .to_string();
    assert!(text.starts_with("a:1:2: error: "), "{text}");
    assert!(
        text.contains("\nb:3:4: note: called from\nc:5:6: note: called from\n"),
        "{text}"
    );
}

#[test]
fn a_location_without_a_file_is_spelled_out() {
    for (location, start) in [
        (
            r#""n""#,
            r#"<unknown>:0: error: loc("n"): 'builtin.module' op"#,
        ),
        ("unknown", "<unknown>:0: error: 'builtin.module' op"),
        (
            r#"callsite("n" at "f":1:2)"#,
            "f:1:2: error: 'builtin.module' op",
        ),
    ] {
        let error = parse(format!("\"builtin.module\"() : () -> () loc({location})")).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
    }
}
