//! What hand-written syntax and a dialect's hooks can do, with a dialect of its own for each subject.

mod dialect_hooks;
mod directives;
mod hints;
mod identified;
mod interfaces;
mod literals;
mod locations;
mod names;
mod op_syntax;
mod regions;
mod resources;

use ods_runtime::prelude::*;
use ods_runtime::testing::assert_round_trip;
use ods_runtime::{ParseOptions, PrintOptions, Result};

fn try_parse(cx: &Context, text: &str) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(cx, Source::new("in.mlir", text), &options)
}

#[track_caller]
fn parse(cx: &Context, text: &str) -> Ir {
    try_parse(cx, text).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn error(cx: &Context, text: &str) -> String {
    try_parse(cx, text).unwrap_err().message().to_owned()
}

fn with_locations(ir: &Ir) -> String {
    let mut options = PrintOptions::default();
    options.debug_info = true;
    let mut text = Vec::new();
    ir.write_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// What `text` prints as, without the module around it. It must also read back.
#[track_caller]
fn printed(cx: &Context, text: &str) -> String {
    assert_round_trip(cx, text);
    let whole = parse(cx, text).to_string();
    let lines = whole
        .lines()
        .filter(|&line| line != "module {" && line != "}");
    let lines: Vec<_> = lines
        .map(|line| line.strip_prefix("  ").unwrap_or(line))
        .collect();
    lines.join("\n")
}

#[track_caller]
fn assert_stable(cx: &Context, text: &str) {
    assert_eq!(printed(cx, text), text);
}

/// An unknown op that holds `value`, a type or an attribute.
fn holding(value: &str) -> String {
    format!("\"x.op\"() {{v = {value}}} : () -> ()")
}

fn first_op(ir: &Ir) -> OpRef<'_> {
    ir.op(ir.ops(ir.body()).next().unwrap())
}
