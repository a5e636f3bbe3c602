//! Which element of a format a `#name` or a `!name` belongs to.
//!
//! Nearly any attribute may be written as an alias, and a dialect's type or attribute in full, so
//! the token's class says little. What it stands for says more.

use std::marker::PhantomData;

use crate::syntax::lexer::{self, Token, TokenKind};
use crate::syntax::tokens::AliasRule;
use crate::{AsmParser, AttrConstraint, Tokens};

/// A variable of a format that has the constraint `C`.
pub struct Variable<C>(PhantomData<C>);

impl<C: AttrConstraint> Variable<C> {
    pub const FIRST: Tokens = C::FIRST.or_alias_of(C::matches);
}

/// The start of an attribute in full, for a parameter whose own syntax has no text for it.
pub(super) const ESCAPE: &str = "#builtin";

impl AsmParser<'_> {
    /// Reads `#builtin<`, if that is next.
    pub(super) fn optional_escape(&mut self) -> bool {
        let is_next = self.at_literal(ESCAPE) && self.text_of(self.token_after(self.token)) == b"<";
        if is_next {
            self.advance();
            self.advance();
        }
        is_next
    }

    /// Whether `token`, which is a `#name` or a `!name`, can start a text of `set`.
    pub(crate) fn sigil_fits(&self, set: &Tokens, token: Token) -> bool {
        if let (AliasRule::Test(admits), TokenKind::Hash) = (set.aliases, token.kind) {
            if self.text_of(token) == ESCAPE.as_bytes() {
                return true;
            }
            if let Some(value) = self.aliased_attribute(token) {
                return admits(self.cx, value);
            }
        }
        match set.definition {
            Some(name) => set.has_own_class(token.kind) && self.names_definition(token, name),
            None => {
                let fits = |other| self.sigil_fits(other, token);
                !set.is_known || set.has_own_class(token.kind) || set.others.iter().any(fits)
            }
        }
    }

    /// Whether `token` starts an instance of the definition `name`, or is an alias of one.
    fn names_definition(&self, token: Token, name: &str) -> bool {
        if let Some(attribute) = self.aliased_attribute(token) {
            return attribute.definition_name(self.cx) == name;
        }
        if let Some(ty) = self.aliased_type(token) {
            return ty.definition_name(self.cx) == name;
        }
        let (dialect, mnemonic) = name.split_once('.').unwrap_or_default();
        let text = &self.text[token.start as usize + 1..];
        let Some([b'.' | b'<', body @ ..]) = text.strip_prefix(dialect.as_bytes()) else {
            return false;
        };
        let rest = body.strip_prefix(mnemonic.as_bytes());
        rest.is_some_and(|rest| lexer::pretty_name_length(rest) == 0)
    }
}
