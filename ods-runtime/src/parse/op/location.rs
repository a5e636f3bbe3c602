//! The `loc(...)` after an op or a block argument, which may name an alias defined further on.

use crate::ir::{Owner, Site};
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute, OpId, Position, Result, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum TrailingLocation {
    Known(Attribute),
    Alias(Token),
}

#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(OpId),
    Argument(Value),
}

pub(super) struct DeferredLocation {
    of: Located,
    alias: Token,
}

impl AsmParser<'_> {
    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        self.optional_literal("loc")
            .then(|| self.parenthesized_location())
            .transpose()
    }

    fn parenthesized_location(&mut self) -> Result<TrailingLocation> {
        self.expect("(", "expected '(' in location")?;
        let alias = self.token;
        let location = if alias.kind == TokenKind::Hash && !self.token_text().contains(&b'.') {
            self.advance();
            self.aliased_location(alias)?
                .map_or(TrailingLocation::Alias(alias), TrailingLocation::Known)
        } else {
            TrailingLocation::Known(self.location()?)
        };
        self.expect(")", "expected ')' in location")?;
        Ok(location)
    }

    fn aliased_location(&self, alias: Token) -> Result<Option<Attribute>> {
        match self.attribute_alias(&self.text_of(alias)[1..]) {
            Some(found) if !found.is_location(self.cx) => Err(self.syntax_error(
                Position(alias.start),
                format_args!("expected location, but found '{}'", found.display(self.cx)),
            )),
            found => Ok(found),
        }
    }

    pub(super) fn locate(&mut self, of: Located, location: TrailingLocation) {
        let location = match location {
            TrailingLocation::Known(location) => Site::attribute(location),
            TrailingLocation::Alias(alias) => {
                return self
                    .ops
                    .deferred_locations
                    .push(DeferredLocation { of, alias });
            }
        };
        match of {
            Located::Op(op) => self.ops.ir.ops[op.index()].location = location,
            Located::Argument(value) => {
                if let Owner::Block(_, old) = &mut self.ops.ir.values[value.index()].owner {
                    *old = location;
                }
            }
        }
    }

    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        for DeferredLocation { of, alias } in std::mem::take(&mut self.ops.deferred_locations) {
            let undefined = || {
                self.syntax_error(
                    Position(alias.start),
                    "operation location alias was never defined",
                )
            };
            let location = self.aliased_location(alias)?.ok_or_else(undefined)?;
            self.locate(of, TrailingLocation::Known(location));
        }
        Ok(())
    }
}
