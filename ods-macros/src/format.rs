//! Hands a format to the format compiler, and its errors to rustc.

use ods_format::{Condition, Fault, Plan, RustSyntax, Signature};
use syn::LitStr;

use crate::errors::Errors;

/// The variable that holds the `&Context` wherever a string argument of a directive is evaluated.
pub(crate) const CONTEXT: &str = "__ods_cx";

const RUST: RustSyntax = RustSyntax {
    is_path: |name| syn::parse_str::<syn::Path>(name).is_ok(),
    is_expression: |text| syn::parse_str::<syn::Expr>(&substitute_context(text)).is_ok(),
};

pub(crate) struct Format {
    pub(crate) literal: LitStr,
    /// Absent after an error.
    pub(crate) plan: Option<Plan>,
    /// The warnings, and the errors that depend on the constants of constraints, which only rustc can evaluate.
    pub(crate) deferred: Vec<ods_format::Error>,
}

pub(crate) fn compile(literal: &LitStr, signature: &Signature, errors: &mut Errors) -> Format {
    let compiled = ods_format::compile(&literal.value(), signature, RUST);
    let mut deferred = Vec::new();
    for error in compiled.errors {
        // MLIR's own errors keep its order, so a certain one waits behind any that is deferred.
        let must_wait = error.fault.is_shared_with_mlir() && !deferred.is_empty();
        if error.condition == Condition::ALWAYS && !must_wait && error.fault != Fault::Warning {
            errors.push(syn::Error::new(literal.span(), error.message));
        } else {
            deferred.push(error);
        }
    }
    Format {
        literal: literal.clone(),
        plan: compiled.plan,
        deferred,
    }
}

/// A string argument of a directive, with MLIR's placeholders for the context replaced by [`CONTEXT`].
pub(crate) fn substitute_context(expression: &str) -> String {
    // Placeholders inside a string literal of the expression stay text.
    let mut in_string = false;
    let mut substituted = String::new();
    for piece in expression.split_inclusive('"') {
        if in_string {
            substituted += piece;
        } else {
            substituted += &piece
                .replace("$_builder", CONTEXT)
                .replace("$_ctxt", CONTEXT);
        }
        let before_quote = piece.trim_end_matches('"').chars().rev();
        let is_escaped = before_quote.take_while(|&c| c == '\\').count() % 2 == 1;
        let is_character = !in_string && piece.ends_with("'\"");
        in_string ^= !is_escaped && !is_character;
    }
    substituted
}
