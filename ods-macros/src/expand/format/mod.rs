//! Writes a format's plan out as code, for ops, types and attributes alike. It decides nothing.
//!
//! In that code, `__ods_p` is the runtime's parser or printer for formats, and `__ods_f` has the
//! values that are being printed.

// A new kind of piece must not compile until the parser and the printer say what they do with it.
#![deny(clippy::wildcard_enum_match_arm)]

mod conditions;
mod custom;
mod hazards;
mod parser;
mod printer;

use ods_format::plan::Omitted;
use ods_format::signature::Var;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

pub(super) use hazards::is_faithful;
pub(super) use parser::{body_parser, op_parser};
pub(super) use printer::{body_printer, op_printer};

use super::checks::checked;
use super::{part, parts};
use crate::format::Format;
use crate::model::Declaration;

/// What the pieces, terms and conditions of a format refer to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    declaration: &'a Declaration,
    format: &'a Format,
}

impl<'a> Scope<'a> {
    pub(super) fn new(declaration: &'a Declaration, format: &'a Format) -> Self {
        Self {
            declaration,
            format,
        }
    }

    /// A constant or function of the `TypeConstraint` of `var`.
    fn type_item(self, var: Var, item: &TokenStream) -> TokenStream {
        let constraint = self.declaration.type_constraint(var);
        quote!(<#constraint as __ods::TypeConstraint>::#item)
    }

    /// Whether one of `vars` is present in `__ods_f`.
    fn any_present(self, vars: &[Var]) -> TokenStream {
        let is_op = self.declaration.signature.is_op();
        let key = |var: &Var| match var.slot() {
            Some(parameter) if !is_op => parameter.to_token_stream(),
            Some(_) | None => part(*var),
        };
        match &vars.iter().map(key).collect::<Vec<_>>()[..] {
            [] => quote!(false),
            [only] => quote!(__ods_f.has(#only)),
            keys => quote!((#(__ods_f.has(#keys))||*)),
        }
    }
}

impl Declaration {
    /// The `TypeConstraint` of an operand or a result.
    pub(super) fn type_constraint(&self, var: Var) -> TokenStream {
        self.constraint(var)
            .unwrap_or_else(|| quote!(__ods::AnyType))
    }

    /// The constraint that is written on an operand, a result or a region.
    pub(super) fn constraint(&self, var: Var) -> Option<TokenStream> {
        let part = self.parts.get(&var)?;
        Some(checked(part.check.as_ref(), part.constraint.as_ref()?))
    }
}

fn omitted(omitted: &Omitted) -> TokenStream {
    match omitted {
        Omitted::These(vars) => {
            let parts = parts(vars);
            quote!(__ods::Omitted::These(#parts))
        }
        Omitted::AllDeclared => quote!(__ods::Omitted::AllDeclared),
    }
}
