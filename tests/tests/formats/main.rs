//! The derives and the format language, used as a dialect's author uses them.

mod builders;
mod enums;
mod hygiene;
mod inference;
mod no_mistakes;
mod parameters;
mod records;
mod references;
mod round_trips;
mod strings;
mod successors;

use ods_runtime::ParseOptions;
use ods_runtime::prelude::*;

fn parse<D: DialectDef>(text: &str) -> Result<Ir, Diagnostic> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(
        &Context::new().with::<D>(),
        Source::new("test", text),
        &options,
    )
}

/// The ops of `text` as they are printed, without the module around them and its indentation.
fn printed<D: DialectDef>(text: &str) -> String {
    let module = parse::<D>(text)
        .unwrap_or_else(|error| panic!("{error}"))
        .to_string();
    let lines: Vec<&str> = module
        .lines()
        .filter_map(|line| line.strip_prefix("  "))
        .collect();
    lines.join("\n")
}

#[track_caller]
fn assert_unchanged<D: DialectDef>(text: &str) {
    assert_eq!(printed::<D>(text), text);
}

/// The line, the column and the message of the error in `text`.
fn error<D: DialectDef>(text: &str) -> (u32, u32, String) {
    let error = parse::<D>(text).expect_err("the text is invalid");
    let (_, line, column) = error.location().expect("the error has a location");
    (line, column, error.message().to_owned())
}

/// The first `O` in `ir`.
fn find<O: OpDef>(ir: &Ir) -> Typed<O> {
    ir.walk(ir.root())
        .find_map(|op| ir.cast(op))
        .expect("the op is there")
}

#[test]
fn mistakes_are_compile_errors() {
    trybuild::TestCases::new().compile_fail("ui/*/*.rs");
}
