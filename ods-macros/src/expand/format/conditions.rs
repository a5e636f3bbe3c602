//! Terms and conditions as constant expressions.

use ods_format::plan::{Form, Term};
use ods_format::{Condition, Fault};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::Scope;
use crate::expand::lints::warning;

impl Scope<'_> {
    /// The `Tokens` that start `term`.
    pub(in crate::expand) fn tokens(self, term: &Term) -> TokenStream {
        let slots = &self.declaration.slots;
        match term {
            Term::Literal(text) => quote!(__ods::Tokens::literals(&[#text])),
            Term::Value => quote!(__ods::Tokens::VALUE),
            Term::Block => quote!(__ods::Tokens::BLOCK),
            Term::Type => quote!(__ods::Tokens::TYPE),
            Term::TypeOf(var) => self.type_item(*var, &quote!(FIRST)),
            Term::Symbol => quote!(__ods::Tokens::SYMBOL),
            Term::Slot(slot) => {
                let syntax = slots[*slot].syntax();
                quote_spanned!(slots[*slot].span=> __ods::Variable::<#syntax>::FIRST)
            }
            Term::Prefix(slot) => {
                let first = slots[*slot].syntax_item(quote!(FIRST));
                quote!(const { __ods::Tokens::full_form(&#first) })
            }
            Term::Qualified(slot) => slots[*slot].variable_item(Form::Qualified, quote!(FIRST)),
            Term::Custom(name) => {
                let directive = self.described(name);
                quote!(<#directive>::STARTS_WITH)
            }
            Term::End | Term::Any => quote!(__ods::Tokens::NONE),
        }
    }

    /// The type that has what the directive `name` says about itself, or else the defaults.
    pub(super) fn described(self, name: &str) -> TokenStream {
        let directive = self.rust_code(name);
        quote!(__ods::Described<#directive, { __ods::Probe::<#directive>::IS_DIRECTIVE }>)
    }

    /// The runtime's `Term`.
    pub(super) fn term(self, term: &Term) -> TokenStream {
        match term {
            Term::Literal(text) => quote!(__ods::Term::Literal(#text)),
            Term::Value => quote!(__ods::Term::VALUE),
            Term::Block => quote!(__ods::Term::BLOCK),
            Term::End => quote!(__ods::Term::End),
            Term::Any => quote!(__ods::Term::Any),
            Term::Symbol
            | Term::Prefix(_)
            | Term::Type
            | Term::TypeOf(_)
            | Term::Slot(_)
            | Term::Qualified(_)
            | Term::Custom(_) => {
                let tokens = self.tokens(term);
                quote!(__ods::Term::Set(&#tokens))
            }
        }
    }

    pub(super) fn condition(self, condition: &Condition) -> TokenStream {
        let slots = &self.declaration.slots;
        let call = |function: TokenStream, terms: &[&Term]| {
            let terms = terms.iter().map(|term| self.term(term));
            quote!(__ods::Term::#function(#(#terms),*))
        };
        let join = |left, operator: TokenStream, right| {
            let left = self.condition(left);
            let right = self.condition(right);
            quote!((#left #operator #right))
        };
        match condition {
            Condition::Known(value) => quote!(#value),
            Condition::Not(inner) => {
                let inner = self.condition(inner);
                quote!((!#inner))
            }
            Condition::And(left, right) => join(left, quote!(&&), right),
            Condition::Or(left, right) => join(left, quote!(||), right),
            Condition::Buildable(var) => self.type_item(*var, &quote!(BUILDABLE)),
            Condition::HasValueType(slot) => slots[*slot].syntax_item(quote!(HAS_VALUE_TYPE)),
            Condition::AnyKind(slot) => slots[*slot].syntax_item(quote!(ANY_KIND)),
            Condition::Overlap(left, right) => call(quote!(overlap), &[left, right]),
            Condition::AnyOverlap(left, right) => {
                let left = left.iter().map(|term| self.term(term));
                let right = right.iter().map(|term| self.term(term));
                quote!(__ods::Term::any_overlap(&[#(#left),*], &[#(#right),*]))
            }
            Condition::Merge(left, right) => call(quote!(merge), &[left, right]),
            Condition::Continues(left, right) => call(quote!(continues), &[left, right]),
            Condition::Single(term) => call(quote!(is_single), &[term]),
            Condition::MayBeEmpty(term) => call(quote!(may_be_empty), &[term]),
        }
    }

    /// The errors that wait for rustc, as assertions that `cargo check` evaluates.
    pub(in crate::expand) fn assertions(self) -> TokenStream {
        let assertions = self.format.deferred.iter().map(|error| {
            let condition = self.condition(&error.condition);
            let message = &error.message;
            if error.fault == Fault::Warning {
                return warning(
                    "ambiguous_format",
                    &condition,
                    message,
                    self.format.literal.span(),
                );
            }
            let panic = quote_spanned!(self.format.literal.span()=> ::core::panic!("{}", #message));
            quote! {
                const _: () = if #condition { #panic };
            }
        });
        let has_directive = self.format.literal.value().contains("custom");
        let defaults = has_directive.then(|| {
            quote!(
                use __ods::Undeclared as _;
            )
        });
        quote! {
            #defaults
            #(#assertions)*
        }
    }
}
