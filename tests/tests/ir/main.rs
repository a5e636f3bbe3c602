//! The IR as a user builds, edits, extends and loads dialects for it.

mod affine_operands;
mod analyses;
mod built_locations;
mod control_flow;
mod displaying;
mod dominance;
mod editing;
mod extending;
mod foreign_handles;
mod implied_regions;
mod instances;
mod irdl_export;
mod irdl_loading;
mod large;
mod manual;
mod nested_ops;
mod nesting;
mod predicates;
mod queries;
mod random_edits;
mod replacing;
mod threads;
mod tutorial;
mod typed_edits;
mod undrawn_parameters;
mod valid_types;
mod vocabulary;

use ods_runtime::prelude::*;
use ods_runtime::{ParseOptions, Result};

fn try_parse_in(cx: &Context, text: &str) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(cx, Source::new("in.mlir", text), &options)
}

fn parse(text: &str) -> Ir {
    try_parse_in(&ods_dialects::context(), text).unwrap_or_else(|error| panic!("{error}"))
}

/// The first op of this name.
fn find(ir: &Ir, name: &str) -> OpId {
    ir.walk(ir.root())
        .find(|&op| ir.op(op).name() == name)
        .expect(name)
}
