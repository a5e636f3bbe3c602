//! Tokens that need not be valid Rust, as lists and as text.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

/// The tokens, without the invisible groups of `macro_rules!` around any of them.
pub(crate) fn flat(tokens: impl ToTokens) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flat(group.stream()),
        token => vec![token],
    };
    let tokens = tokens.into_token_stream();
    tokens.into_iter().flat_map(open).collect()
}

pub(crate) fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// The items between the commas that are outside `<...>`, up to a `>` that closes nothing.
pub(crate) fn items(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<TokenStream> {
    let mut items = vec![TokenStream::new()];
    let mut depth = 0;
    let mut is_after_dash = false;
    for token in tokens {
        if is_punct(&token, '<') {
            depth += 1;
        } else if is_punct(&token, '>') && !is_after_dash {
            if depth == 0 {
                break;
            }
            depth -= 1;
        }
        is_after_dash = is_punct(&token, '-');
        if depth == 0 && is_punct(&token, ',') {
            items.push(TokenStream::new());
        } else if let Some(item) = items.last_mut() {
            item.extend([token]);
        }
    }
    items.retain(|item| !item.is_empty());
    items
}

/// A type or an expression, spaced about as a person would write it.
pub(crate) fn text(tokens: impl ToTokens) -> String {
    let mut text = String::new();
    let mut is_after_word = false;
    let mut is_in_closure_head = false;
    for token in flat(tokens) {
        let is_word = matches!(token, TokenTree::Ident(_) | TokenTree::Literal(_));
        if is_word && is_after_word {
            text.push(' ');
        }
        match &token {
            TokenTree::Group(group) => {
                let inside = self::text(group.stream());
                text += &match group.delimiter() {
                    Delimiter::Parenthesis => format!("({inside})"),
                    Delimiter::Bracket => format!("[{inside}]"),
                    Delimiter::Brace | Delimiter::None => format!(" {{ {inside} }}"),
                };
            }
            TokenTree::Punct(punct) => match punct.as_char() {
                '|' if text.is_empty() || is_in_closure_head => {
                    text += if is_in_closure_head { "| " } else { "|" };
                    is_in_closure_head = !is_in_closure_head;
                }
                mark @ (',' | ';') => text.extend([mark, ' ']),
                mark @ ('|' | '+' | '*' | '/' | '=')
                    if is_after_word && punct.spacing() == Spacing::Alone =>
                {
                    text.extend([' ', mark, ' ']);
                }
                mark => text.push(mark),
            },
            word => text += &word.to_string(),
        }
        is_after_word = is_word;
    }
    text.trim().to_owned()
}
