//! The tool as a process.

mod output_file;
mod printing;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

const OP: &str = "\"x.y\"() : () -> ()\n";
const PRINTED: &str = "module {\n  \"x.y\"() : () -> ()\n}\n\n";

fn spawn(flags: &[&str], input: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_ods-opt"))
        .arg("-allow-unregistered-dialect")
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The write fails when the tool has no use for its input.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    child
}

/// The exit status, standard output and standard error.
fn opt(flags: &[&str], input: &str) -> (i32, String, String) {
    let done = spawn(flags, input).wait_with_output().unwrap();
    (
        done.status.code().unwrap(),
        String::from_utf8(done.stdout).unwrap(),
        String::from_utf8(done.stderr).unwrap(),
    )
}

#[track_caller]
fn output(flags: &[&str], input: &str) -> String {
    let (status, output, errors) = opt(flags, input);
    assert_eq!((status, &*errors), (0, ""));
    output
}

/// The lines of standard error that are not quoted source.
#[track_caller]
fn errors(flags: &[&str], input: &str) -> Vec<String> {
    let (status, _, errors) = opt(flags, input);
    assert_eq!(status, 1);
    errors
        .lines()
        .filter(|line| line.contains("error: "))
        .map(str::to_owned)
        .collect()
}

#[test]
fn flags_take_one_dash_or_two_and_a_value() {
    let generic = output(&["--mlir-print-op-generic"], OP);
    assert!(generic.starts_with("\"builtin.module\"() ({\n"));
    assert_eq!(output(&["-mlir-print-op-generic=1", "-"], OP), generic);
    assert_eq!(
        output(&["-mlir-print-op-generic=false", "--o=-"], OP),
        PRINTED
    );
}

#[test]
fn the_module_and_aliases_are_optional() {
    let flags = [
        "-no-implicit-module",
        "-mlir-print-local-scope",
        "-mlir-print-debuginfo",
    ];
    assert_eq!(
        output(&flags, OP),
        "\"x.y\"() : () -> () loc(\"<stdin>\":1:1)\n"
    );
}

#[test]
fn dense_data_is_elided_or_in_hex() {
    let input =
        "\"x.y\"() {a = dense<[1, 2, 3]> : tensor<3xi8>, b = dense<7> : tensor<3xi8>} : () -> ()";
    assert!(
        output(&["-mlir-elide-elementsattrs-if-larger=2"], input)
            .contains("dense_resource<__elided__> : tensor<3xi8>, b = dense<7>")
    );
    let hex = "-mlir-print-elementsattrs-with-hex-if-larger";
    assert!(
        output(&[hex, "2"], input).contains("dense<\"0x010203\"> : tensor<3xi8>, b = dense<7>")
    );
    assert!(output(&[hex, "-1"], input).contains("dense<[1, 2, 3]>"));
}

#[test]
fn dialects_are_listed() {
    let text = output(&["--show-dialects"], "");
    let names: Vec<_> = text
        .strip_prefix("Available Dialects: ")
        .unwrap()
        .trim_end()
        .split(',')
        .collect();
    assert!(names.is_sorted() && names.contains(&"builtin"));
}

#[test]
fn a_pass_or_a_missing_file_gets_one_line() {
    for (argument, cause) in [
        ("-canonicalize", "runs no passes"),
        ("no/such.mlir", "cannot open input file 'no/such.mlir'"),
    ] {
        let (status, _, errors) = opt(&[argument], OP);
        assert!(
            status == 1 && errors.lines().count() == 1 && errors.contains(cause),
            "{errors}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&[], &OP.repeat(20_000));
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[test]
fn each_part_of_a_split_file_stands_alone() {
    let (status, output, errors) = opt(
        &["-split-input-file"],
        &format!("{OP}// -----\n#a = [#b]\n// ----\n// -----\n{OP}"),
    );
    assert_eq!(
        (status, output),
        (1, format!("{PRINTED}// -----\n// -----\n{PRINTED}"))
    );
    assert!(
        errors.starts_with(
            "<stdin>:4:7: warning: near miss with file split marker\n<stdin>:3:9: error: undefined"
        ),
        "{errors}"
    );
}

#[test]
fn expected_diagnostics_pass() {
    let input = r#"#a = #b // expected-error {{undefined symbol}}
// -----
// expected-error @below {{unexpected decimal}}
// expected-note-re @below {{add a {{[a-z]+}} dot}}
#a = 1 : f32
// -----
// expected-note @+1 {{previously defined here}}
%a = "x.y"() : () -> i1
%a = "x.y"() : () -> i1
// expected-error@above {{redefinition}}
// -----
// expected-error @unknown {{should have no arguments}}
"builtin.module"() ({ ^a(%a: i1): }) : () -> () loc(unknown)
"#;
    for input in [input, &input.replace('\n', "\r\n")] {
        assert_eq!(
            output(&["-split-input-file", "-verify-diagnostics"], input),
            "// -----\n".repeat(3)
        );
    }
}

#[test]
fn missing_and_unexpected_diagnostics_fail() {
    let input = "// expected-remark @+1 {{never}}\n#a = #b\n// -----\n#a = [#c] // expected-warning {{undefined}}\n// expected-error-re {{a {{(}}}}\n";
    let found = errors(&["-split-input-file", "-verify-diagnostics"], input);
    assert!(found[0].starts_with("<stdin>:5:4: error: invalid regex"));
    assert_eq!(
        found[1..],
        [
            "<stdin>:2:8: error: unexpected error: undefined symbol alias id 'b'",
            "<stdin>:4:14: error: 'error' diagnostic emitted when expecting a 'warning'",
            "<stdin>:1:4: error: expected remark \"never\" was not produced",
            "<stdin>:4:14: error: expected warning \"undefined\" was not produced",
        ]
    );
    assert_eq!(
        output(&["-verify-diagnostics=only-expected"], "#a = #b"),
        ""
    );
}

#[test]
fn a_round_trip_that_changes_the_ir_is_reported() {
    assert_eq!(output(&["-verify-roundtrip"], OP), PRINTED);
    // Each node is simplified once, so this map prints as a sum that simplifies further.
    let unstable = "\"x.y\"() {a = affine_map<(a) -> (a + (a + 1))>} : () -> ()";
    assert_eq!(
        errors(&["-verify-roundtrip"], unstable),
        ["<unknown>:0: error: the custom form reads back as different IR"]
    );
}

#[test]
fn an_irdl_file_replaces_a_dialect_that_is_off_by_default() {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("complex.irdl");
    fs::write(&path, "irdl.dialect @complex { irdl.operation @abs }").unwrap();
    let flag = format!("--irdl-file={}", path.display());
    let op = "\"complex.abs\"() : () -> ()";
    assert_eq!(errors(&[], op).len(), 1);
    assert!(output(&[&flag], op).contains(op));
}
