//! What starts with `!` or `#`: aliases, and the types and attributes of dialects.

use std::ops::Range;

use crate::builtin::validity;
use crate::context::Table;
use crate::definition::{DialectInfo, ParametricInfo, ParametricSpec, SyntaxHooks};
use crate::diagnostic::hints;
use crate::interfaces::TypedAttribute;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{
    AsmParser, AttrKind, Attribute, Diagnostic, Instance, Position, Result, Str, Type, TypeKind,
};

/// `dialect.body` or `dialect<body>`
struct Symbol<'a> {
    dialect: &'a [u8],
    /// Its entry, if it is registered.
    registered: Option<&'a DialectInfo>,
    body: Range<u32>,
    /// How far the body's parser may read.
    bound: u32,
    /// Where errors about the whole point.
    position: Position,
}

/// How messages name one of the two sorts.
struct Sort {
    noun: &'static str,
    sigil: &'static str,
    unknown: &'static str,
}

const TYPE: Sort = Sort {
    noun: "type",
    sigil: "!",
    unknown: "unknown  type",
};
const ATTRIBUTE: Sort = Sort {
    noun: "attribute",
    sigil: "#",
    unknown: "unknown attribute",
};

impl<'a> AsmParser<'a> {
    pub(super) fn extended_type(&mut self) -> Result<Type> {
        let cx = self.cx;
        let start = self.position();
        let token = self.token;
        if let Some(name) = self.optional_alias_name() {
            let ty = self
                .builtin
                .type_aliases
                .get(self.text, token)
                .ok_or_else(|| self.undefined_alias(name))?;
            return self.check_depth(start, ty.depth(cx)).map(|()| ty);
        }
        let symbol = self.dialect_symbol()?;
        if let Some(ty) = self.in_body(&symbol, |parser| parser.dialect_type(&symbol))? {
            return Ok(ty);
        }
        let (dialect, body) = self.opaque_parts(&symbol, &TYPE, |dialect, body| {
            format!("`!\"{dialect}\"<\"{body}\">` type")
        })?;
        Ok(Type::opaque(cx, dialect, body))
    }

