//! What stands beside the ops of a file: alias definitions and resources.

use std::sync::Arc;

use super::aliases::Vacancy;
use crate::builtin::{Blob, BlobKey, ExternalGroup, ExternalValue, Resources};
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute, Position, Result, Str};

impl<'a> AsmParser<'a> {
    /// The value of the token `#name`, if it is defined by now.
    #[inline]
    pub(crate) fn attribute_alias(&self, token: Token) -> Option<Attribute> {
        self.builtin.attribute_aliases.get(self.text, token)
    }

    /// Reads `#name = attribute`, and perhaps more of those.
    pub(crate) fn attribute_alias_definitions(&mut self) -> Result<()> {
        let name = self.token;
        let vacancy = self
            .builtin
            .attribute_aliases
            .vacancy(self.text, name.start);
        if vacancy.is_some_and(|vacancy| self.printed_definitions(vacancy)) {
            return Ok(());
        }
        match vacancy.and(self.after(name.end, b" =")) {
            Some(value) => self.seek(value),
            None => _ = self.alias_head("attribute", self.attribute_alias(name).is_some())?,
        }
        let attribute = self.aliased_value()?;
        let aliases = &mut self.builtin.attribute_aliases;
        match vacancy {
            Some(vacancy) => aliases.fill(vacancy, attribute),
            None => aliases.insert(self.text, name, attribute),
        }
        Ok(())
    }

    /// Reads the definition of `first` and those on the next lines, for as long as each is a location or
    /// a record as a printer writes it. Says whether there is any.
    fn printed_definitions(&mut self, first: Vacancy) -> bool {
        let before = (self.previous_end, self.token);
        let (mut next, mut end) = (Some(first), None);
        while let Some(vacancy) = next
            && let Some(start) = self.after(vacancy.name_end, b" = ")
            && let Some((value, line_end)) = self
                .printed_location_at(start)
                .or_else(|| self.printed_record_at(start))
        {
            self.builtin.attribute_aliases.fill(vacancy, value);
            end = Some(line_end);
            next = self.after(line_end, b"\n#").and_then(|_| {
                self.builtin
                    .attribute_aliases
                    .vacancy(self.text, line_end + 1)
            });
        }
        match end {
            Some(end) => self.seek(end),
            None => (self.previous_end, self.token) = before,
        }
        end.is_some()
    }

    fn aliased_value(&mut self) -> Result<Attribute> {
        if self.at(TokenKind::Hash) {
            // Its text is not worth remembering, since the alias is there to spare repeating it.
            self.aliased_or_dialect_attribute(None)
        } else {
            self.attribute()
        }
    }

    /// Reads `!name = type`.
    pub(crate) fn type_alias_definition(&mut self) -> Result<()> {
        let name = self.alias_head(
            "type",
            self.builtin
                .type_aliases
                .get(self.text, self.token)
                .is_some(),
        )?;
        let ty = self.ty()?;
        self.builtin.type_aliases.insert(self.text, name, ty);
        Ok(())
    }

    fn alias_head(&mut self, noun: &str, is_defined: bool) -> Result<Token> {
        let (token, name) = (self.token, &self.token_text()[1..]);
        if is_defined {
            return Err(self.token_error(format_args!(
                "redefinition of {noun} alias id '{}'",
                name.escape_ascii()
            )));
        }
        if self.has_dot(token) {
            return Err(self.token_error(format_args!(
                "{noun} names with a '.' are reserved for dialect-defined names"
            )));
        }
        self.advance();
        if !self.optional_literal("=") {
            return Err(self.wrong_token(format_args!("expected '=' in {noun} alias definition")));
        }
        Ok(token)
    }

    pub(crate) fn take_resources(&mut self) -> Resources {
        std::mem::take(&mut self.builtin.resources)
    }

