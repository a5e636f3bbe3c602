//! Ops in custom form: finding the op that a bare name means, and running its parser.

use std::borrow::Cow;

use crate::definition::{OpName, dialect_of};
use crate::diagnostic::hints;
use crate::syntax::lexer::{self, Token};
use crate::{AsmParser, Diagnostic, OpId, Position, Result, bytes, sort};

impl<'a> AsmParser<'a> {
    #[inline(always)]
    pub(super) fn custom_op(&mut self) -> Result<OpId> {
        let position = self.position();
        let token = self.token;
        let text = self.advance();
        let name = self
            .op_named(token)
            .ok_or_else(|| self.unknown_op(text, position))?;
        let info = name.info(self.cx);
        self.custom_op = Some(&info.name);
        let Some(parse) = info.spec.parse else {
            return Err(self.error_at(position, "has no custom assembly form"));
        };
        let (op, mut state) = self.begin_op(name, position);
        let outer = (self.ops.default_dialect, self.ops.op_position);
        (self.ops.default_dialect, self.ops.op_position) = (info.spec.default_dialect, position);
        let outer_sibling = std::mem::replace(&mut self.ops.sibling_dialect, outer.0);
        parse(self, &mut state).map_err(|error| error.or_at(|| self.place(position)))?;
        (self.ops.default_dialect, self.ops.op_position) = outer;
        self.ops.sibling_dialect = outer_sibling;
        if state.attributes.len() > 1 {
            self.check_unique_attributes(&state, position)?;
        }
        self.custom_op = None;
        self.finish_op(op, state)
    }

    /// Reads an op whose short name, such as `i32` or `2d`, is no keyword. MLIR prints these.
    #[cold]
    pub(super) fn oddly_named_op(&mut self) -> Result<OpId> {
        let start = self.token.start as usize;
        let name = &self.text[start..start + lexer::pretty_name_length(&self.text[start..])];
        let token = Token {
            first: name.first().copied().unwrap_or(0),
            end: (start + name.len()) as u32,
            ..self.token
        };
        if name.is_empty() || self.op_named(token).is_none() {
            return Err(self.wrong_token("expected operation name in quotes"));
        }
        self.token = token;
        self.custom_op()
    }

    /// Reads the name of an op as a custom form has it, and gives it with its dialect.
    ///
    /// The default dialect of the op being parsed completes a short name. The op need not be registered.
    pub fn custom_op_name(&mut self) -> Result<String> {
        let name = self.optional_keyword();
        let name = name.ok_or_else(|| self.token_error("expected bare identifier or keyword"))?;
        Ok(String::from_utf8_lossy(&self.complete(name.as_bytes())).into_owned())
    }

    /// The registered op that the bare name `token` means in the current region.
    #[inline(always)]
    pub(super) fn op_named(&mut self, token: Token) -> Option<OpName> {
        let default = self.ops.default_dialect;
        let text = self.text_of(token);
        let is_default = |dialect: &str| bytes::same(dialect.as_bytes(), default.as_bytes());
        if let Some((name, completed_by)) = self.ops.names.get(text)
            && completed_by.is_none_or(is_default)
        {
            return Some(name);
        }
        let full = self.complete(text);
        let name = OpName::registered(self.cx, &full)?;
        let meaning = (name, (*full != *text).then_some(default));
        match self.ops.names.get_mut(text) {
            Some(known) => *known = meaning,
            None => self.ops.names.insert(text, meaning),
        }
        Some(name)
    }

    fn complete(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        if dialect_of(text).len() + 1 < text.len() {
            return text.into();
        }
        [self.ops.default_dialect.as_bytes(), b".", text]
            .concat()
            .into()
    }

    #[cold]
    fn unknown_op(&self, text: &'a [u8], position: Position) -> Diagnostic {
        let full = self.complete(text);
        let tried = if *full == *text {
            String::new()
        } else {
            format!(" (tried '{}' as well)", full.escape_ascii())
        };
        let dialect = dialect_of(&full);
        let hint = hints::for_op(self.cx, text, &full);
        let text = text.escape_ascii();
        if self.cx.registry().dialects.id(dialect).is_some() {
            return self.syntax_error(
                position,
                format_args!("custom op '{text}' is unknown{tried}{hint}"),
            );
        }
        let mut dialects: Vec<_> = self.cx.dialects().collect();
        sort::by_key(&mut dialects, |&name| name);
        // MLIR's own words end in a space where it has tried no other name.
        let hint = if tried.is_empty() {
            hint.trim_start()
        } else {
            &hint
        };
        let message = format!(
            "Dialect `{}' not found for custom op '{text}' {tried}{hint}",
            dialect.escape_ascii()
        );
        self.syntax_error(position, message).with_note(self.note(
            position,
            format_args!("Available dialects: {}", dialects.join(", ")),
        ))
    }
}
