//! The quick way through a [`Record`] that defines an alias, and is spaced as a printer spaces it.
//!
//! Each `name = ` is one step and not two tokens, and a number, a string or an alias mostly makes no
//! token at all. Nor is the body scanned for its end first, since a record knows where it stops.
//!
//! For any other text, and for a fault, nothing here gives a value. The usual way then reads the
//! record from its start, and finds the message.

use smallvec::SmallVec;

use crate::definition::{Params, Record, RecordMember, Spelling};
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, AttrKind, Attribute, Instance, bytes};

/// Tells the parser that it is in a body, and is past the end of any text.
const OPEN_BOUND: u32 = u32::MAX - 1;

/// A value, and where its text ends.
type Read<T> = Option<(T, u32)>;

impl<'a> AsmParser<'a> {
    /// The `#dialect.mnemonic<key = value, ...>` at `start`. This leaves the parser's token anywhere.
    pub(super) fn printed_record_at(&mut self, start: u32) -> Read<Attribute> {
        let (definition, record) = self.record_named(start)?;
        let reserved_bytes = self.builtin.reserved_bytes;
        let outer_bound = std::mem::replace(&mut self.bound, OPEN_BOUND);
        let read = self.nested(|parser| Ok(parser.record_params(definition, record, start)));
        self.bound = outer_bound;
        let Ok(Some((params, end))) = read else {
            self.builtin.reserved_bytes = reserved_bytes;
            return None;
        };
        let instance = Instance { definition, params };
        Some((Attribute::intern(self.cx, AttrKind::Dialect(instance)), end))
    }

    /// The definition and the table of the record whose `#` is at `start`.
    fn record_named(&mut self, start: u32) -> Option<(u32, &'a Record)> {
        let cx = self.cx;
        let text = &self.text[self.after(start, b"#")? as usize..];
        let table = &cx.registry().attributes;
        let if_next = |definition: u32| {
            let record = table.get_named(definition)?.record(cx)?;
            bytes::same(text.get(..record.head.len())?, &record.head)
                .then_some((definition, record))
        };
        // A printer sorts the definitions of aliases by name, so most are like the one before.
        if let Some(found) = self.builtin.last_definition.and_then(if_next) {
            return Some(found);
        }
        self.builtin.last_definition = table.id(&text[..lexer::pretty_name_length(text)]);
        if_next(self.builtin.last_definition?)
    }

    /// The valid parameters of the record at `start`.
    fn record_params(&mut self, definition: u32, record: &Record, start: u32) -> Read<Params> {
        let info = self.cx.registry().attributes.get(definition);
        let name = start + 1;
        let first_key = name + record.head.len() as u32;
        if !self.dialect_declines(name, name + info.dot as u32, first_key - 1) {
            return None;
        }
        let (params, end) = self.pairs(record, first_key)?;
        // The scan for the end of a body knows no comments, stops at a zero and takes `->` for an arrow.
        let body = &self.text[first_key as usize..end as usize];
        let would_scan_alike =
            memchr::memchr3(b'\n', b'\r', 0, body).is_none() && !body.ends_with(b"->");
        let has_type =
            self.after(end, b"\n#").is_none() && lexer::lex(self.text, end).first == b':';
        let is_valid = || match &info.verify {
            Some(verify) if record.body.has_own_check => verify(self.cx, &params).is_ok(),
            _ => true,
        };
        (would_scan_alike && !has_type && is_valid()).then_some((params, end))
    }

    /// Whether the dialect of the `dialect.mnemonic` from `start` to `end` is registered, and its
    /// own parser, which has the first word, leaves this attribute to its definition.
    fn dialect_declines(&mut self, start: u32, dot: u32, end: u32) -> bool {
        let name = &self.text[start as usize..dot as usize];
        let dialect = self.cx.dialect_after(&mut self.builtin.last_dialect, name);
        let Some(spec) = dialect.and_then(|dialect| dialect.spec) else {
            return false;
        };
        spec.syntax.is_none_or(|hooks| {
            self.previous_end = dot + 1;
            self.token = Token {
                kind: TokenKind::Word,
                first: self.text[dot as usize + 1],
                start: dot + 1,
                end,
            };
            matches!((hooks.parse_attribute)(self, None), Ok(None))
        })
    }

