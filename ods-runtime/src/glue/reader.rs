//! What the generated parsers of ops, types and attributes share: literals, choices, and the error.

use super::term::{Path, Term};
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Context, Diagnostic, Result};

/// After an error each step does nothing and each choice is no, so generated code needs no `?`.
pub struct Reader<'p, 'a> {
    pub parser: &'p mut AsmParser<'a>,
    error: Option<Diagnostic>,
    /// Whether the text is an op's, and if so, whether another op may follow it in its block.
    may_precede_op: Option<bool>,
}

impl<'p, 'a> Reader<'p, 'a> {
    #[inline]
    pub(super) fn new(parser: &'p mut AsmParser<'a>, may_precede_op: Option<bool>) -> Self {
        Self {
            parser,
            error: None,
            may_precede_op,
        }
    }

    #[inline]
    pub(super) fn is_ok(&self) -> bool {
        self.error.is_none()
    }

    #[inline]
    pub(super) fn read<T>(
        &mut self,
        read: impl FnOnce(&mut AsmParser<'a>) -> Result<T>,
    ) -> Option<T> {
        if self.error.is_some() {
            return None;
        }
        read(self.parser)
            .map_err(|error| self.error = Some(error))
            .ok()
    }

    #[inline]
    pub(super) fn check(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// A custom directive is run only if all is well so far.
    pub fn begin_custom(&mut self) -> Result<&'a Context> {
        self.check().map(|()| self.parser.cx)
    }

    /// The value that a `ref` names, which a branch that was not taken leaves unset.
    pub fn referenced<T>(&self, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| {
            self.parser
                .error("a custom directive refers to a value that the text does not give")
        })
    }

    #[inline]
    pub fn literal(&mut self, text: &str) {
        self.read(|parser| parser.literal(text));
    }

    #[inline]
    pub fn at(&self, text: &str) -> bool {
        self.is_ok() && self.parser.at_literal(text)
    }

    /// Whether the text goes on as one of `take`, and not as one of `skip`.
    ///
    /// Where neither fits, the answer is yes, so that the error is about what was begun.
    #[inline]
    pub fn chooses(&self, take: &[Path], skip: &[Path]) -> bool {
        let token = self.parser.token;
        if !self.is_ok() {
            false
        } else if self.starts(take, token) {
            skip.is_empty() || !self.prefers(skip, take)
        } else {
            let is_tolerated =
                |[first, _]: &Path| matches!(first, Term::Set(set) if set.tolerates(token.kind));
            take.iter().any(is_tolerated) && !self.starts(skip, token)
        }
    }

    /// Like `chooses`, where the operands read so far say what the printer would have done.
    pub fn chooses_knowing(&self, is_present: bool, take: &[Path], skip: &[Path]) -> bool {
        self.chooses(take, &[]) && (is_present || !self.starts(skip, self.parser.token))
    }

    #[inline]
    fn starts(&self, paths: &[Path], token: Token) -> bool {
        paths.iter().any(|&[first, _]| self.matches(first, token))
    }

    #[inline]
    fn matches(&self, term: Term, token: Token) -> bool {
        match term {
            Term::Literal(text) => self.parser.text_of(token) == text.as_bytes(),
            Term::Set(set) => set.contains(token.kind, self.parser.text_of(token)),
            Term::End => self.is_past_end(token),
            Term::Any => true,
        }
    }

    fn is_past_end(&self, token: Token) -> bool {
        match self.may_precede_op {
            Some(may_precede_op) => self.parser.follows_op(token, may_precede_op),
            // Anything may follow a body, but only the next op keeps it from going on.
            None if token.start > self.parser.token.start => true,
            None => {
                self.parser.custom_op.is_some()
                    && self.parser.text_of(token) != b"loc"
                    && self.parser.follows_op(token, true)
            }
        }
    }

    /// Whether the next two tokens fit one of `paths` and none of `rivals`.
    fn prefers(&self, paths: &[Path], rivals: &[Path]) -> bool {
        let first = self.parser.token;
        if !self.starts(paths, first) {
            return false;
        }
        let ends = |position: usize, token| {
            paths
                .iter()
                .chain(rivals)
                .any(|path| matches!(path[position], Term::End))
                && self.is_past_end(token)
        };
        if ends(0, first) {
            return paths.iter().any(|path| matches!(path[0], Term::End));
        }
        let second = self.token_after_unit(first);
        // The start of the next op is nothing else, though it may look like a value or a string.
        let is_next_op = self.may_precede_op.is_some() && ends(1, second);
        let fits = |&[head, tail]: &Path| {
            self.matches(head, first)
                && (!head.is_single()
                    || match tail {
                        Term::Set(set) if !set.is_known => true,
                        Term::Literal(_) | Term::Set(_) if is_next_op => false,
                        _ => self.matches(tail, second),
                    })
        };
        paths.iter().any(fits) && !rivals.iter().any(fits)
    }

    /// The token after `token`, where `-1` and `%a#1` count as one.
    fn token_after_unit(&self, token: Token) -> Token {
        let next = self.parser.token_after(token);
        let is_suffix = match next.kind {
            TokenKind::Hash => token.kind == TokenKind::Value,
            TokenKind::Integer | TokenKind::Float => self.parser.text_of(token) == b"-",
            _ => false,
        };
        if is_suffix && next.start == token.end {
            self.parser.token_after(next)
        } else {
            next
        }
    }
}
