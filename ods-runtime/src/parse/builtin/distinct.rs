//! `distinct[0]<...>`, an attribute that is equal only to those with the same number.

use foldhash::HashMap;

use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, AttrKind, Attribute, Result, Type, bytes};

/// The attributes by their numbers in the text.
#[derive(Default)]
pub(super) struct DistinctTable {
    /// Those that came in the order of their numbers, as a printer writes them.
    in_order: Vec<Attribute>,
    others: HashMap<u64, Attribute>,
}

impl DistinctTable {
    fn get(&self, number: u64) -> Option<Attribute> {
        let listed = usize::try_from(number)
            .ok()
            .and_then(|index| self.in_order.get(index));
        listed.or_else(|| self.others.get(&number)).copied()
    }

    fn insert(&mut self, number: u64, attribute: Attribute) {
        if number == self.in_order.len() as u64 {
            self.in_order.push(attribute);
        } else {
            self.others.insert(number, attribute);
        }
    }
}

impl AsmParser<'_> {
    pub(super) fn distinct_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let start = self.position();
        let (number, referenced) = match self.printed_distinct() {
            Some((number, end)) => {
                self.seek(end);
                (number, Attribute::UNIT)
            }
            None => (self.distinct_number()?, self.referenced_attribute(ty)?),
        };
        let cx = self.cx;
        let Some(known) = self.builtin.distinct.get(number) else {
            let distinct = Attribute::distinct(cx, referenced);
            self.builtin.distinct.insert(number, distinct);
            return Ok(distinct);
        };
        match *known.kind(cx) {
            AttrKind::Distinct {
                referenced: earlier,
                ..
            } if earlier != referenced => Err(self.syntax_error(
                start,
                format_args!(
                    "referenced attribute does not match previous definition: {}",
                    earlier.display(cx)
                ),
            )),
            _ => Ok(known),
        }
    }

    /// The number of a `[12]<>` right after the next token, and where that ends. Debug info has many.
    fn printed_distinct(&self) -> Option<(u64, u32)> {
        let start = self.after(self.token.end, b"[")?;
        let (digits, number) = bytes::leading_number(&self.text[start as usize..]);
        let end = self.after(start + digits as u32, b"]<>")?;
        (digits > 0).then_some((number.into(), end))
    }

    /// Reads `distinct[12`.
    fn distinct_number(&mut self) -> Result<u64> {
        self.advance();
        self.expect("[", "expected '[' after 'distinct'")?;
        if !self.at(TokenKind::Integer) {
            return Err(self.wrong_token("expected distinct ID"));
        }
        let number = self.token_integer();
        self.advance();
        number.ok_or_else(|| self.token_error("expected an unsigned 64-bit integer"))
    }

    /// Reads `]<attribute>`, which follows the number.
    fn referenced_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.expect("]", "expected ']' to close distinct ID")?;
        self.expect("<", "expected '<' after distinct ID")?;
        let referenced = if self.at_literal(">") {
            Attribute::UNIT
        } else {
            self.attribute_with(ty)?
        };
        self.expect(">", "expected '>' to close distinct attribute")?;
        Ok(referenced)
    }
}
