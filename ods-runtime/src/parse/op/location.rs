//! The `loc(...)` after an op or a block argument, which may name an alias defined further on.

use crate::ir::{Owner, Site};
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Attribute, Location, OpId, Position, Result, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum TrailingLocation {
    Known(Attribute),
    Alias(Token),
}

#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(OpId),
    Argument(Value),
    /// Whatever is given this stand-in for the location.
    StandIn(Attribute),
}

pub(super) struct DeferredLocation {
    of: Located,
    /// Where the name of the alias starts.
    alias: Position,
}

impl AsmParser<'_> {
    /// Reads `loc(...)`, if it is next.
    ///
    /// For an alias that is defined further on, the result is a stand-in. It is replaced at the end of
    /// the file wherever it is the location of an op or a block argument. For a location to keep in
    /// an attribute use [`attribute`](Self::attribute), which refuses such an alias.
    pub fn optional_location(&mut self) -> Result<Option<Attribute>> {
        let location = self.trailing_location()?;
        Ok(location.map(|location| self.location_value(location)))
    }

    /// The file, line and column of `position`, as a location.
    pub fn location_at(&self, position: Position) -> Attribute {
        Site::text(position).to_attribute(self.cx, Some(self.source))
    }

    pub(super) fn location_value(&mut self, location: TrailingLocation) -> Attribute {
        if let TrailingLocation::Known(location) = location {
            return location;
        }
        let unique = Location::Fused {
            locations: Box::default(),
            metadata: Some(Attribute::distinct(self.cx, Attribute::UNIT)),
        };
        let stand_in = Attribute::location(self.cx, unique);
        self.locate(Located::StandIn(stand_in), location);
        stand_in
    }

    #[inline(always)]
    pub(super) fn trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if !self.at_literal("loc") {
            return Ok(None);
        }
        self.location_at_keyword()
    }

    #[inline(never)]
    fn location_at_keyword(&mut self) -> Result<Option<TrailingLocation>> {
        match self.printed_location() {
            Some((location, end)) => {
                self.seek(end);
                Ok(Some(location))
            }
            None => self.location_after_keyword(),
        }
    }

    /// The `(#loc12)` right after the next token and where it ends, if it has no fault. A file with
    /// locations has this after each op, so it is taken in one step.
    fn printed_location(&self) -> Option<(TrailingLocation, u32)> {
        let (alias, value) = self.numbered_alias(self.after(self.token.end, b"(")?)?;
        let end = self.after(alias.end, b")")?;
        match value {
            None => Some((TrailingLocation::Alias(alias), end)),
            Some(known) => known
                .is_location(self.cx)
                .then_some((TrailingLocation::Known(known), end)),
        }
    }

    fn location_after_keyword(&mut self) -> Result<Option<TrailingLocation>> {
        // It may be the short name of the next op.
        let is_opened = self.text.get(self.token.end as usize) == Some(&b'(')
            || self.text_of(self.token_after(self.token)) == b"(";
        if !is_opened && self.op_named(self.token).is_some() {
            return Ok(None);
        }
        self.advance();
        self.expect("(", "expected '(' in location")?;
        let alias = self.token;
        let location = if alias.kind == TokenKind::Hash && !self.has_dot(alias) {
            self.advance();
            self.aliased_location(alias)?
                .map_or(TrailingLocation::Alias(alias), TrailingLocation::Known)
        } else {
            TrailingLocation::Known(self.location()?)
        };
        self.expect(")", "expected ')' in location")?;
        Ok(Some(location))
    }

    fn aliased_location(&self, alias: Token) -> Result<Option<Attribute>> {
        match self.attribute_alias(alias) {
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
                let alias = Position(alias.start);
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
            Located::StandIn(stand_in) => _ = self.ops.stand_ins.insert(stand_in, location),
        }
    }

    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        for DeferredLocation { of, alias } in std::mem::take(&mut self.ops.deferred_locations) {
            let undefined =
                || self.syntax_error(alias, "operation location alias was never defined");
            let name = match self.numbered_alias(alias.0) {
                Some((name, _)) => name,
                None => lexer::lex(self.text, alias.0),
            };
            let location = self.aliased_location(name)?.ok_or_else(undefined)?;
            self.locate(of, TrailingLocation::Known(location));
        }
        if !self.ops.stand_ins.is_empty() {
            self.replace_stand_ins();
        }
        Ok(())
    }

    fn replace_stand_ins(&mut self) {
        let replace = |site: &mut Site| {
            let known = site
                .as_attribute()
                .and_then(|stand_in| self.ops.stand_ins.get(&stand_in));
            *site = *known.unwrap_or(site);
        };
        for op in &mut self.ops.ir.ops {
            replace(&mut op.location);
        }
        for value in &mut self.ops.ir.values {
            if let Owner::Block(_, site) = &mut value.owner {
                replace(site);
            }
        }
    }
}
