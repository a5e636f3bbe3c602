//! Reads a body into parameters, one call for each element of its format.

use std::ops::{Deref, DerefMut};

use super::BodySpec;
use crate::definition::Params;
use crate::glue::reader::Reader;
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute, Position, Result, Type};

pub struct BodyParser<'p, 'a> {
    reader: Reader<'p, 'a>,
    spec: &'static BodySpec,
    start: Position,
    params: Params,
    /// The items of the list being read.
    items: Vec<Attribute>,
}

impl<'p, 'a> Deref for BodyParser<'p, 'a> {
    type Target = Reader<'p, 'a>;

    fn deref(&self) -> &Self::Target {
        &self.reader
    }
}

impl DerefMut for BodyParser<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader
    }
}

impl<'p, 'a> BodyParser<'p, 'a> {
    /// `ty` is an attribute's own type, where the text or the caller gives one.
    pub fn new(parser: &'p mut AsmParser<'a>, spec: &'static BodySpec, ty: Option<Type>) -> Self {
        let (start, params) = (parser.position(), vec![None; spec.params.len()].into());
        let mut body = Self {
            reader: Reader::new(parser, None),
            spec,
            start,
            params,
            items: Vec::new(),
        };
        if let Some(index) = spec.self_type {
            let param = &spec.params[index];
            body.params[index] = body.reader.read(|parser| {
                let value = ty
                    .map(|ty| Attribute::from_type(parser.cx, ty))
                    .or_else(|| param.default(parser.cx));
                let value = value.ok_or_else(|| parser.error("expected a trailing type"))?;
                if (param.matches)(parser.cx, value) {
                    Ok(value)
                } else {
                    Err(parser.error("invalid kind of type specified"))
                }
            });
        }
        body
    }

    pub fn get(&self, index: usize) -> Option<Attribute> {
        self.params[index].or_else(|| self.spec.params[index].default(self.parser.cx))
    }

    pub fn set(&mut self, index: usize, value: Option<Attribute>) {
        self.params[index] = value;
    }

    fn value(&mut self, index: usize) -> Option<Attribute> {
        let owner = self.spec.name;
        let param = &self.spec.params[index];
        self.reader.read(|parser| {
            (param.parse)(parser).map_err(|error| {
                let name = param.name;
                let type_name = param.type_name;
                error.followed_by(parser.error(format_args!(
                    "failed to parse {owner} parameter '{name}' which is to be a `{type_name}`"
                )))
            })
        })
    }

    pub fn parameter(&mut self, index: usize) {
        self.params[index] = self.value(index);
    }

    pub fn item(&mut self, index: usize) {
        let item = self.value(index);
        self.items.extend(item);
    }

    pub fn end_list(&mut self, index: usize) {
        let is_none = self.items.is_empty() && self.spec.params[index].is_option;
        self.params[index] = (!is_none).then(|| Attribute::array(self.parser.cx, &self.items));
        self.items.clear();
    }

    fn starts_item(&self, index: usize, token: Token) -> bool {
        let first = &self.spec.params[index].first;
        self.is_ok()
            && (first.contains(token.kind, self.parser.text_of(token))
                || first.tolerates(token.kind))
    }

    pub fn at_item(&self, index: usize) -> bool {
        self.starts_item(index, self.parser.token)
    }

    /// Whether a comma and an item are next, and not a comma and another member of the `struct`.
    pub fn at_another_item(&self, index: usize) -> bool {
        let next = self.parser.token_after(self.parser.token);
        self.at(",") && self.starts_item(index, next) && !self.starts_pair(next)
    }

    fn starts_pair(&self, token: Token) -> bool {
        token.kind == TokenKind::Word && self.parser.text_of(self.parser.token_after(token)) == b"="
    }

    /// Whether `name =` is next.
    pub fn at_pair(&self) -> bool {
        self.is_ok() && self.starts_pair(self.parser.token)
    }

    /// Reads `name =`, where the name is that of one of `members` and not yet `seen`.
    pub fn member(&mut self, members: &[usize], seen: &mut Vec<usize>) -> Option<usize> {
        let params = self.spec.params;
        self.reader.read(|parser| {
            let name = parser.keyword().map_err(|error| {
                error.followed_by(parser.error("expected a parameter name in struct"))
            })?;
            parser.literal("=")?;
            let index = members
                .iter()
                .copied()
                .find(|index| params[*index].name == name && !seen.contains(index));
            let index = index.ok_or_else(|| {
                parser.error(format_args!(
                    "duplicate or unknown struct parameter name: {name}"
                ))
            })?;
            seen.push(index);
            Ok(index)
        })
    }

    pub fn end_struct(&mut self, members: &[usize], seen: &[usize]) {
        let mut missing = members
            .iter()
            .filter(|index| !seen.contains(index))
            .map(|&index| &self.spec.params[index]);
        if let Some(param) = missing.find(|param| param.is_required()) {
            self.reader.read::<()>(|parser| {
                Err(parser.error(format_args!(
                    "struct is missing required parameter: {}",
                    param.name
                )))
            });
        }
    }

    pub fn finish(&mut self) -> Result<Params> {
        self.reader.check()?;
        for (index, param) in self.spec.params.iter().enumerate() {
            self.params[index] = self.get(index);
            if self.params[index].is_none() && param.is_required() {
                return Err(self.parser.error_at(
                    self.start,
                    format_args!("the text does not give the parameter '{}'", param.name),
                ));
            }
        }
        Ok(std::mem::take(&mut self.params))
    }
}
