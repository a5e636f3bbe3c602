//! The errors of one derive, collected so that one compile shows them all.

use std::fmt::Display;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use crate::help::with_help;

#[derive(Default)]
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    pub(crate) fn at(&mut self, tokens: impl ToTokens, message: impl Display, help: impl Display) {
        self.push(syn::Error::new_spanned(tokens, with_help(message, help)));
    }

    pub(crate) fn push(&mut self, error: syn::Error) {
        self.0.push(error);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The errors so far, as statements of a constant that fails with the first unless `check` has.
    pub(crate) fn take_after(&mut self, check: &Ident) -> TokenStream {
        let refusals = self.0.drain(..).map(|error| {
            let message = error.to_string();
            quote_spanned!(error.span()=> __ods::refuse(true, #message);)
        });
        quote!(let _: __ods::Then<#check, ()>; #(#refusals)*)
    }

    /// The errors so far, as calls of `compile_error!`.
    pub(crate) fn take(&mut self) -> TokenStream {
        self.0
            .drain(..)
            .map(syn::Error::into_compile_error)
            .collect()
    }
}
