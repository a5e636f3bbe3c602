//! An op's name in the custom form, which loses the prefix of the region's default dialect.

use crate::definition::OpName;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmPrinter, OpRef};

impl<'a> AsmPrinter<'a> {
    #[inline(always)]
    pub(super) fn op_name(&mut self, op: OpRef<'a>) {
        let name = &*op.info.name;
        let default = self.ops.default_dialect.as_bytes();
        let short = match name.split_at_checked(default.len()) {
            Some((dialect, [b'.', short @ ..])) if crate::bytes::same(dialect, default) => {
                Some(short)
            }
            _ => None,
        };
        let short = short.filter(|short| op.info.has_short_name && self.is_read_as_name(op, short));
        self.out.extend_from_slice(short.unwrap_or(name));
    }

    /// MLIR drops the prefix even where the parser then takes the rest for something else.
    fn is_read_as_name(&mut self, op: OpRef<'a>, short: &[u8]) -> bool {
        // Results or a location would stand between this name and the text of the op before it.
        let is_adjacent =
            op.results().is_empty() && !self.options.debug_info && !self.ops.is_probing;
        match (
            short,
            op.ir.neighbors(op.id).previous.filter(|_| is_adjacent),
        ) {
            (b"loc", Some(_)) => false,
            (b"attributes", Some(previous)) => {
                !self.ends_in_absent_dictionary(self.ir().op(previous))
            }
            _ => true,
        }
    }

    /// Whether a line of the text from `start` on begins as an op beside the one being printed does,
    /// or as the definition of an alias. A body without its prefix is taken to end at such a line.
    #[inline]
    pub(in crate::print) fn has_line_like_an_op(&self, start: usize) -> bool {
        let text = &self.out[start..];
        let text_of = |token: Token| &text[token.start as usize..token.end as usize];
        let is_op = |name: &[u8]| OpName::registered(self.cx, name).is_some();
        let starts_op = |line_break: usize| {
            let first = lexer::lex(text, line_break as u32);
            let second = text_of(lexer::lex(text, first.end));
            let dialect = self.ops.default_dialect.as_bytes();
            match first.kind {
                TokenKind::Word => {
                    is_op(text_of(first)) || is_op(&[dialect, b".", text_of(first)].concat())
                }
                TokenKind::String => second == b"(",
                TokenKind::Hash | TokenKind::Bang => second == b"=",
                _ => false,
            }
        };
        self.ops.current.is_some() && memchr::memchr_iter(b'\n', text).any(starts_op)
    }

    /// Whether the text of `op` ends where `attributes {...}` could go on.
    ///
    /// Another thread may have printed it, so it is printed again here, without what is in its regions.
    fn ends_in_absent_dictionary(&mut self, op: OpRef<'a>) -> bool {
        let start = self.out.len();
        self.open_ends.absent_dictionary = None;
        self.ops.is_probing = true;
        self.operation(op);
        self.ops.is_probing = false;
        let is_open = self
            .open_ends
            .absent_dictionary
            .is_some_and(|end| self.is_blank_from(end));
        self.truncate(start);
        is_open
    }
}
