//! A body that is kept as text, because only C++ knows its grammar.

use std::sync::PoisonError;

use crate::limits::MAX_ALIAS_TEXT;
use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, Result, Str};

impl AsmParser<'_> {
    /// Reads `<...>` as plain text, brackets included, if it is next.
    ///
    /// An alias in it is replaced with what it stands for. Bodies that differ only in their spacing
    /// give one `Str`, which is spelt as the first that the context has read.
    ///
    /// # Errors
    /// If its brackets do not match, or an alias in it stands for a distinct attribute or for too much text.
    pub fn verbatim_body(&mut self) -> Result<Str> {
        if !self.at_literal("<") {
            return Ok(Str::new(self.cx, ""));
        }
        let start = self.token.start;
        self.skip_body(false)?;
        let text = self.without_aliases(start, self.previous_end)?;
        self.builtin.resources.is_named_in_text |= has(&text, "dense_resource");
        let spellings = self.cx.interned().verbatim_bodies.lock();
        let mut spellings = spellings.unwrap_or_else(PoisonError::into_inner);
        let spelling = spellings.entry(without_spacing(&text));
        Ok(*spelling.or_insert_with(|| Str::new(self.cx, text)))
    }

    fn without_aliases(&self, start: u32, end: u32) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        let mut at = start;
        while at < end {
            let byte = self.text[at as usize];
            if !matches!(byte, b'"' | b'#' | b'!') {
                // The text must not depend on how the file's lines end.
                text.extend((byte != b'\r').then_some(byte));
                at += 1;
                continue;
            }
            let token = lexer::lex(self.text, at);
            let next = token.end.clamp(at + 1, end);
            let meaning = match self.aliased_attribute(token) {
                Some(attribute) => Some(format!("{:#}", attribute.display(self.cx))),
                None => (self.aliased_type(token)).map(|ty| format!("{:#}", ty.display(self.cx))),
            };
            match meaning {
                // Each alias is printed on its own, so all would get the number 0 and become one.
                Some(meaning) if has(meaning.as_bytes(), "distinct[0]<") => {
                    let message = "a body that is kept as text cannot hold a distinct attribute; give its type or attribute a format";
                    return Err(self.error_at(crate::Position(at), message));
                }
                Some(meaning) => text.extend(meaning.bytes()),
                None => text.extend(&self.text[at as usize..next as usize]),
            }
            if text.len() > (next - start) as usize + MAX_ALIAS_TEXT {
                let message = "the aliases in this body stand for more than 1 MiB of text";
                return Err(self.error_at(crate::Position(at), message));
            }
            at = next;
        }
        Ok(text)
    }
}

fn has(text: &[u8], piece: &str) -> bool {
    memchr::memmem::find(text, piece.as_bytes()).is_some()
}

/// `text` without its comments, and with only the spaces that keep two words apart.
fn without_spacing(text: &[u8]) -> Box<[u8]> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    let mut result: Vec<u8> = Vec::new();
    let mut at = 0;
    loop {
        let token = lexer::lex(text, at as u32);
        let start = token.start as usize;
        if start >= text.len() {
            return result.into();
        }
        let end = match token.kind {
            TokenKind::Error(_) | TokenKind::End => start + 1,
            _ => token.end as usize,
        };
        // An error may lie further on than where its token starts.
        let skipped = &text[at..start];
        let is_blank = skipped
            .first()
            .is_none_or(|&byte| byte.is_ascii_whitespace() || byte == b'/');
        let piece = if is_blank {
            &text[start..end]
        } else {
            &text[at..end]
        };
        let is_in_shape = matches!(
            (&result[..], piece),
            ([.., b'0'..=b'9'], [b'x', ..]) | ([.., b'0'..=b'9' | b'?', b'x'], _)
        );
        let is_between_words = result.last().is_some_and(is_in_word) && is_in_word(&piece[0]);
        if start > at && is_between_words && !is_in_shape {
            result.push(b' ');
        }
        result.extend(piece);
        at = end;
    }
}