    #[inline(always)]
    pub(super) fn extended_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        if ty.is_none()
            && let Some(attribute) = self.aliased_attribute(self.token)
        {
            self.check_depth(self.position(), attribute.depth(self.cx))?;
            self.advance();
            return Ok(attribute);
        }
        self.cached_dialect_attribute(ty)
    }

    #[inline(never)]
    fn cached_dialect_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        // A `: type` after the brackets is part of the attribute, but not of the cache's key.
        let is_whole = |end| self.text_of(lexer::lex(self.text, end)) != b":";
        let end = self.end_of_angle_brackets();
        if ty.is_none() && end.is_some_and(is_whole) {
            return self.cached(
                end,
                |state| &mut state.attributes,
                Attribute::depth,
                |parser| parser.aliased_or_dialect_attribute(None),
            );
        }
        let attribute = self.aliased_or_dialect_attribute(ty)?;
        self.check_attribute_type(ty, ty.and_then(|_| attribute.ty(self.cx)))?;
        Ok(attribute)
    }

    pub(super) fn aliased_or_dialect_attribute(
        &mut self,
        mut ty: Option<Type>,
    ) -> Result<Attribute> {
        let cx = self.cx;
        let start = self.position();
        let token = self.token;
        if let Some(name) = self.optional_alias_name() {
            let attribute = self
                .attribute_alias(token)
                .ok_or_else(|| self.undefined_alias(name))?;
            return self
                .check_depth(start, attribute.depth(cx))
                .map(|()| attribute);
        }
        let mut symbol = self.dialect_symbol()?;
        let symbol_end = self.previous_end;
        if self.at_type_suffix() {
            self.advance();
            ty = Some(self.ty()?);
            // As in MLIR, a body that is followed by its type may read that itself.
            if symbol.bound == symbol_end && ty != Some(Type::NONE) {
                symbol.bound = self.previous_end;
            }
        }
        if let Some(attribute) =
            self.in_body(&symbol, |parser| parser.dialect_attribute(&symbol, ty))?
        {
            if self.previous_end > symbol_end && attribute.ty(cx).is_none() {
                self.doubts.unused_type = Some(symbol_end..self.previous_end);
            }
            return self.check_computed_type(attribute, ty).map(|()| attribute);
        }
        let ty = ty.unwrap_or(Type::NONE);
        let describe = |dialect: &str, body: &str| {
            format!(
                "#\"{dialect}\"<\"{body}\"> : '{}' attribute",
                ty.display(cx)
            )
        };
        let (dialect, body) = self.opaque_parts(&symbol, &ATTRIBUTE, describe)?;
        Ok(Attribute::opaque(cx, dialect, body, ty))
    }

    /// Whether a colon is next that starts an attribute's type. In a body, one that no type follows
    /// is left to the body's own format.
    fn at_type_suffix(&self) -> bool {
        let is_in_body = self.bound != u32::MAX;
        self.at_literal(":") && {
            let next = self.token_after(self.token);
            !is_in_body || crate::Tokens::TYPE.contains(next.kind, self.text_of(next))
        }
    }

    /// Reads what follows the mnemonic of the type `spec`, or its full form, or an alias of it.
    pub(crate) fn stripped_type(&mut self, spec: &'static ParametricSpec) -> Result<Type> {
        let cx = self.cx;
        let start = self.position();
        if self.at(TokenKind::Bang) {
            let ty = self.ty()?;
            return Some(ty)
                .filter(|ty| ty.is_of(cx, spec))
                .ok_or_else(|| self.wrong_kind_of_type(start, spec.name, ty));
        }
        let table = &cx.registry().types;
        Ok(Type::intern(
            cx,
            TypeKind::Dialect(self.instance(table, spec.register(table), None)?),
        ))
    }

    /// Like `stripped_type`. `ty` is the attribute's type, where the caller knows it.
    pub(crate) fn stripped_attribute(
        &mut self,
        spec: &'static ParametricSpec,
        ty: Option<Type>,
    ) -> Result<Attribute> {
        let cx = self.cx;
        if self.at(TokenKind::Hash) {
            return self.extended_attribute_of_kind(ty, |attribute| attribute.is_of(cx, spec));
        }
        let table = &cx.registry().attributes;
        Ok(Attribute::intern(
            cx,
            AttrKind::Dialect(self.instance(table, spec.register(table), ty)?),
        ))
    }

    pub(super) fn extended_attribute_of_kind(
        &mut self,
        ty: Option<Type>,
        is_kind: impl Fn(Attribute) -> bool,
    ) -> Result<Attribute> {
        let start = self.position();
        let attribute = self.extended_attribute(ty)?;
        if is_kind(attribute) {
            Ok(attribute)
        } else {
            Err(self.error_at(start, "invalid kind of attribute specified"))
        }
    }

    fn optional_alias_name(&mut self) -> Option<&'a [u8]> {
        let name = self.alias_name(self.token)?;
        self.advance();
        Some(name)
    }

    /// The name in `token`, which is a `#name` or a `!name`, if that is an alias.
    fn alias_name(&self, token: Token) -> Option<&'a [u8]> {
        let name = &self.text_of(token)[1..];
        (!self.has_body(token) && !self.has_dot(token)).then_some(name)
    }

    /// The attribute that `token` stands for, if it is an alias that is defined by now.
    #[inline(always)]
    pub(crate) fn aliased_attribute(&self, token: Token) -> Option<Attribute> {
        // No alias has a dot in its name, so there is no need to look for one.
        let is_bare = token.kind == TokenKind::Hash && !self.has_body(token);
        is_bare.then(|| self.attribute_alias(token))?
    }

    /// The same for a type.
    pub(crate) fn aliased_type(&self, token: Token) -> Option<Type> {
        let is_bare = token.kind == TokenKind::Bang && !self.has_body(token);
        is_bare.then(|| self.builtin.type_aliases.get(self.text, token))?
    }

    /// Whether the name `token` has a dot, as no alias does.
    #[inline]
    pub(in crate::parse) fn has_dot(&self, token: Token) -> bool {
        let ends = |byte| (byte == b'.') | !lexer::is_name_byte(byte);
        crate::bytes::run_end(self.text, token.start as usize + 1, ends) < token.end as usize
    }

    pub(super) fn has_body(&self, name: Token) -> bool {
        self.text.get(name.end as usize) == Some(&b'<')
    }

    fn check_depth(&self, position: Position, depth: u32) -> Result<()> {
        if self.has_levels_for(depth) {
            Ok(())
        } else {
            Err(self.too_deep(position))
        }
    }

    #[cold]
    pub(crate) fn wrong_kind_of_type(
        &self,
        position: Position,
        expected: &str,
        found: Type,
    ) -> Diagnostic {
        let found = found.display(self.cx);
        self.error_at(
            position,
            format_args!(
                "invalid kind of type specified: expected {expected}, but found '{found}'"
            ),
        )
    }

    #[cold]
    fn undefined_alias(&self, name: &[u8]) -> Diagnostic {
        self.wrong_token(format_args!(
            "undefined symbol alias id '{}'",
            name.escape_ascii()
        ))
    }

    fn dialect_symbol(&mut self) -> Result<Symbol<'a>> {
        let token = self.token;
        let has_body = self.has_body(token);
        let name = &self.advance()[1..];
        let dot = name.iter().position(|&byte| byte == b'.');
        let dialect = &name[..dot.unwrap_or(name.len())];
        let registered = self
            .cx
            .dialect_after(&mut self.builtin.last_dialect, dialect);
        let is_opaque = has_body && registered.is_none();
        if has_body {
            self.skip_body(is_opaque)?;
        }
        Ok(match dot {
            Some(dot) => {
                if is_opaque {
                    self.skip_further_bodies()?;
                }
                let start = token.start + dot as u32 + 2;
                Symbol {
                    dialect,
                    registered,
                    body: start..self.previous_end,
                    bound: self.previous_end,
                    position: Position(start),
                }
            }
            None => Symbol {
                dialect,
                registered,
                body: token.end + 1..self.previous_end - 1,
                bound: self.previous_end - 1,
                position: Position(token.start),
            },
        })
    }

    /// Goes back to `read` the symbol's body, if its dialect is registered.
    fn in_body<T>(
        &mut self,
        symbol: &Symbol<'_>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        if symbol.registered.is_none() {
            return Ok(None);
        }
        let (end, next) = (self.previous_end, self.token);
        let custom_op = self.custom_op.take();
        let outer_bound = std::mem::replace(&mut self.bound, symbol.bound);
        self.seek(symbol.body.start);
        let mnemonic = self.token_text();
        let value = read(self).and_then(|value| {
            // MLIR skips whatever is left, and so would read a slip as another value.
            if self.token.start < symbol.body.end {
                let dialect = symbol.dialect.escape_ascii();
                let mnemonic = mnemonic.escape_ascii();
                return Err(self.error(format_args!(
                    "unexpected text after the parameters of '{dialect}.{mnemonic}'"
                )));
            }
            Ok(value)
        });
        self.custom_op = custom_op;
        self.bound = outer_bound;
        if self.previous_end <= end {
            (self.previous_end, self.token) = (end, next);
        } else {
            self.seek(self.previous_end);
        }
        value.map(Some)
    }

    fn dialect_type(&mut self, symbol: &Symbol<'_>) -> Result<Type> {
        let dialect = symbol.dialect;
        if let Some(ty) =
            self.dialect_hook(symbol, &TYPE, |parser, hooks| (hooks.parse_type)(parser))?
        {
            return Ok(ty);
        }
        let table = &self.cx.registry().types;
        match self.listed_instance(dialect, table, None)? {
            Some(instance) => Ok(Type::intern(self.cx, TypeKind::Dialect(instance))),
            None => Err(self.unknown_mnemonic(dialect, table, &TYPE)),
        }
    }

    fn dialect_attribute(&mut self, symbol: &Symbol<'_>, ty: Option<Type>) -> Result<Attribute> {
        let dialect = symbol.dialect;
        if let Some(attribute) = self.dialect_hook(symbol, &ATTRIBUTE, |parser, hooks| {
            (hooks.parse_attribute)(parser, ty)
        })? {
            return Ok(attribute);
        }
        let table = &self.cx.registry().attributes;
        match self.listed_instance(dialect, table, ty)? {
            Some(instance) => Ok(Attribute::intern(self.cx, AttrKind::Dialect(instance))),
            None => Err(self.unknown_mnemonic(dialect, table, &ATTRIBUTE)),
        }
    }

    /// Gives the dialect's own parser the first word, if it has one.
    fn dialect_hook<T: Send>(
        &mut self,
        symbol: &Symbol<'_>,
        sort: &Sort,
        parse: impl FnOnce(&mut Self, SyntaxHooks) -> Result<Option<T>> + Send,
    ) -> Result<Option<T>> {
        let Some(hooks) = symbol.registered.and_then(|dialect| dialect.spec?.syntax) else {
            return Ok(None);
        };
        let start = self.position();
        let mnemonic = self.token_text();
        let value = self.nested(|parser| parse(parser, hooks));
        if matches!(value, Ok(None)) && self.position() != start {
            self.seek(start.0);
        }
        value.map_err(|error| {
            let hint = hints::for_refusal(
                self.cx,
                sort.sigil,
                symbol.dialect,
                mnemonic,
                error.message(),
            );
            error.with_hint(&hint).or_at(|| self.place(start))
        })
    }

    /// An attribute that computes its type has no room for another, which MLIR would drop in silence.
    fn check_computed_type(&self, attribute: Attribute, expected: Option<Type>) -> Result<()> {
        let computed = || {
            Some(
                attribute
                    .interface::<dyn TypedAttribute>(self.cx)?
                    .ty(self.cx),
            )
        };
        self.check_attribute_type(expected, expected.and_then(|_| computed()))
    }

    fn check_attribute_type(&self, expected: Option<Type>, found: Option<Type>) -> Result<()> {
        match (expected, found) {
            (Some(expected), Some(found)) if expected != found => {
                let expected = expected.display(self.cx);
                let found = found.display(self.cx);
                Err(self.token_error(format_args!(
                    "attribute type different than expected: expected '{expected}', but got '{found}'"
                )))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn instance(
        &mut self,
        table: &Table<ParametricInfo>,
        definition: u32,
        ty: Option<Type>,
    ) -> Result<Instance> {
        let info = table.get(definition);
        let start = self.position();
        let parse = info.parse;
        let params = self
            .nested(|parser| parse(parser, ty))
            .map_err(|error| error.or_at(|| self.place(start)))?;
        if let Some(verify) = &info.verify {
            verify(self.cx, &params)
                .map_err(|error| error.raised_as(|message| self.error_at(start, message)))?;
        }
        Ok(Instance { definition, params })
    }

    #[cold]
    fn unknown_mnemonic(
        &self,
        dialect: &[u8],
        table: &Table<ParametricInfo>,
        sort: &Sort,
    ) -> Diagnostic {
        let is_loaded = self
            .cx
            .registry()
            .dialects
            .find(dialect)
            .is_some_and(|dialect| dialect.spec.is_none());
        let hint = hints::for_definition(self.cx, sort.sigil, dialect, self.token_text());
        let dialect = String::from_utf8_lossy(dialect);
        if is_loaded && self.at(TokenKind::Word) {
            self.error(format_args!("expected dynamic {}{hint}", sort.noun))
        } else if !table
            .iter()
            .any(|info| info.name.split('.').next() == Some(&dialect))
        {
            self.error(format_args!(
                "dialect '{dialect}' provides no {} parsing hook{hint}",
                sort.noun
            ))
        } else if self.at(TokenKind::Word) {
            self.error(format_args!(
                "{} `{}` in dialect `{dialect}`{hint}",
                sort.unknown,
                self.token_text().escape_ascii()
            ))
        } else {
            self.error("expected valid keyword")
        }
    }

    fn opaque_parts(
        &self,
        symbol: &Symbol<'_>,
        sort: &Sort,
        describe: impl Fn(&str, &str) -> String,
    ) -> Result<(Str, Str)> {
        let body = &self.text[symbol.body.start as usize..symbol.body.end as usize];
        let dialect = String::from_utf8_lossy(symbol.dialect);
        if let Err(fault) = validity::check_dialect_name(symbol.dialect) {
            return Err(self.syntax_error(symbol.position, format_args!("{fault} '\"{dialect}\"'")));
        }
        if !self.allow_unregistered {
            let what = describe(&dialect, &String::from_utf8_lossy(body));
            let mnemonic = &body[..lexer::pretty_name_length(body)];
            let hint = hints::for_definition(self.cx, sort.sigil, symbol.dialect, mnemonic);
            let message = format!(
                "{what} created with unregistered dialect. If this is intended, set `ParseOptions::allow_unregistered`, or use -allow-unregistered-dialect with the opt tool{hint}"
            );
            return Err(self.syntax_error(symbol.position, message));
        }
        let body = if body.contains(&b'\r') {
            Str::new(self.cx, with_plain_newlines(body))
        } else {
            Str::new(self.cx, body)
        };
        Ok((Str::new(self.cx, symbol.dialect), body))
    }
}

/// A body is kept as it is, but must not depend on how the file's lines end.
fn with_plain_newlines(body: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(body.len());
    for &byte in body {
        while byte == b'\n' && plain.last() == Some(&b'\r') {
            plain.pop();
        }
        plain.push(byte);
    }
    plain
}
