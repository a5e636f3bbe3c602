//! Splits a format into tokens.

use super::{Span, SyntaxError};

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Text between backquotes.
    Literal,
    /// `$name`
    Variable,
    /// Text between double quotes.
    String,
    /// A directive, or what may be meant as one.
    Word,
    /// A punctuation mark of the format language itself.
    Mark(char),
    /// The end of the format.
    End,
}

/// A token of a format, with its quotes or its `$`.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Where it is.
    pub span: Span,
}

/// All the tokens of `text`, for a tool that rewrites a format or breaks it into lines.
pub fn tokens(text: &str) -> Result<Vec<Token>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut token = lex(text, 0)?;
    while token.kind != TokenKind::End {
        tokens.push(token);
        token = lex(text, token.span.end)?;
    }
    Ok(tokens)
}

/// Whether `text` is one bare identifier of MLIR.
pub fn is_keyword(text: &str) -> bool {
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