    /// The pairs from `key` on and the `>` after them, if they are in order and none is missing.
    fn pairs(&mut self, record: &Record, mut key: u32) -> Read<Params> {
        let mut params = record.defaults.clone();
        let mut later = record.members.iter().zip(&mut params).enumerate();
        let mut missing = record.required;
        loop {
            let text = &self.text[key as usize..];
            let (index, (member, param)) = later.find(|(_, (member, _))| member.starts(text))?;
            let start = key + member.key().len() as u32;
            let (value, end) = match member.param.is_list {
                true => self.list_value(record, index, start)?,
                false => self.single_value(record, member, index, start)?,
            };
            *param = Some(value);
            missing -= usize::from(member.is_required);
            match self.text[end as usize..] {
                [b',', b' ', ..] => key = end + 2,
                [b'>', ..] if missing == 0 => return Some((params, end + 1)),
                _ => return None,
            }
        }
    }

    /// The value at `start`. Its [`Spelling`] mostly tells it.
    #[inline(always)]
    fn single_value(
        &mut self,
        record: &Record,
        member: &RecordMember,
        index: usize,
        start: u32,
    ) -> Read<Attribute> {
        let (cx, text) = (self.cx, &self.text[start as usize..]);
        match member.param.spelling {
            Spelling::Aliased => {
                if let Some((alias, Some(value))) = self.numbered_alias(start)
                    && (member.param.matches)(cx, value)
                    && self.has_levels_for(value.depth(cx))
                {
                    return Some((value, alias.end));
                }
            }
            Spelling::Number(ty) => {
                let (digits, number) = bytes::leading_number(text);
                if digits > 0 && matches!(text.get(digits), Some(b',' | b'>')) {
                    let value = Attribute::integer(cx, ty, number.into());
                    return Some((value, start + digits as u32));
                }
            }
            Spelling::String => {
                if let [b'"', inside @ ..] = text
                    && let Some(length) = lexer::plain_string_length(inside)
                {
                    let close = start + 1 + length as u32;
                    let value = self.plain_str(start + 1..close);
                    return Some((Attribute::from_str(cx, value), close + 1));
                }
            }
            Spelling::Own => {}
        }
        self.seek_after_space(start);
        self.parsed_item(record, index)
    }

    /// The list at `start`, if each of its items starts with `#`.
    #[inline(never)]
    fn list_value(&mut self, record: &Record, index: usize, mut start: u32) -> Read<Attribute> {
        let first = &record.members[index].param.first;
        let mut items = SmallVec::<[Attribute; 16]>::new();
        loop {
            self.seek_after_space(start);
            if !self.at(TokenKind::Hash) || !self.sigil_fits(first, self.token) {
                return None;
            }
            let (item, end) = self.parsed_item(record, index)?;
            items.push(item);
            if self.after(end, b", #").is_none() {
                return Some((Attribute::array(self.cx, &items), end));
            }
            start = end + 2;
        }
    }

    /// Has the parameter's own parser read an item. It ends where the next token starts.
    #[inline(always)]
    fn parsed_item(&mut self, record: &Record, index: usize) -> Read<Attribute> {
        let item = record.body.parse_item(self, index).ok()?;
        let is_valid = (record.body.params[index].matches)(self.cx, item);
        // The token of a fault starts where the fault is, which may be at a comma.
        (is_valid && self.at(TokenKind::Punctuation)).then_some((item, self.token.start))
    }

    /// Moves to the token at `start`, which follows a space and is likely to be an alias.
    #[inline(always)]
    fn seek_after_space(&mut self, start: u32) {
        match self.numbered_alias(start) {
            Some((alias, _)) => (self.previous_end, self.token) = (start - 1, alias),
            None => self.seek(start - 1),
        }
    }
}
