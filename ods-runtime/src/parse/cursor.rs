//! Moving over tokens: keywords, punctuation and lists.

use crate::limits::MAX_NESTING;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Position, Result};

impl<'a> AsmParser<'a> {
    /// Where the next token starts.
    #[inline]
    pub fn position(&self) -> Position {
        Position(self.token.start)
    }

    /// Moves past the next token, and returns its text.
    #[inline]
    pub(crate) fn advance(&mut self) -> &'a [u8] {
        let text = self.token_text();
        self.seek(self.token.end);
        text
    }

    /// Moves past the next token. If the very bytes of `marks` follow it, as they do in printed text,
    /// it moves past those too, which is quicker than to read them as tokens. Says whether they do.
    #[inline(always)]
    pub(crate) fn advance_with<const N: usize>(&mut self, marks: &[u8; N]) -> bool {
        let end = self.token.end;
        let after_marks = self.after(end, marks);
        self.seek(after_marks.unwrap_or(end));
        after_marks.is_some()
    }

    /// Where `marks` end, if those very bytes are at `start`.
    #[inline(always)]
    pub(crate) fn after<const N: usize>(&self, start: u32, marks: &[u8; N]) -> Option<u32> {
        let end = start + N as u32;
        let text = self.text.get(start as usize..start as usize + N)?;
        (text == marks && end <= self.bound).then_some(end)
    }

    /// Continues from `offset`, which may be inside a token.
    ///
    /// The token is built in its place. To copy one that has just been written field by field would
    /// stall the processor for about as long as the lexer takes.
    #[inline(never)]
    pub(crate) fn seek(&mut self, offset: u32) {
        self.previous_end = offset;
        match lexer::lex_common(self.text, offset) {
            Ok(token) if token.start < self.bound => self.token = token,
            Ok(token) => self.end_at(token.start),
            Err(at) => self.seek_any(at),
        }
    }

    #[cold]
    #[inline(never)]
    fn end_at(&mut self, offset: u32) {
        self.token = Token::empty(TokenKind::End, offset);
    }

    /// Apart from `seek`, so that for the common tokens it saves no registers.
    #[inline(never)]
    fn seek_any(&mut self, at: usize) {
        self.token = self.within_bound(lexer::lex_any(self.text, at));
    }

    #[inline(always)]
    fn within_bound(&self, token: Token) -> Token {
        if token.start < self.bound {
            token
        } else {
            Token::empty(TokenKind::End, token.start)
        }
    }

    pub(crate) fn token_after(&self, token: Token) -> Token {
        self.within_bound(lexer::lex(self.text, token.end))
    }

    #[inline]
    pub(crate) fn text_of(&self, token: Token) -> &'a [u8] {
        &self.text[token.start as usize..token.end as usize]
    }

    #[inline]
    pub(crate) fn token_text(&self) -> &'a [u8] {
        self.text_of(self.token)
    }

    #[inline]
    pub(crate) fn at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    /// Whether the next token is the keyword or punctuation mark `literal`.
    #[inline]
    pub fn at_literal(&self, literal: &str) -> bool {
        self.is_literal(self.token, literal)
    }

    #[inline(always)]
    pub(crate) fn is_literal(&self, token: Token, literal: &str) -> bool {
        match *literal.as_bytes() {
            [only] => token.first == only && token.end - token.start == 1,
            [first, ..] if token.first != first => false,
            _ => crate::bytes::same(self.text_of(token), literal.as_bytes()),
        }
    }

    /// Reads the keyword or punctuation mark `literal`, if it is next.
    #[inline]
    pub fn optional_literal(&mut self, literal: &str) -> bool {
        let found = self.at_literal(literal);
        if found {
            self.seek(self.token.end);
        }
        found
    }

    /// Reads the keyword or punctuation mark `literal`.
    #[inline]
    pub fn literal(&mut self, literal: &str) -> Result<()> {
        if self.optional_literal(literal) {
            Ok(())
        } else {
            Err(self.missing_literal(literal))
        }
    }

    /// Like `literal`, with the grammar's own message.
    #[inline]
    pub(crate) fn expect(&mut self, literal: &str, message: &str) -> Result<()> {
        if self.optional_literal(literal) {
            Ok(())
        } else {
            Err(self.wrong_token(message))
        }
    }

    /// Reads any keyword, if one is next.
    pub fn optional_keyword(&mut self) -> Option<&'a str> {
        self.at(TokenKind::Word)
            .then(|| str::from_utf8(self.advance()).expect("words are ASCII"))
    }

    /// Reads any keyword.
    pub fn keyword(&mut self) -> Result<&'a str> {
        self.optional_keyword()
            .ok_or_else(|| self.error("expected valid keyword"))
    }

    /// Reads one or more items, separated by commas.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        loop {
            item(self)?;
            if !self.optional_literal(",") {
                return Ok(());
            }
        }
    }

    /// Reads `open`, any number of items separated by commas, and `close`.
    #[inline]
    pub fn delimited(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.delimited_in(open, close, "", item)
    }

    /// Like [`delimited`](Self::delimited). `context` ends the messages, as ` in operand list` does.
    #[inline]
    pub fn delimited_in(
        &mut self,
        open: &str,
        close: &str,
        context: &str,
        item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if !self.optional_literal(open) {
            return Err(self.wrong_token(format_args!("expected '{open}'{context}")));
        }
        if !self.at_literal(close) {
            self.separated(item)?;
        }
        if self.optional_literal(close) {
            Ok(())
        } else {
            Err(self.wrong_token(format_args!("expected '{close}'{context}")))
        }
    }

    /// Whether a value that is `depth` levels deep is within the limit on nesting here.
    #[inline]
    pub(crate) fn has_levels_for(&self, depth: u32) -> bool {
        self.depth + depth <= MAX_NESTING
    }

    /// Runs `parse` one level deeper, within the limit on nesting.
    #[inline]
    pub(crate) fn nested<T: Send>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T> + Send,
    ) -> Result<T> {
        if self.depth >= MAX_NESTING {
            return Err(self.too_deep(self.position()));
        }
        self.depth += 1;
        let result = crate::threads::with_stack(self.depth, || parse(self));
        self.depth -= 1;
        result.unwrap_or_else(|no_stack| Err(self.token_error(no_stack)))
    }
}
