//! Lists of dimensions, whose `x` the lexer takes for part of a word or a number.

use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, DYNAMIC, Result};

impl AsmParser<'_> {
    /// Reads any number of dimensions, each followed by `x`, as in `4x?x`. A `?` is [`DYNAMIC`].
    pub fn dimensions(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        while self.at_dimension() {
            let (size, end) = self.size_or_dynamic()?;
            shape.push(size);
            self.times_after(end)?;
        }
        Ok(shape)
    }

    /// Reads any number of dimensions with `x` between them, as in `4x?`.
    pub fn dimension_list(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        while self.at_dimension() {
            let (size, end) = self.size_or_dynamic()?;
            shape.push(size);
            match self.times_before_dimension(end) {
                Some(start) => self.seek(start),
                None => {
                    self.seek(end);
                    break;
                }
            }
        }
        Ok(shape)
    }

    /// Where the next dimension starts, if an `x` and one follow `offset`. Any other word that
    /// starts with `x`, such as the name of the next op, is left alone.
    fn times_before_dimension(&self, mut offset: u32) -> Option<u32> {
        if self.text.get(offset as usize) != Some(&b'x') {
            offset = lexer::lex(self.text, offset).start;
        }
        let rest = self.text[offset as usize..].strip_prefix(b"x")?;
        matches!(rest.trim_ascii_start(), [b'0'..=b'9' | b'?', ..]).then_some(offset + 1)
    }

    /// Reads the `x` that follows a dimension, although it is the start of a word such as `xf32`.
    pub fn times(&mut self) -> Result<()> {
        self.times_after(self.previous_end)
    }

    fn at_dimension(&self) -> bool {
        self.at(TokenKind::Integer) || self.at_literal("?")
    }

    fn size_or_dynamic(&self) -> Result<(i64, u32)> {
        if self.at_literal("?") {
            Ok((DYNAMIC, self.token.end))
        } else {
            self.dimension()
        }
    }

    /// The size that the next token starts with, and where that ends.
    pub(super) fn dimension(&self) -> Result<(i64, u32)> {
        if self.token_text().starts_with(b"0x") {
            return Ok((0, self.token.start + 1));
        }
        let size = self
            .token_integer()
            .ok_or_else(|| self.token_error("invalid dimension"))?;
        Ok((size, self.token.end))
    }

    /// Reads the `x` after `offset` alone. Lexing `x1x1x1` as a word each time would be quadratic.
    pub(super) fn times_after(&mut self, mut offset: u32) -> Result<()> {
        if self.text.get(offset as usize) != Some(&b'x') {
            self.seek(offset);
            if !self.token_text().starts_with(b"x") {
                return Err(self.wrong_token("expected 'x' in dimension list"));
            }
            offset = self.token.start;
        }
        self.seek(offset + 1);
        Ok(())
    }
}
