//! Locations.

use smallvec::SmallVec;

use crate::builtin::LocationPair;
use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, Attribute, Location, Result, Str, bytes};

impl AsmParser<'_> {
    pub(super) fn location_attribute(&mut self) -> Result<Attribute> {
        if !self.advance_with(b"(") {
            self.expect("(", "expected '(' in inline location")?;
        }
        let location = self.location()?;
        self.expect(")", "expected ')' in inline location")?;
        self.cx.expect_aliases();
        Ok(location)
    }

    /// The `loc("file":1:2)`, `loc(callsite(#a at #b))` or `loc(fused<#a>[#b])` at `start` and
    /// where it ends, if it is spelled as a printer spells it and has no fault.
    ///
    /// A file with locations defines one for each op, so this takes it in one step and not as eight tokens.
    pub(super) fn printed_location_at(&mut self, start: u32) -> Option<(Attribute, u32)> {
        let start = self.after(start, b"loc(")?;
        match self.text.get(start as usize)? {
            b'"' => self.printed_position(start),
            b'c' => self.printed_call_site(start),
            _ => self.printed_fusion(start),
        }
    }

    /// The location `"file":1:2)` at `start`, and where it ends.
    fn printed_position(&mut self, start: u32) -> Option<(Attribute, u32)> {
        let name = lexer::lex(self.text, start);
        let is_named = name.kind == TokenKind::String && name.end > name.start + 2;
        let rest = is_named.then(|| &self.text[name.end as usize..])?;
        let (line, rest) = after_colon(rest)?;
        let (column, rest) = after_colon(rest)?;
        let end = self.text.len() - rest.strip_prefix(b")")?.len();
        let file = self.name_of(name);
        let location = Attribute::file_location(self.cx, file, line, column);
        Some((location, end as u32))
    }

    /// The same for `callsite(#a at #b))`.
    fn printed_call_site(&self, start: u32) -> Option<(Attribute, u32)> {
        let cx = self.cx;
        let (callee, end) = self.part_at(self.after(start, b"callsite(")?)?;
        let (caller, end) = self.part_at(self.after(end, b" at ")?)?;
        let end = self.after(end, b"))")?;
        (callee.is_location(cx) && caller.is_location(cx))
            .then(|| (LocationPair::CallSite { callee, caller }.intern(cx), end))
    }

    /// The same for `fused<#a>[#b])`, where `#b` is not fused itself.
    fn printed_fusion(&self, start: u32) -> Option<(Attribute, u32)> {
        let cx = self.cx;
        let (metadata, end) = self.part_at(self.after(start, b"fused<")?)?;
        let (location, end) = self.part_at(self.after(end, b">[")?)?;
        let end = self.after(end, b"])")?;
        (location.is_location(cx) && location.as_fused(cx).is_none())
            .then(|| (LocationPair::Fused { location, metadata }.intern(cx), end))
    }

    /// The value of the alias at `start` and where that ends, if it may go one level deeper.
    #[inline(always)]
    fn part_at(&self, start: u32) -> Option<(Attribute, u32)> {
        let (alias, part) = self.numbered_alias(start)?;
        let part = part.filter(|part| self.has_levels_for(1 + part.depth(self.cx)))?;
        Some((part, alias.end))
    }

    /// Reads what is inside `loc(...)`.
    pub(crate) fn location(&mut self) -> Result<Attribute> {
        match self.token_text() {
            _ if self.at(TokenKind::Hash) => self.aliased_or_dialect_location(),
            [b'"', ..] => self.file_or_name_location(),
            b"callsite" => self.nested(Self::call_site_location),
            b"fused" => self.nested(Self::fused_location),
            _ => self
                .expect("unknown", "expected location instance")
                .map(|()| Attribute::UNKNOWN_LOCATION),
        }
    }

    fn aliased_or_dialect_location(&mut self) -> Result<Attribute> {
        let attribute = self.extended_attribute(None)?;
        if !attribute.is_location(self.cx) {
            return Err(self.token_error(format_args!(
                "expected location attribute, but got{}",
                attribute.display(self.cx)
            )));
        }
        Ok(attribute)
    }

    fn file_or_name_location(&mut self) -> Result<Attribute> {
        let name = self.take_name(0);
        if self.optional_literal(":") {
            return self.file_range(name);
        }
        let mut child = Attribute::UNKNOWN_LOCATION;
        if self.optional_literal("(") {
            child = self.nested(Self::location)?;
            self.expect(")", "expected ')' after child location of NameLoc")?;
        }
        Ok(Attribute::location(self.cx, Location::Name { name, child }))
    }

    fn file_range(&mut self, mut file: Str) -> Result<Attribute> {
        let line = self.coordinate("line")?;
        let (mut column, mut end_line, mut end_column) = (None, None, None);
        if self.optional_literal(":") {
            column = Some(self.coordinate("column")?);
            if self.optional_literal("to") {
                end_line = self
                    .at(TokenKind::Integer)
                    .then(|| self.coordinate("line"))
                    .transpose()?;
                self.expect(
                    ":",
                    "expected either integer or `:` post `to` in FileLineColRange",
                )?;
                end_column = Some(self.coordinate("column")?);
            } else if file.bytes(self.cx).is_empty() {
                file = Str::new(self.cx, "-");
            }
        }
        Ok(Attribute::location(
            self.cx,
            Location::File {
                file,
                line,
                column,
                end_line,
                end_column,
            },
        ))
    }

    fn coordinate(&mut self, axis: &str) -> Result<u32> {
        // As in MLIR, a number that does not fit is reported like a missing one.
        let value = self.token_integer();
        let value = value.ok_or_else(|| {
            self.wrong_token(format_args!(
                "expected integer {axis} number in FileLineColRange"
            ))
        })?;
        self.advance();
        Ok(value)
    }

    fn call_site_location(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect("(", "expected '(' in callsite location")?;
        let callee = self.location()?;
        self.expect("at", "expected 'at' in callsite location")?;
        let caller = self.location()?;
        self.expect(")", "expected ')' in callsite location")?;
        Ok(Attribute::location(
            self.cx,
            Location::CallSite { callee, caller },
        ))
    }

    fn fused_location(&mut self) -> Result<Attribute> {
        let start = self.position();
        self.advance();
        let mut metadata = None;
        if self.optional_literal("<") {
            metadata = Some(self.attribute()?);
            self.expect(">", "expected '>' after fused location metadata")?;
        }
        let mut locations = SmallVec::<[Attribute; 8]>::new();
        self.delimited_in("[", "]", " in fused location", |parser| {
            parser.location().map(|part| locations.push(part))
        })?;
        // Flattening copies the children of each part, which an alias can name again and again.
        let copied = locations.iter().map(|part| match part.as_fused(self.cx) {
            Some((inner, theirs)) if theirs == metadata => size_of_val(inner) as u64,
            _ => 0,
        });
        self.reserve_storage(start, copied.sum())?;
        Ok(Attribute::fused_location(self.cx, &locations, metadata))
    }
}

/// The number of `:12` at the start of `text`, and what follows its first eight digits.
#[inline]
fn after_colon(text: &[u8]) -> Option<(u32, &[u8])> {
    let text = text.strip_prefix(b":")?;
    let (digits, number) = bytes::leading_number(text);
    (digits > 0).then(|| (number, &text[digits..]))
}
