use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ods_runtime::PrintOptions;
use ods_runtime::prelude::*;

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/it/fixtures")
        .join(name)
}

pub(crate) fn scratch(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("ods-import")
        .join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// The tool, with nothing on its PATH.
pub(crate) fn tool(input: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ods-import"));
    command.arg(input).env("PATH", "");
    command
}

/// The source and the summary, or the error.
#[track_caller]
pub(crate) fn run(command: &mut Command) -> Result<(String, String), String> {
    let output = command.output().unwrap();
    let [source, messages] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    match output.status.code() {
        Some(0) => Ok((source, messages)),
        Some(1) if source.is_empty() => Err(messages),
        _ => panic!("{}: {messages}", output.status),
    }
}

#[track_caller]
pub(crate) fn assert_refused(command: &mut Command, words: &str) {
    let error = run(command).unwrap_err();
    assert!(
        error.starts_with("error: ") && error.contains(words),
        "{error}"
    );
}

/// `text` printed on one line, or else the error.
pub(crate) fn reprint(cx: &Context, text: &str, options: &PrintOptions) -> Result<String, String> {
    let ir = Ir::parse(cx, Source::new("in.mlir", text)).map_err(|error| error.to_string())?;
    let mut printed = Vec::new();
    ir.write_to(&mut printed, options).unwrap();
    let printed = String::from_utf8(printed).unwrap();
    Ok(Vec::from_iter(printed.split_whitespace()).join(" "))
}

#[track_caller]
pub(crate) fn assert_prints(cx: &Context, text: &str, expected: &str) {
    let mut options = PrintOptions::default();
    options.generic = expected.starts_with('"');
    let printed = reprint(cx, text, &options).unwrap_or_else(|error| panic!("{error}"));
    assert!(printed.contains(expected), "{printed}");
}

#[track_caller]
pub(crate) fn assert_invalid(cx: &Context, text: &str, words: &str) {
    let error = reprint(cx, text, &PrintOptions::default()).unwrap_err();
    let message = error.lines().next().unwrap_or_default();
    assert!(message.contains(words), "{error}");
}
