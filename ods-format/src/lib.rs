//! The compiler of assembly formats. It serves `ods-macros` and `ods-import`, which pin its exact
//! version: its API may change in any release.
//!
//! [`compile`] takes a format and the [`Signature`] of its definition through four stages.
//!
//! | Stage | Result |
//! |---|---|
//! | [`syntax`] | The text as a tree |
//! | `resolve` | The tree bound to the signature, with each element checked where it stands |
//! | `check` | MLIR's rules for the format as a whole |
//! | [`plan`] | What the parser and the printer do, with each choice made |
//!
//! The compiler knows nothing of a constraint but that there is one. Whatever depends on a
//! constraint's own syntax is a [`Condition`], which the caller evaluates: the derives leave that to
//! rustc, and the importer knows the constraints that it writes.

// A new kind of element must not compile until each stage says what it does with it.
#![deny(clippy::wildcard_enum_match_arm)]

mod check;
mod condition;
mod element;
pub mod plan;
mod report;
mod resolve;
pub mod signature;
pub mod suggest;
pub mod syntax;
#[cfg(test)]
mod testing;
mod type_sources;

pub use condition::Condition;
pub use plan::Plan;
pub use report::{Error, Fault};
pub use signature::Signature;
pub use type_sources::{TypeSource, builder_sources};

use report::Report;

/// What [`compile`] makes of a format.
pub struct Compiled {
    /// Absent if the format breaks one of MLIR's rules whatever its constraints are.
    pub plan: Option<Plan>,
    /// Those of MLIR's rules come first, in the order in which `mlir-tblgen` would meet them.
    pub errors: Vec<Error>,
}

/// Tests for the pieces of Rust in a format, which this crate cannot parse itself.
#[derive(Clone, Copy)]
pub struct RustSyntax {
    /// Whether the name of a custom directive is a path.
    pub is_path: fn(&str) -> bool,
    /// Whether a string argument of a custom directive is an expression.
    pub is_expression: fn(&str) -> bool,
}

impl RustSyntax {
    /// For a caller that leaves those pieces to the derives.
    pub const UNCHECKED: Self = Self {
        is_path: |_| true,
        is_expression: |_| true,
    };
}

/// Compiles the format `text` of the definition that `signature` describes.
pub fn compile(text: &str, signature: &Signature, rust: RustSyntax) -> Compiled {
    let mut report = Report::new(text);
    let plan = run_stages(text, signature, rust, &mut report);
    Compiled {
        plan,
        errors: report.into_errors(),
    }
}

fn run_stages(
    text: &str,
    signature: &Signature,
    rust: RustSyntax,
    report: &mut Report<'_>,
) -> Option<Plan> {
    let nodes = syntax::parse(text)
        .map_err(|error| report.error(error.span, error.message, error.help))
        .ok()?;
    let resolved = resolve::resolve(&nodes, signature, rust, report);
    let type_sources = check::check(&resolved, signature, report);
    if report.has_certain_error() || !resolved.is_complete {
        return None;
    }
    plan::plan(resolved, signature, type_sources, report)
}
