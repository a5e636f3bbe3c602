//! The parser's diagnostics, placed where MLIR places them.

use std::fmt::Display;

use crate::diagnostic::Place;
use crate::diagnostic::hints;
use crate::limits::MAX_NESTING;
use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, Diagnostic, Position};

impl AsmParser<'_> {
    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(self.position(), message)
    }

    /// An error at `position`. Inside an op's parser, it starts with `custom op 'name' `.
    #[cold]
    pub fn error_at(&self, position: Position, message: impl Display) -> Diagnostic {
        match self.custom_op {
            Some(name) => self.syntax_error(
                position,
                format_args!("custom op '{}' {message}", name.escape_ascii()),
            ),
            None => self.syntax_error(position, message),
        }
    }

    /// An error just past the previous token, where something is missing. It never names an op.
    #[cold]
    pub fn missing(&self, message: impl Display) -> Diagnostic {
        self.wrong_token(message)
    }

    /// An error in the core grammar, which never names an op. A lexer error takes its place.
    #[cold]
    pub(crate) fn syntax_error(&self, position: Position, message: impl Display) -> Diagnostic {
        match self.token.kind {
            TokenKind::Error(error) => self.note(
                self.position(),
                error.describe(&self.text[self.token.start as usize..]),
            ),
            _ => self.note(position, message),
        }
    }

    pub(crate) fn note(&self, position: Position, message: impl Display) -> Diagnostic {
        Diagnostic::at(self.place(position), message)
    }

    pub(crate) fn place(&self, position: Position) -> Place {
        Place::Text(self.source.clone(), position)
    }

    /// An error in the core grammar at the next token, or at the last byte of a text that has ended.
    #[cold]
    pub(crate) fn token_error(&self, message: impl Display) -> Diagnostic {
        self.syntax_error(Position(self.reported_start()), message)
    }

    fn reported_start(&self) -> u32 {
        let has_ended = self.token.start as usize >= self.text.len();
        self.token.start.saturating_sub(u32::from(has_ended))
    }

    /// An error just past the previous token, which is where something is missing.
    #[cold]
    pub(crate) fn wrong_token(&self, message: impl Display) -> Diagnostic {
        let start = self.reported_start();
        let end = end_of_code(&self.text[..start as usize]);
        self.syntax_error(Position(end.map_or(start, |end| end as u32)), message)
    }

    /// Like [`wrong_token`](Self::wrong_token), with the one of `keywords` that the token is close to.
    #[cold]
    pub(crate) fn unknown_keyword(&self, message: &str, keywords: &[&[&str]]) -> Diagnostic {
        let hint = hints::for_keyword(self.token_text(), &keywords.concat());
        self.wrong_token(format_args!("{message}{hint}"))
    }

    #[cold]
    pub(crate) fn missing_literal(&self, literal: &str) -> Diagnostic {
        let message = format!("expected '{literal}'");
        if lexer::is_word(literal.as_bytes()) {
            self.error(message)
        } else {
            self.wrong_token(message)
        }
    }

    #[cold]
    pub(crate) fn too_deep(&self, position: Position) -> Diagnostic {
        self.syntax_error(
            position,
            format_args!("nesting is deeper than the limit of {MAX_NESTING} levels"),
        )
    }
}

/// The length of `text` without its trailing blank lines and comments, if anything is left.
fn end_of_code(mut text: &[u8]) -> Option<usize> {
    loop {
        while let [rest @ .., b' ' | b'\t'] = text {
            text = rest;
        }
        let [rest @ .., b'\n' | b'\r'] = text else {
            return (!text.is_empty()).then_some(text.len());
        };
        let line = memchr::memrchr2(b'\n', b'\r', rest).unwrap_or(0);
        text = &rest[..memchr::memmem::find(&rest[line..], b"//")
            .map_or(rest.len(), |comment| line + comment)];
    }
}
