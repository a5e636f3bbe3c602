//! Splits a format into tokens.

use super::{Span, SyntaxError};

/// The reserved words of both languages: that of ops, and that of types and attributes.
pub(crate) const DIRECTIVES: [&str; 16] = [
    "attr-dict",
    "attr-dict-with-keyword",
    "custom",
    "functional-type",
    "oilist",
    "operands",
    "params",
    "prop-dict",
    "qualified",
    "ref",
    "regions",
    "results",
    "struct",
    "successors",
    "type",
    "type_ref",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Literal,
    Variable,
    String,
    Word,
    Mark(char),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    pub(super) span: Span,
}

/// Whether `text` is one bare identifier of MLIR.
pub(crate) fn is_keyword(text: &str) -> bool {
    text.starts_with(starts_word)
        && text
            .chars()
            .all(|c| continues_name(c) || c == '$' || c == '.')
}

fn starts_word(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_'
}

fn continues_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The first token at or after `offset`.
pub(super) fn lex(text: &str, offset: usize) -> Result<Token, SyntaxError> {
    let rest = text[offset..].trim_start_matches([' ', '\t', '\n', '\r']);
    let start = text.len() - rest.len();
    let span = |length: usize| Span {
        start,
        end: start + length,
    };
    let fail = |length, message: &str, help| SyntaxError {
        span: span(length),
        message: message.to_owned(),
        help,
    };
    let Some(first) = rest.chars().next() else {
        return Ok(Token {
            kind: TokenKind::End,
            span: Span {
                start: offset,
                end: offset,
            },
        });
    };
    let tail = &rest[first.len_utf8()..];
    let run = |accepts: fn(char) -> bool| 1 + tail.find(|c| !accepts(c)).unwrap_or(tail.len());
    let (kind, length) = match first {
        '`' => match tail.find('`') {
            Some(length) => (TokenKind::Literal, length + 2),
            None => {
                return Err(fail(
                    rest.len(),
                    "unexpected end of file in literal",
                    "close it with a backquote",
                ));
            }
        },
        '"' => match string_length(tail) {
            Some(length) => (TokenKind::String, length + 2),
            None => {
                return Err(fail(
                    rest.len(),
                    "unexpected end of file in string",
                    "close it with a quote",
                ));
            }
        },
        '$' if tail.starts_with(starts_word) => (TokenKind::Variable, run(continues_name)),
        '$' => {
            return Err(fail(
                1,
                "expected variable name",
                "write a field's name straight after the `$`",
            ));
        }
        '(' | ')' | '<' | '>' | ',' | ':' | '?' | '^' | '|' | '=' | '*' => {
            (TokenKind::Mark(first), 1)
        }
        _ if starts_word(first) => (TokenKind::Word, run(|c| continues_name(c) || c == '-')),
        _ => {
            return Err(fail(
                first.len_utf8(),
                "unexpected character",
                "text to be printed goes between backquotes",
            ));
        }
    };
    Ok(Token {
        kind,
        span: span(length),
    })
}

/// The offset of the closing quote.
fn string_length(text: &str) -> Option<usize> {
    let mut chars = text.char_indices();
    loop {
        match chars.next()? {
            (offset, '"') => return Some(offset),
            (_, '\\') => drop(chars.next()),
            _ => {}
        }
    }
}

/// Resolves `\"` and `\\`. Other escapes are left for Rust to read.
pub(super) fn unescape(text: &str) -> String {
    let mut unescaped = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && matches!(next, '"' | '\\'));
        unescaped.push(escaped.unwrap_or(c));
    }
    unescaped
}
