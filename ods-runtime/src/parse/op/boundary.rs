//! Telling where an op ends, for a format whose last elements are optional.

use crate::AsmParser;
use crate::definition::OpName;
use crate::syntax::lexer::{Token, TokenKind};

impl AsmParser<'_> {
    /// Whether `token` belongs to what comes after the op being parsed: its location, or, on a new
    /// line, the end of the region, a block label or, if `may_be_op`, another op.
    pub(crate) fn follows_op(&self, token: Token, may_be_op: bool) -> bool {
        let text = self.text_of(token);
        let next = || self.text_of(self.token_after(token));
        if token.kind == TokenKind::End || (text == b"loc" && next() == b"(") {
            return true;
        }
        self.opens_line(token)
            && match token.kind {
                TokenKind::Block => matches!(next(), b":" | b"("),
                TokenKind::Value => may_be_op && self.is_result_list(token),
                TokenKind::String => may_be_op && next() == b"(",
                TokenKind::Word => may_be_op && self.names_sibling(text),
                // Aliases and resources may follow an op at the top level.
                TokenKind::Hash | TokenKind::Bang => next() == b"=",
                _ => matches!(text, b"}" | b"{-#"),
            }
    }

    fn opens_line(&self, token: Token) -> bool {
        let before = self.text[..token.start as usize]
            .iter()
            .rfind(|byte| !matches!(byte, b' ' | b'\t'));
        matches!(before, Some(b'\n' | b'\r'))
    }

    /// Whether `%a, %b:2 =` starts at `token`.
    fn is_result_list(&self, mut token: Token) -> bool {
        while token.kind == TokenKind::Value {
            token = self.token_after(token);
            if self.text_of(token) == b":" && self.token_after(token).kind == TokenKind::Integer {
                token = self.token_after(self.token_after(token));
            }
            match self.text_of(token) {
                b"," => token = self.token_after(token),
                mark => return mark == b"=",
            }
        }
        false
    }

    fn names_sibling(&self, word: &[u8]) -> bool {
        let completed = [self.ops.sibling_dialect.as_bytes(), b".", word].concat();
        [word, &completed]
            .into_iter()
            .any(|name| OpName::registered(self.cx, name).is_some())
    }
}
