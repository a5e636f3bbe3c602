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
        self.read(|parser| {
            if parser.optional_literal(text) {
                Ok(())
            } else {
                parser.recover_literal(text)
            }
        });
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
        } else if let Some(answer) = self.chooses_by_meaning(take, skip) {
            answer
        } else if self.starts(take, token) {
            skip.is_empty() || !self.prefers(skip, take)
        } else {
            let is_tolerated =
                |[first, _]: &Path| matches!(first, Term::Set(set) if set.tolerates(token.kind));
            take.iter().any(is_tolerated) && !self.starts(skip, token)
        }
    }

    /// The answer, where the next token is of a kind that fits too much, but stands for something
    /// that fits only one way.
    #[inline]
    fn chooses_by_meaning(&self, take: &[Path], skip: &[Path]) -> Option<bool> {
        let token = self.parser.token;
        match token.kind {
            TokenKind::Hash | TokenKind::Bang => {
                let fits = |&[first, _]: &Path| self.admits(first, token);
                let is_ours = take.iter().any(fits);
                let is_theirs = skip.iter().any(fits);
                // With nothing else to be, a wrong one is read all the same, for the better error.
                (is_ours != is_theirs || (!is_ours && !skip.is_empty())).then_some(is_ours)
            }
            TokenKind::Word if self.may_precede_op.is_none() && self.at_op_location(take) => skip
                .iter()
                .any(|path| matches!(path[0], Term::End))
                .then_some(false),
            _ => None,
        }
    }

    /// Whether a body that is a part of an op's text has come to the op's `loc(...)`, as far as it can
    /// tell. A location that one of `take` can read is its own.
    fn at_op_location(&self, take: &[Path]) -> bool {
        let parser = &*self.parser;
        if !parser.at_literal("loc") || parser.custom_op.is_none() {
            return false;
        }
        let open = parser.token_after(parser.token);
        let inside = parser.token_after(open);
        // Only an op's location can name an alias that is defined further on.
        let is_deferred =
            inside.kind == TokenKind::Hash && parser.aliased_attribute(inside).is_none();
        let reads_it = |&[first, second]: &Path| {
            self.matches(first, parser.token)
                && (!first.is_single() || self.matches_exactly(second, open))
        };
        parser.text_of(open) == b"(" && (is_deferred || !take.iter().any(reads_it))
    }

    fn matches_exactly(&self, term: Term, token: Token) -> bool {
        !matches!(term, Term::End) && self.matches(term, token)
    }

    /// Like `matches`, but a `#name` or a `!name` goes by what it stands for.
    fn admits(&self, term: Term, token: Token) -> bool {
        match (term, token.kind) {
            (Term::Set(set), TokenKind::Hash | TokenKind::Bang) => {
                self.parser.sigil_fits(set, token)
            }
            _ => self.matches(term, token),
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
            Term::Literal(text) => self.parser.is_literal(token, text),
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
            None => self.starts_next_op(token),
        }
    }

    /// Whether a body that is a part of an op's text has come to what follows the op's location.
    pub(super) fn starts_next_op(&self, token: Token) -> bool {
        let parser = &*self.parser;
        let is_location =
            parser.text_of(token) == b"loc" && parser.text_of(parser.token_after(token)) == b"(";
        parser.custom_op.is_some() && !is_location && parser.follows_op(token, true)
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
                        _ => self.admits(tail, second),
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
