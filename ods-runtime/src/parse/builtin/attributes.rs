//! Attributes.

use smallvec::SmallVec;

use crate::builtin::IntegerFormat;
use crate::syntax::keywords::{AttrKeyword, TypeKeyword};
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, AttrKind, Attribute, DYNAMIC, Result, Tokens, Type};

impl AsmParser<'_> {
    /// Reads an attribute.
    pub fn attribute(&mut self) -> Result<Attribute> {
        self.attribute_with(None)
    }

    /// Reads an attribute, if one is next.
    pub fn optional_attribute(&mut self) -> Result<Option<Attribute>> {
        self.at_attribute().then(|| self.attribute()).transpose()
    }

    /// Reads an attribute whose type is known, and so is not in the text.
    pub fn attribute_of_type(&mut self, ty: Type) -> Result<Attribute> {
        self.attribute_with(Some(ty))
    }

    /// Reads an attribute whose type is known, if one is next.
    pub fn optional_attribute_of_type(&mut self, ty: Type) -> Result<Option<Attribute>> {
        self.at_attribute()
            .then(|| self.attribute_of_type(ty))
            .transpose()
    }

    pub(crate) fn at_attribute(&self) -> bool {
        match AttrKeyword::of(self.token_text()).and_then(AttrKeyword::confirming_mark) {
            Some(mark) => self.text_of(self.token_after(self.token)) == mark.as_bytes(),
            None => self.at_plain_attribute(),
        }
    }

    /// Whether MLIR sees an attribute here, where one is optional.
    pub(super) fn at_plain_attribute(&self) -> bool {
        if let Some(keyword) = AttrKeyword::of(self.token_text()) {
            return keyword.confirming_mark().is_none();
        }
        Tokens::ATTRIBUTE.contains(self.token.kind, self.token_text())
    }

    pub(super) fn attribute_with(&mut self, ty: Option<Type>) -> Result<Attribute> {
        if self.at(TokenKind::Hash) {
            self.extended_attribute(ty)
        } else {
            self.builtin_attribute(ty)
        }
    }

    #[inline(never)]
    fn builtin_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        match self.token_text() {
            [b'0'..=b'9', ..] | b"-" => self.number_attribute(ty),
            [b'"', ..] => self.string_attribute(ty),
            [b'@', ..] => self.symbol_ref_attribute(),
            b"[" => self.nested(Self::array_attribute),
            b"{" => self.nested(Self::dictionary_attribute),
            word => match AttrKeyword::of(word) {
                Some(keyword) => self.keyword_attribute(keyword, ty),
                None if self.at_type() => self.ty().map(|ty| Attribute::from_type(self.cx, ty)),
                None => Err(self.unknown_keyword(
                    "expected attribute value",
                    &[AttrKeyword::SUGGESTED, TypeKeyword::SUGGESTED],
                )),
            },
        }
    }

    fn keyword_attribute(&mut self, keyword: AttrKeyword, ty: Option<Type>) -> Result<Attribute> {
        let parse = match keyword {
            AttrKeyword::True => return Ok(self.take_as(Attribute::TRUE)),
            AttrKeyword::False => return Ok(self.take_as(Attribute::FALSE)),
            AttrKeyword::Unit => return Ok(self.take_as(Attribute::UNIT)),
            AttrKeyword::Location => return self.location_attribute(),
            AttrKeyword::Dense => return self.dense_attribute(ty),
            AttrKeyword::DenseResource => return self.dense_resource_attribute(ty),
            AttrKeyword::Sparse => return self.sparse_attribute(ty),
            AttrKeyword::Distinct => return self.nested(|parser| parser.distinct_attribute(ty)),
            AttrKeyword::Array => Self::dense_array_attribute,
            AttrKeyword::Strided => Self::strided_attribute,
            AttrKeyword::AffineMap => Self::affine_map_attribute,
            AttrKeyword::AffineSet => Self::integer_set_attribute,
        };
        self.cached(
            self.end_of_angle_brackets(),
            |state| &mut state.attributes,
            Attribute::depth,
            parse,
        )
    }

    fn take_as(&mut self, attribute: Attribute) -> Attribute {
        self.advance();
        attribute
    }

    /// The known type, or else that after a `:`, or else `default`.
    #[inline]
    fn type_suffix(&mut self, known: Option<Type>, default: Type) -> Result<Type> {
        match known {
            Some(ty) => Ok(ty),
            None if self.optional_literal(":") => self.ty(),
            None => Ok(default),
        }
    }

    fn number_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let literal = self.signed_token();
        let default = match literal.token.kind {
            TokenKind::Integer => Type::I64,
            TokenKind::Float => Type::F64,
            _ => return Err(self.wrong_token("expected constant integer or floating point value")),
        };
        self.advance();
        let ty = self.type_suffix(ty, default)?;
        if let Some(kind) = ty.as_float(self.cx) {
            let bits = self.float_bits(literal, kind)?;
            return Ok(Attribute::intern(self.cx, AttrKind::Float { bits, ty }));
        }
        if literal.token.kind == TokenKind::Float {
            return Err(self.token_error("floating point value not valid for specified type"));
        }
        let error = |message| self.syntax_error(literal.position(), message);
        let format = IntegerFormat::of(self.cx, ty)
            .ok_or_else(|| error("integer literal not valid for specified type"))?;
        if literal.negative && format.is_unsigned() {
            return Err(error(
                "negative integer literal not valid for unsigned integer type",
            ));
        }
        let value = self.integer_in(literal, format, " for attribute")?;
        Ok(Attribute::from_integer(self.cx, ty, value))
    }

    fn string_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let value = self.take_name(0);
        Ok(Attribute::typed_string(
            self.cx,
            self.type_suffix(ty, Type::NONE)?,
            value,
        ))
    }

    fn symbol_ref_attribute(&mut self) -> Result<Attribute> {
        let root = self.take_name(1);
        let mut nested = Vec::new();
        while self.at_nested_reference() {
            self.advance();
            self.advance();
            if !self.at(TokenKind::Symbol) {
                return Err(self.syntax_error(
                    self.position(),
                    "expected nested symbol reference identifier",
                ));
            }
            nested.push(self.take_name(1));
        }
        Ok(Attribute::symbol_ref(self.cx, root, &nested))
    }

    /// Whether `::` is next. Two colons that stand apart from the name, and that no other name
    /// follows, are a format's own.
    fn at_nested_reference(&self) -> bool {
        if !self.at_literal(":") {
            return false;
        }
        let second = self.token_after(self.token);
        let is_joined = self.token.start == self.previous_end;
        self.text_of(second) == b":"
            && (is_joined || self.token_after(second).kind == TokenKind::Symbol)
    }

    fn array_attribute(&mut self) -> Result<Attribute> {
        self.advance();
        let mut elements = SmallVec::<[Attribute; 8]>::new();
        self.list_until("]", |parser| {
            parser.attribute().map(|element| elements.push(element))
        })?;
        Ok(Attribute::array(self.cx, &elements))
    }

    /// Reads the `<...>` of a generic op.
    pub(in crate::parse) fn properties(&mut self) -> Result<Attribute> {
        let parse = |parser: &mut Self| {
            parser.advance();
            let properties = parser.attribute()?;
            parser.expect(">", "expected '>' to close properties")?;
            Ok(properties)
        };
        let end = self.end_of_brackets(self.token.start, *b"<>");
        self.cached(end, |state| &mut state.attributes, Attribute::depth, parse)
    }

    fn strided_attribute(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect("<", "expected '<' after 'strided'")?;
        let mut strides = Vec::new();
        self.delimited("[", "]", |parser| {
            parser.stride().map(|stride| strides.push(stride))
        })?;
        let mut offset = 0;
        if !self.optional_literal(">") {
            self.expect(",", "expected ','")?;
            self.expect("offset", "expected 'offset' after comma")?;
            self.expect(":", "expected ':' after 'offset'")?;
            offset = self.stride()?;
            self.expect(">", "expected '>'")?;
        }
        Ok(Attribute::strided(self.cx, offset, &strides))
    }

    fn stride(&mut self) -> Result<i64> {
        let start = self.position();
        if self.optional_literal("?") {
            return Ok(DYNAMIC);
        }
        let negative = self.optional_literal("-");
        let value: i64 = self
            .token_integer()
            .ok_or_else(|| self.syntax_error(start, "expected a 64-bit signed integer or '?'"))?;
        self.advance();
        Ok(if negative { -value } else { value })
    }
}
