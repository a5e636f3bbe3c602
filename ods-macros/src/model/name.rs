//! The key `name`.

use ods_format::syntax::is_keyword;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{DeriveInput, Expr, Lit, LitStr};

use crate::errors::Errors;
use crate::help::source::may_declare;
use crate::help::tokens::{flat, is_punct, items, text};

pub(crate) struct Name {
    pub(crate) value: Expr,
    /// Absent if only rustc can evaluate it, as for a constant.
    pub(crate) text: Option<String>,
}

/// Reads the required key. `example` shows its form, with or without a dialect.
pub(super) fn read(
    item: &DeriveInput,
    name: Option<Expr>,
    example: &str,
    errors: &mut Errors,
) -> Option<Name> {
    let Some(value) = name else {
        // A faulty key may have been meant as this one.
        if errors.is_empty() {
            let help = format!("write `#[ods(name = \"{example}\")]`");
            errors.at(&item.ident, "missing key `name`", help);
        }
        return None;
    };
    if let Expr::Lit(literal) = &value {
        let fits = |text: &str| {
            is_keyword(text) && !text.ends_with('.') && text.contains('.') == example.contains('.')
        };
        if !matches!(&literal.lit, Lit::Str(text) if fits(&text.value())) {
            let message = format!("expected a name like \"{example}\"");
            let help = if example.contains('.') {
                "an op, type or attribute is named by its dialect, a dot and its own name, in letters, digits, `_` and `$`"
            } else {
                "a dialect is named in letters, digits, `_` and `$`, with no dot"
            };
            errors.at(value, message, help);
            return None;
        }
    }
    if lacks_quotes(&value) {
        let help = format!("write `name = \"{}\"`", text(&value));
        errors.at(value, "a name is a string", help);
        return None;
    }
    let text = evaluate(value.to_token_stream());
    Some(Name { value, text })
}

/// Whether `value` is like `toy` or `toy.add`, where a constant would be in capitals.
fn lacks_quotes(value: &Expr) -> bool {
    match value {
        Expr::Field(field) => lacks_quotes(&field.base),
        Expr::Path(path) => path.path.get_ident().is_some_and(|word| {
            !word.to_string().contains(char::is_uppercase) && !may_declare(word)
        }),
        _ => false,
    }
}

/// The text of a string literal, or of `concat!` and `stringify!` around such.
fn evaluate(expression: TokenStream) -> Option<String> {
    match &flat(&expression)[..] {
        [
            ..,
            TokenTree::Ident(name),
            bang,
            TokenTree::Group(arguments),
        ] if is_punct(bang, '!') => match name.to_string().as_str() {
            "concat" => items(arguments.stream())
                .into_iter()
                .map(evaluate)
                .collect(),
            "stringify" => Some(text(arguments.stream())),
            _ => None,
        },
        _ => Some(syn::parse2::<LitStr>(expression).ok()?.value()),
    }
}
