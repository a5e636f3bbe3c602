//! The quick way through `#name = #dialect.mnemonic<key = value, ...>`, of which debug info is made.
//!
//! A dialect's body is scanned for its end before it is parsed, since its parser may not know where
//! to stop. That of a record does know, so here the scan is left out.

use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, AttrKind, Attribute};

/// Tells the parser that it is in a body, and is past the end of any text.
const OPEN_BOUND: u32 = u32::MAX - 1;

impl AsmParser<'_> {
    /// Reads the attribute at the next token, if its body is a record on one line.
    ///
    /// For any other text, and for a fault, it reads nothing. The usual way then finds the message.
    pub(super) fn optional_record(&mut self) -> Option<Attribute> {
        let (name, previous_end) = (self.token, self.previous_end);
        let reserved_bytes = self.builtin.reserved_bytes;
        let outer_bound = std::mem::replace(&mut self.bound, OPEN_BOUND);
        let record = self.record(name);
        self.bound = outer_bound;
        // The scan knows no comments, stops at a zero and takes `->` for an arrow.
        let would_scan_alike = || {
            let text = &self.text[name.end as usize..self.previous_end as usize];
            memchr::memchr3(b'\n', b'\r', 0, text).is_none() && !text.ends_with(b"->")
        };
        if record.is_some() && !self.at_literal(":") && would_scan_alike() {
            return record;
        }
        (self.token, self.previous_end) = (name, previous_end);
        self.builtin.reserved_bytes = reserved_bytes;
        None
    }

    /// Reads the body after `name`, if that is the `#dialect.mnemonic` of a record.
    fn record(&mut self, name: Token) -> Option<Attribute> {
        let cx = self.cx;
        let text = &self.text_of(name)[1..];
        let dot = text.iter().position(|&byte| byte == b'.')?;
        let (dialect, mnemonic) = (&text[..dot], &text[dot + 1..]);
        let table = &cx.registry().attributes;
        let definition = self.definition_named(table, dialect, mnemonic)?;
        if !table.get(definition).is_record || !self.has_body(name) {
            return None;
        }
        let dialect = cx.dialect_after(&mut self.builtin.last_dialect, dialect)?;
        if let Some(hooks) = dialect.spec?.syntax {
            // The dialect's own parser has the first word.
            self.previous_end = name.end - mnemonic.len() as u32;
            self.token = Token {
                kind: TokenKind::Word,
                first: mnemonic[0],
                start: self.previous_end,
                end: name.end,
            };
            if !matches!(
                self.nested(|parser| (hooks.parse_attribute)(parser, None)),
                Ok(None)
            ) {
                return None;
            }
        }
        self.seek(name.end);
        let instance = self.instance(table, definition, None).ok()?;
        Some(Attribute::intern(cx, AttrKind::Dialect(instance)))
    }
}
