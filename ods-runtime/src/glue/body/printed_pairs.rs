//! The quick way through a `struct` whose pairs are in order, and are spaced as a printer spaces them.
//!
//! Debug info is made of such pairs. Here each `, name = ` is one step and not three tokens, and a
//! number, a string or an alias mostly makes no token at all. At the first thing that is not so, the
//! generated parser goes on from where this has stopped.

use super::{BodyParser, Seen};
use crate::definition::{ParamSpec, Spelling};
use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, Attribute, bytes};

impl BodyParser<'_, '_> {
    /// Reads as many of the first pairs as it can. `members` are the indices of their parameters.
    pub fn printed_pairs(&mut self, members: &[usize], seen: &mut Seen) {
        let params = self.spec.params;
        let mut later = members.iter().enumerate();
        let first = self.parser.token;
        let mut next_key = (self.is_ok() && first.kind == TokenKind::Word).then_some(first.start);
        // Where the last value ends, if the parser's token has been left behind it.
        let mut skipped_to = None;
        while let Some(key) = next_key {
            let text = &self.parser.text[key as usize..];
            let is_next = |&(_, &index): &(usize, &usize)| starts_pair(text, params[index].name);
            let Some((place, &index)) = later.find(is_next) else {
                break;
            };
            let param = &params[index];
            let value = key + (param.name.len() + " = ".len()) as u32;
            if param.is_list {
                if !self.printed_list(index, value) {
                    break;
                }
                skipped_to = None;
            } else if let Some((value, end)) = self.parser.plain_value(param, value) {
                self.set(index, Some(value));
                skipped_to = Some(end);
            } else {
                self.parser.seek_after_space(value);
                let value = self.value(index);
                self.set(index, value);
                skipped_to = None;
            }
            seen.add(place);
            let next = self.parser.token;
            let comma = skipped_to.or((next.first == b',' && self.is_ok()).then_some(next.start));
            next_key = comma.and_then(|comma| self.parser.after(comma, b", "));
        }
        if let Some(end) = skipped_to {
            self.parser.seek(end);
        }
    }

    /// Reads the list at `start` if its first item is an alias, and says whether it has.
    #[inline(never)]
    fn printed_list(&mut self, index: usize, start: u32) -> bool {
        if !self.seek_aliased_item(index, start) {
            return false;
        }
        loop {
            self.item(index);
            let comma = self.parser.token;
            let next = self
                .parser
                .after(comma.start, b", ")
                .filter(|_| comma.first == b',');
            if !next.is_some_and(|next| self.seek_aliased_item(index, next)) {
                if !self.at_another_item(index) {
                    break;
                }
                self.literal(",");
            }
        }
        self.end_list(index);
        true
    }

    /// Moves to `start`, which follows a space, if an alias is there that starts an item of the list.
    fn seek_aliased_item(&mut self, index: usize, start: u32) -> bool {
        match self.parser.numbered_alias(start) {
            Some((alias, Some(_))) if self.starts_item(index, alias) => {
                (self.parser.previous_end, self.parser.token) = (start - 1, alias);
                true
            }
            _ => false,
        }
    }
}

/// Whether `text` starts with `name = `.
#[inline(always)]
fn starts_pair(text: &[u8], name: &str) -> bool {
    matches!(text.split_at_checked(name.len()),
        Some((key, [b' ', b'=', b' ', ..])) if bytes::same(key, name.as_bytes()))
}

impl AsmParser<'_> {
    /// The value of `param` at `start` and where it ends, if its [`Spelling`] tells them and a `,` or
    /// a `>` follows at once.
    #[inline(always)]
    fn plain_value(&mut self, param: &ParamSpec, start: u32) -> Option<(Attribute, u32)> {
        let (cx, text) = (self.cx, self.text);
        let is_last = |&end: &u32| matches!(text.get(end as usize), Some(b',' | b'>'));
        match param.spelling {
            Spelling::Own => None,
            Spelling::Aliased => {
                let (alias, value) = self.numbered_alias(start)?;
                let fits = |&value: &Attribute| {
                    (param.matches)(cx, value) && self.has_levels_for(value.depth(cx))
                };
                Some((value.filter(fits)?, Some(alias.end).filter(is_last)?))
            }
            Spelling::Number(ty) => {
                let (digits, number) = bytes::leading_number(&text[start as usize..]);
                let end = (digits > 0)
                    .then_some(start + digits as u32)
                    .filter(is_last)?;
                Some((Attribute::integer(cx, ty, number.into()), end))
            }
            Spelling::String => {
                let inside = self.after(start, b"\"")?;
                let length = lexer::plain_string_length(&text[inside as usize..])? as u32;
                let end = Some(inside + length + 1).filter(is_last)?;
                let value = self.plain_str(inside..inside + length);
                Some((Attribute::from_str(cx, value), end))
            }
        }
    }

    /// Moves to the token at `start`, which follows a space and is likely to be an alias.
    #[inline]
    fn seek_after_space(&mut self, start: u32) {
        match self.numbered_alias(start) {
            Some((alias, _)) => (self.previous_end, self.token) = (start - 1, alias),
            None => self.seek(start - 1),
        }
    }
}
