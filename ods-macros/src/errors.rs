//! The errors of one derive, collected so that one compile shows them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

use crate::format::Condition;

#[derive(Default)]
pub(crate) struct Errors {
    certain: Vec<syn::Error>,
    deferred: Vec<Deferred>,
}

/// An error that depends on a constraint's constants, which only rustc can evaluate.
pub(crate) struct Deferred {
    pub(crate) condition: Condition,
    pub(crate) span: Span,
    pub(crate) message: String,
}

impl Errors {
    pub(crate) fn at(&mut self, tokens: impl ToTokens, message: impl Display, help: impl Display) {
        self.push(syn::Error::new_spanned(
            tokens,
            format!("{message}\n  = help: {help}"),
        ));
    }

    pub(crate) fn push(&mut self, error: syn::Error) {
        self.certain.push(error);
    }

    /// Reports `message` if `condition` holds. If `in_order`, never ahead of an earlier call's.
    pub(crate) fn when(
        &mut self,
        condition: Condition,
        in_order: bool,
        span: Span,
        message: String,
    ) {
        if condition == Condition::ALWAYS && (self.deferred.is_empty() || !in_order) {
            self.push(syn::Error::new(span, message));
        } else if condition != Condition::NEVER {
            self.deferred.push(Deferred {
                condition,
                span,
                message,
            });
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.certain.len()
    }

    pub(crate) fn deferred(&self) -> &[Deferred] {
        &self.deferred
    }

    pub(crate) fn into_compile_errors(self) -> TokenStream {
        self.certain
            .into_iter()
            .map(syn::Error::into_compile_error)
            .collect()
    }
}

/// The candidate that `word` is most likely a slip for.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let plain = |text: &str| text.to_lowercase().replace(['_', '-'], "");
    let word = plain(word);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, &plain(candidate)), candidate))
        .filter(|&(distance, _)| distance <= word.len().div_ceil(3) && distance < word.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// `` `a`, `b` ``
pub(crate) fn quoted_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let quoted: Vec<String> = items.into_iter().map(|item| format!("`{item}`")).collect();
    quoted.join(", ")
}
