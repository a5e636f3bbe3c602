//! Reads a body into parameters, one call for each element of its format.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::BodySpec;
use crate::definition::{ParamSpec, Params};
use crate::glue::reader::Reader;
use crate::glue::sigils::ESCAPE;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Attribute, Diagnostic, Position, Result, Type, bytes};

pub struct BodyParser<'p, 'a> {
    reader: Reader<'p, 'a>,
    spec: &'static BodySpec,
    start: Position,
    params: Params,
    /// The items of the list being read.
    items: SmallVec<[Attribute; 8]>,
}

/// The members of a `struct` that have been read.
pub struct Seen {
    pub count: usize,
    /// By their place in the `struct`.
    is_read: SmallVec<[bool; 32]>,
}

impl Seen {
    #[inline]
    pub fn new(members: usize) -> Self {
        Self {
            count: 0,
            is_read: SmallVec::from_elem(false, members),
        }
    }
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
            items: SmallVec::new(),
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

    #[inline]
    pub fn set(&mut self, index: usize, value: Option<Attribute>) {
        self.params[index] = value;
    }

    fn value(&mut self, index: usize) -> Option<Attribute> {
        if !self.is_ok() {
            return None;
        }
        match self.spec.parse_item(self.reader.parser, index) {
            Ok(item) => Some(item),
            Err(error) => self.refuse_value(index, error),
        }
    }

