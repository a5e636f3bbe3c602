//! The quick way through `#name = #dialect.mnemonic<key = value, ...>`, of which debug info is made.
//!
//! A dialect's body is scanned for its end before it is parsed, since its parser may not know where
//! to stop. That of a record does know, and a printer puts each definition on a line of its own.

use super::dialect::Symbol;
use crate::{AsmParser, Attribute, Position};

/// A longer line is read in the usual way, so that a file without line breaks is not searched again and again.
const LONGEST_LINE: usize = 4096;

impl<'a> AsmParser<'a> {
    /// Reads an attribute whose body is a record, if one starts at the next token and fills the line.
    ///
    /// For any other text, and for a fault, it reads nothing. The usual way then finds the message.
    pub(super) fn optional_record_line(&mut self) -> Option<Attribute> {
        let symbol = self.record_symbol()?;
        let before = (self.previous_end, self.token, self.builtin.reserved_bytes);
        self.seek(symbol.bound);
        if !self.at_literal(":")
            && let Ok(Some(attribute)) =
                self.in_body(&symbol, |parser| parser.dialect_attribute(&symbol, None))
            && attribute
                .definition(self.cx)
                .is_some_and(|definition| definition.is_record)
        {
            return Some(attribute);
        }
        (self.previous_end, self.token, self.builtin.reserved_bytes) = before;
        None
    }

    /// The next token and the rest of its line, if the token names a record and the line ends in `>`.
    fn record_symbol(&mut self) -> Option<Symbol<'a>> {
        let token = self.token;
        let name = &self.token_text()[1..];
        let (dialect, mnemonic) = name.split_at(name.iter().position(|&byte| byte == b'.')?);
        let table = &self.cx.registry().attributes;
        let definition = self.definition_named(table, dialect, &mnemonic[1..])?;
        if !table.get(definition).is_record || !self.has_body(token) {
            return None;
        }
        let rest = &self.text[token.end as usize..];
        let line = &rest[..memchr::memchr(b'\n', &rest[..rest.len().min(LONGEST_LINE)])?];
        let line = line.trim_ascii_end();
        let start = token.start + dialect.len() as u32 + 2;
        let end = token.end + line.len() as u32;
        line.ends_with(b">").then(|| Symbol {
            dialect,
            registered: self
                .cx
                .dialect_after(&mut self.builtin.last_dialect, dialect),
            body: start..end,
            bound: end,
            position: Position(start),
        })
    }
}