    /// Reads `{-# ... #-}`.
    pub(crate) fn file_metadata(&mut self) -> Result<()> {
        self.advance();
        self.list_until("#-}", |parser| {
            let (start, key) =
                parser.metadata_key("expected identifier key in file metadata dictionary")?;
            let group = match key {
                "dialect_resources" => Self::dialect_resources,
                "external_resources" => Self::external_resources,
                _ => {
                    return Err(parser.syntax_error(
                        start,
                        format_args!("unknown key '{key}' in file metadata dictionary"),
                    ));
                }
            };
            parser.expect("{", "expected '{'")?;
            parser.list_until("}", |parser| {
                let (start, name) =
                    parser.metadata_key("expected identifier key for 'resource' entry")?;
                parser.expect("{", "expected '{'")?;
                group(parser, start, name)
            })
        })
    }

    fn metadata_key(&mut self, message: &str) -> Result<(Position, &'a str)> {
        let start = self.position();
        let key = self
            .optional_keyword()
            .ok_or_else(|| self.token_error(message))?;
        self.expect(":", "expected ':'")?;
        Ok((start, key))
    }

    pub(crate) fn resource_key(&mut self) -> Result<Str> {
        self.optional_keyword_or_string()
            .ok_or_else(|| self.token_error("expected identifier key for 'resource' entry"))
    }

    /// Reads `: value`, where the value is any one token.
    fn resource_value(&mut self) -> Result<Token> {
        self.expect(":", "expected ':'")?;
        let value = self.token;
        self.advance();
        Ok(value)
    }

    fn dialect_resources(&mut self, start: Position, dialect: &str) -> Result<()> {
        let spec = self.cx.dialect_spec(dialect.as_bytes());
        if !spec.is_some_and(|spec| spec.has_resources) {
            return Err(if self.cx.dialects().any(|name| name == dialect) {
                self.token_error(format_args!(
                    "unexpected 'resource' section for dialect '{dialect}'"
                ))
            } else {
                self.syntax_error(start, format_args!("dialect '{dialect}' is unknown"))
            });
        }
        self.list_until("}", |parser| {
            let key = parser.resource_key()?;
            let value = parser.resource_value()?;
            let blob = parser.blob(key, value)?;
            let key = BlobKey::new(parser.cx, dialect, key);
            parser.builtin.resources.blobs.insert(key, blob);
            Ok(())
        })
    }

    fn external_resources(&mut self, _: Position, name: &str) -> Result<()> {
        let name = Str::new(self.cx, name);
        let groups = &mut self.builtin.resources.external;
        let group = *self.builtin.external_groups.entry(name).or_insert_with(|| {
            groups.push(ExternalGroup {
                name,
                entries: Vec::new(),
            });
            groups.len() - 1
        });
        self.list_until("}", |parser| {
            let key = parser.optional_keyword_or_string();
            let key = key.ok_or_else(|| {
                parser.token_error("expected identifier key for 'external_resources' entry")
            })?;
            let token = parser.resource_value()?;
            let value = if let Some(value) = parser.bool_of(token) {
                ExternalValue::Bool(value)
            } else if parser.text_of(token).starts_with(b"\"0x") {
                ExternalValue::Blob(parser.blob(key, token)?)
            } else if token.kind == TokenKind::String {
                ExternalValue::String(parser.name_of(token))
            } else {
                let message = format!("expected string value for key '{}'", key.text(parser.cx));
                return Err(parser.syntax_error(Position(token.start), message));
            };
            parser.builtin.resources.external[group]
                .entries
                .push((key, value));
            Ok(())
        })
    }

    fn blob(&self, key: Str, token: Token) -> Result<Arc<Blob>> {
        const ALIGNED: &str = " to encode alignment in first 4 bytes";
        let error = |detail: &str| {
            self.syntax_error(
                Position(token.start),
                format_args!(
                    "expected hex string blob for key '{}'{detail}",
                    key.text(self.cx)
                ),
            )
        };
        let mut data = self.hex_bytes(token).ok_or_else(|| error(""))?;
        let alignment = u32::from_le_bytes(*data.first_chunk().ok_or_else(|| error(ALIGNED))?);
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(error(&format!(
                "{ALIGNED}, but got non-power-of-2 value: {alignment}"
            )));
        }
        data.drain(..4);
        Ok(Arc::new(Blob {
            alignment: if data.is_empty() { 0 } else { alignment },
            data,
        }))
    }
}
