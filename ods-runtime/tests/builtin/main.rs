//! The builtin types and attributes, through the public API.

mod accessors;
mod aliases;
#[macro_use]
mod constraints;
mod diagnostics;
mod errors;
mod families;
mod files;
mod floats;
mod limits;
mod properties;
mod text;

use ods_runtime::{Attribute, Context, Ir, ParseOptions, PrintOptions, Result, Source};
use proptest::test_runner::{Config, RngSeed};

fn parse(text: impl Into<Vec<u8>>) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(&Context::new(), Source::new("in.mlir", text), &options)
}

fn print(ir: &Ir, configure: impl FnOnce(&mut PrintOptions)) -> String {
    let (mut options, mut text) = (PrintOptions::default(), Vec::new());
    configure(&mut options);
    ir.write_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

fn op_with(attribute: &str) -> String {
    format!("\"x.y\"() {{v = {attribute}}} : () -> ()\n")
}

fn text_of(cx: &Context, attribute: Attribute) -> String {
    format!("{:#}", attribute.display(cx))
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..Config::default()
    }
}