    /// Records `error`, and after it which parameter could not be read.
    #[cold]
    fn refuse_value(&mut self, index: usize, error: Diagnostic) -> Option<Attribute> {
        let owner = self.spec.name;
        let ParamSpec {
            name, type_name, ..
        } = self.spec.params[index];
        self.reader.read(|parser| {
            Err(error.followed_by(parser.error(format_args!(
                "failed to parse {owner} parameter '{name}' which is to be a `{type_name}`"
            ))))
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
        let fits = match token.kind {
            TokenKind::Hash | TokenKind::Bang => self.parser.sigil_fits(first, token),
            kind => first.contains(kind, self.parser.text_of(token)) || first.tolerates(kind),
        };
        self.is_ok() && fits && !self.starts_next_op(token)
    }

    pub fn at_item(&self, index: usize) -> bool {
        self.starts_item(index, self.parser.token)
    }

    /// Whether a comma and an item are next, and not a comma and another member of the `struct`.
    pub fn at_another_item(&self, index: usize) -> bool {
        self.at(",") && {
            let next = self.parser.token_after(self.parser.token);
            self.starts_item(index, next) && !self.starts_member(next)
        }
    }

    /// Whether `token` is the name of a parameter, with `=` after it.
    fn starts_member(&self, token: Token) -> bool {
        let text = self.parser.text_of(token);
        let is_name = |param: &ParamSpec| bytes::same(param.name.as_bytes(), text);
        (token.kind == TokenKind::Word
            && self.spec.params.iter().any(is_name)
            && self.starts_pair(token))
            || self.odd_key(token).is_some()
    }

    fn starts_pair(&self, token: Token) -> bool {
        let is_key = matches!(token.kind, TokenKind::Word | TokenKind::String);
        (is_key && self.parser.text_of(self.parser.token_after(token)) == b"=")
            || self.odd_key(token).is_some()
    }

    #[inline]
    fn odd_key(&self, token: Token) -> Option<(&'static str, u32)> {
        self.spec
            .has_odd_names
            .then(|| self.spec.odd_key(self.parser, token))?
    }

    /// Whether `name =` is next.
    pub fn at_pair(&self) -> bool {
        self.is_ok() && self.starts_pair(self.parser.token)
    }

    /// Whether a comma and a member whose name is no keyword are next.
    pub fn at_odd_member(&self) -> bool {
        let next = || self.parser.token_after(self.parser.token);
        self.spec.has_odd_names && self.at(",") && self.odd_key(next()).is_some()
    }

    /// Reads `name =`, where the name is that of one of `members` and not yet `seen`.
    pub fn member(&mut self, members: &[usize], seen: &mut Seen) -> Option<usize> {
        let params = self.spec.params;
        let odd_key = self.odd_key(self.parser.token);
        self.reader.read(|parser| {
            let name = match odd_key {
                Some((name, end)) => {
                    parser.seek(end);
                    name.as_bytes()
                }
                None if parser.at(TokenKind::Word) => parser.advance(),
                None => {
                    let error = parser.error("expected valid keyword");
                    return Err(
                        error.followed_by(parser.error("expected a parameter name in struct"))
                    );
                }
            };
            parser.literal("=")?;
            let is_named = |&place: &usize| {
                params[members[place]].name.as_bytes() == name && !seen.is_read[place]
            };
            let place = (0..members.len()).find(is_named).ok_or_else(|| {
                parser.error(format_args!(
                    "duplicate or unknown struct parameter name: {}",
                    String::from_utf8_lossy(name)
                ))
            })?;
            seen.is_read[place] = true;
            seen.count += 1;
            Ok(members[place])
        })
    }

    pub fn end_struct(&mut self, members: &[usize], seen: &Seen) {
        let mut params = members
            .iter()
            .map(|&index| &self.spec.params[index])
            .enumerate();
        if let Some((_, param)) =
            params.find(|(place, param)| param.is_required() && !seen.is_read[*place])
        {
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
        let cx = self.parser.cx;
        for (value, param) in self.params.iter_mut().zip(self.spec.params) {
            if value.is_none() {
                *value = param.default(cx);
            }
            if value.is_none() && !param.is_option {
                return Err(self.reader.parser.error_at(
                    self.start,
                    format_args!("the text does not give the parameter '{}'", param.name),
                ));
            }
        }
        Ok(std::mem::take(&mut self.params))
    }
}

impl ParamSpec {
    /// Reads an item that is written as an attribute, and not in the parameter's own syntax.
    #[inline(never)]
    fn optional_full_form(&self, parser: &mut AsmParser<'_>) -> Result<Option<Attribute>> {
        let cx = parser.cx;
        let start = parser.position();
        let is_unspellable = |item| (self.matches)(cx, item) && !(self.prints_faithfully)(cx, item);
        if parser
            .aliased_attribute(parser.token)
            .is_some_and(is_unspellable)
        {
            return parser.attribute().map(Some);
        }
        if parser.optional_escape() {
            let item = parser.attribute()?;
            parser.literal(">")?;
            if !is_unspellable(item) {
                return Err(parser.error_at(start, "invalid kind of attribute specified"));
            }
            return Ok(Some(item));
        }
        // Under `qualified`, MLIR prints a dense array in full.
        if self.has_prefix && parser.at_literal("array") && !self.first.has_literal(b"array") {
            match parser.attribute() {
                Ok(item) if (self.matches)(cx, item) => return Ok(Some(item)),
                _ => parser.seek(start.0),
            }
        }
        Ok(None)
    }
}

impl BodySpec {
    /// Reads the parameter at `index`, or one item of it.
    #[inline(always)]
    pub(crate) fn parse_item(&self, parser: &mut AsmParser<'_>, index: usize) -> Result<Attribute> {
        let cx = parser.cx;
        let param = &self.params[index];
        let may_be_in_full = match parser.aliased_attribute(parser.token) {
            Some(item) => !(param.prints_faithfully)(cx, item),
            // The other full forms start with `#builtin` or `array`.
            None => matches!(parser.token.first, b'#' | b'a'),
        };
        if may_be_in_full && let Some(item) = param.optional_full_form(parser)? {
            return Ok(item);
        }
        let item = (param.parse)(parser)?;
        if matches!(parser.token.first, b':' | b'#') {
            return self.with_type_suffix(parser, index, item);
        }
        Ok(item)
    }

    /// Reads the type that may follow `item`, if that is a string whose syntax leaves it out.
    #[inline(never)]
    fn with_type_suffix(
        &self,
        parser: &mut AsmParser<'_>,
        index: usize,
        item: Attribute,
    ) -> Result<Attribute> {
        let cx = parser.cx;
        let is_before_colon = self.before_colon.contains(&index);
        let suffix = if is_before_colon { ESCAPE } else { ":" };
        let text = parser.at_literal(suffix).then(|| item.as_str(cx)).flatten();
        let Some(text) = text.filter(|&text| self.takes_type_suffix(cx, index, text)) else {
            return Ok(item);
        };
        parser.advance();
        let ty = if is_before_colon {
            parser.literal("<")?;
            let ty = parser.ty()?;
            parser.literal(">")?;
            ty
        } else {
            parser.ty()?
        };
        Ok(Attribute::typed_string(cx, ty, text))
    }

    /// The name that is no keyword and is the key of a pair at `token`, and where its text ends. It
    /// is printed in quotes, and also read without them.
    fn odd_key(&self, parser: &AsmParser<'_>, token: Token) -> Option<(&'static str, u32)> {
        let odd = self.params.iter().filter(|param| param.has_odd_name);
        odd.map(|param| param.name).find_map(|name| {
            let end = if token.kind == TokenKind::String {
                (*lexer::unescape(parser.text_of(token)) == *name.as_bytes())
                    .then_some(token.end)?
            } else {
                let is_next = parser.text[token.start as usize..].starts_with(name.as_bytes());
                is_next.then_some(token.start + name.len() as u32)?
            };
            (parser.text_of(lexer::lex(parser.text, end)) == b"=").then_some((name, end))
        })
    }
}
