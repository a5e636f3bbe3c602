//! The `<...>` of a dialect's type or attribute as plain text, to find where it ends.

use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, Result};

impl AsmParser<'_> {
    /// MLIR prints `!foo<a<b>c<d>>` as `!foo.a<b>c<d>`, which must read back.
    pub(super) fn skip_further_bodies(&mut self) -> Result<()> {
        while let Some(start) = self.further_body(self.previous_end) {
            self.seek(start);
            self.skip_body(true)?;
        }
        Ok(())
    }

    /// Lets a body that has been read to its end go on with the further bodies that are joined to it.
    pub(in crate::parse) fn extend_body(&mut self) {
        let end = self.previous_end;
        if end == self.bound {
            self.bound = u32::MAX;
            let is_balanced = self.skip_further_bodies().is_ok();
            self.bound = if is_balanced { self.previous_end } else { end };
            self.seek(end);
        }
    }

    pub(super) fn further_body(&self, end: u32) -> Option<u32> {
        let start = end as usize + lexer::pretty_name_length(&self.text[end as usize..]);
        (self.text.get(start) == Some(&b'<')).then_some(start as u32)
    }

    /// Moves past `<...>`, in which brackets must balance.
    pub(super) fn skip_body(&mut self, is_opaque: bool) -> Result<()> {
        let mut open = smallvec::SmallVec::<[u8; 64]>::new();
        let mut at = self.token.start;
        loop {
            at = lexer::next_bracket_or_quote(self.text, at);
            let byte = self.text.get(at as usize).copied().unwrap_or(0);
            at += 1;
            match (open.last(), byte) {
                (_, b'<' | b'[' | b'(' | b'{') => open.push(byte),
                (Some(b'<'), b'>')
                | (Some(b'['), b']')
                | (Some(b'('), b')')
                | (Some(b'{'), b'}') => {
                    open.pop();
                    if open.is_empty() {
                        self.seek(at);
                        return Ok(());
                    }
                }
                // The `>=` of an integer set, which MLIR prints in a known body and cannot read.
                (Some(b'('), b'>') if !is_opaque && self.text.get(at as usize) == Some(&b'=') => {}
                (Some(&mark), b'>' | b']' | b')' | b'}' | 0) => {
                    return Err(self.token_error(format_args!(
                        "unbalanced '{}' character in pretty dialect name",
                        char::from(mark)
                    )));
                }
                (_, b'-') if self.text.get(at as usize) == Some(&b'>') => at += 1,
                (_, b'"') => {
                    self.seek(at - 1);
                    if !self.at(TokenKind::String) {
                        return Err(self.token_error("expected string"));
                    }
                    at = self.token.end;
                }
                _ => {}
            }
        }
    }
}
