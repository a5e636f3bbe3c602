//! Terms, choices and conditions as constant expressions.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::LitStr;

use super::custom;
use crate::errors::Errors;
use crate::format::{Choice, Condition, Term};
use crate::model::{Members, Var};

/// What terms and conditions refer to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) members: &'a Members,
    pub(super) format: &'a LitStr,
}

impl Scope<'_> {
    /// A constant or function of the `TypeConstraint` of `var`.
    pub(super) fn type_item(self, var: Var, item: &TokenStream) -> TokenStream {
        match self
            .members
            .part(var)
            .and_then(|part| part.constraint.as_ref())
        {
            Some(constraint) => quote!(<#constraint as __ods::TypeConstraint>::#item),
            None => quote!(<__ods::AnyType as __ods::TypeConstraint>::#item),
        }
    }

    /// The `Tokens` that start `term`.
    pub(super) fn tokens(self, term: &Term) -> TokenStream {
        match term {
            Term::Literal(text) => quote!(__ods::Tokens::literals(&[#text])),
            Term::Value => quote!(__ods::Tokens::VALUE),
            Term::Block => quote!(__ods::Tokens::BLOCK),
            Term::Type => quote!(__ods::Tokens::TYPE),
            Term::Qualified(slot) => self.members.slots[*slot].variable_item(true, quote!(FIRST)),
            Term::TypeOf(var) => self.type_item(*var, &quote!(FIRST)),
            Term::Slot(slot) => self.members.slots[*slot].syntax_item(quote!(FIRST)),
            Term::Custom(name) => {
                // The directive's own constant if it has one, or else that of `Undeclared`.
                let name = custom::path(name, self.format);
                quote!(<#name>::STARTS_WITH)
            }
            Term::End | Term::Any => quote!(__ods::Tokens::NONE),
        }
    }

    fn term(self, term: &Term) -> TokenStream {
        match term {
            Term::Literal(text) => quote!(__ods::Term::Literal(#text)),
            Term::Value => quote!(__ods::Term::VALUE),
            Term::Block => quote!(__ods::Term::BLOCK),
            Term::End => quote!(__ods::Term::End),
            Term::Any => quote!(__ods::Term::Any),
            _ => {
                let tokens = self.tokens(term);
                quote!(__ods::Term::Set(&#tokens))
            }
        }
    }

    fn paths(self, paths: &[[Term; 2]]) -> TokenStream {
        let paths = paths.iter().map(|[first, second]| {
            let (first, second) = (self.term(first), self.term(second));
            quote!([#first, #second])
        });
        quote!(&[#(#paths),*])
    }

    /// Whether the parser `__ods_p` answers yes.
    pub(super) fn choice(self, choice: &Choice) -> TokenStream {
        if let ([[Term::Literal(text), _]], []) = (&choice.take[..], &choice.skip[..]) {
            return quote!(__ods_p.at(#text));
        }
        let (take, skip) = (self.paths(&choice.take), self.paths(&choice.skip));
        match choice.witness {
            Some(operand) if !choice.skip.is_empty() => {
                quote!(__ods_p.chooses_knowing(__ods_p.has(#operand), #take, #skip))
            }
            _ => quote!(__ods_p.chooses(#take, #skip)),
        }
    }

    pub(super) fn condition(self, condition: &Condition) -> TokenStream {
        let (nested, term) = (
            |inner: &Condition| self.condition(inner),
            |term| self.term(term),
        );
        let binary = |left, operator, right| quote!((#left #operator #right));
        let call = |function, left, right| quote!(__ods::Term::#function(#left, #right));
        match condition {
            Condition::Known(value) => quote!(#value),
            Condition::Not(inner) => binary(TokenStream::new(), quote!(!), nested(inner)),
            Condition::And(left, right) => binary(nested(left), quote!(&&), nested(right)),
            Condition::Or(left, right) => binary(nested(left), quote!(||), nested(right)),
            Condition::Buildable(var) => self.type_item(*var, &quote!(BUILDABLE)),
            Condition::HasValueType(slot) => {
                self.members.slots[*slot].syntax_item(quote!(HAS_VALUE_TYPE))
            }
            Condition::AnyKind(slot) => self.members.slots[*slot].syntax_item(quote!(ANY_KIND)),
            Condition::Overlap(left, right) => call(quote!(overlap), term(left), term(right)),
            Condition::Merge(left, right) => call(quote!(merge), term(left), term(right)),
            Condition::Continues(left, right) => call(quote!(continues), term(left), term(right)),
            Condition::Single(subject) => {
                call(quote!(is_single), term(subject), TokenStream::new())
            }
            Condition::MayBeEmpty(subject) => {
                call(quote!(may_be_empty), term(subject), TokenStream::new())
            }
        }
    }
}

/// The errors that wait for rustc, as assertions that `cargo check` evaluates.
pub(super) fn assertions(
    members: &Members,
    format: Option<&LitStr>,
    errors: &Errors,
) -> TokenStream {
    let Some(format) = format else {
        return TokenStream::new();
    };
    let scope = Scope { members, format };
    let assertions = errors.deferred().iter().map(|error| {
        let (condition, message) = (scope.condition(&error.condition), &error.message);
        let panic = quote_spanned!(error.span=> ::core::panic!("{}", #message));
        quote!(const _: () = if #condition { #panic };)
    });
    quote!(use __ods::Undeclared as _; #(#assertions)*)
}
