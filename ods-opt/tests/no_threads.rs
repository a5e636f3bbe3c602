//! The tool where no thread can start: it has too little address space for a thread's stack.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn run_limited(name: &str, text: &str) -> Output {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    let script = r#"ulimit -v 60000 && exec "$0" --allow-unregistered-dialect "$1""#;
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_ods-opt")]);
    command.arg(path).output().unwrap()
}

#[test]
fn a_flat_file_is_read_verified_and_printed_inline() {
    // The first is 30 kB, and the second is large enough to be shared and streamed.
    for ops in [1_500, 40_000] {
        let text = format!(
            "module {{\n{}}}\n\n",
            "  \"x.y\"() : () -> ()\n".repeat(ops)
        );
        let output = run_limited("flat.mlir", &text);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success() && output.stdout == text.as_bytes());
    }
}

#[test]
fn nesting_too_deep_for_the_stack_is_a_located_error() {
    let nest = |open: &str, core: &str, close: &str| {
        [&open.repeat(300), core, &close.repeat(300)].concat()
    };
    let with_value = |value: String| format!("\"x.y\"() {{v = {value}}} : () -> ()");
    let map = |expr: String| with_value(format!("affine_map<(d0, d1) -> ({expr})>"));
    let aliases: String = (1..300)
        .map(|level| format!("#a{level} = [#a{}] ", level - 1))
        .collect();
    for text in [
        nest("module {", "", "}"),
        with_value(nest("[", "", "]")),
        with_value(nest("tuple<", "i1", ">")),
        map(nest("(", "d0", ")")),
        map(nest("", "d0", " floordiv 2 + d1")),
        format!("#a0 = [] {aliases}{}", with_value("#a299".into())),
    ] {
        let output = run_limited("deep.mlir", &text);
        let errors = String::from_utf8_lossy(&output.stderr);
        let first = errors.lines().next().unwrap_or_default();
        assert_eq!(output.status.code(), Some(1), "{errors}");
        assert!(first.contains("deep.mlir:1:"), "{errors}");
        assert!(
            first.ends_with("levels that holds where no thread can start"),
            "{errors}"
        );
    }
}
