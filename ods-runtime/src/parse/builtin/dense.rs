//! `dense`, `sparse` and `dense_resource`.

use smallvec::SmallVec;

use super::literals::Literal;
use super::shaped::listed;
use crate::builtin::{ElementLayout, IntegerFormat, Scalar};
use crate::limits::{self, MAX_INTEGER_BITS};
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute, Integer, Position, Result, Str, Type};

type Shape = SmallVec<[i64; 4]>;

/// The text of some elements. Their type comes after them, so they wait as tokens.
#[derive(Default)]
struct Elements {
    literals: Vec<Literal>,
    /// How many `(real, imaginary)` pairs are among them.
    pairs: usize,
    /// That of the brackets. Empty for a splat.
    shape: Shape,
    /// A lone string, which is hex data unless the elements are strings.
    blob: Option<Token>,
}

impl AsmParser<'_> {
    pub(super) fn dense_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let start = self.position();
        self.advance();
        self.expect("<", "expected '<' after 'dense'")?;
        let elements = if self.at_literal(">") {
            Elements::default()
        } else {
            self.elements(true)?
        };
        self.expect(">", "expected '>'")?;
        let ty = self.elements_type(start, ty)?;
        self.build_dense(start, &elements, ty)
    }

    pub(super) fn dense_resource_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.advance();
        self.expect("<", "expected '<' after 'dense_resource'")?;
        let name = self.resource_key()?;
        self.expect(">", "expected '>'")?;
        let start = self.position();
        let ty = self.required_type_suffix(ty)?;
        if ty.element_type(self.cx).is_none() {
            return Err(self.syntax_error(start, "`dense_resource` expected a shaped type"));
        }
        Ok(Attribute::dense_resource(self.cx, ty, name))
    }

    pub(super) fn sparse_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let (cx, start) = (self.cx, self.position());
        self.advance();
        self.expect("<", "Expected '<' after 'sparse'")?;
        let (mut indices, mut values) = (Elements::default(), Elements::default());
        let count = i64::from(!self.at_literal(">"));
        if count > 0 {
            indices = self.elements(false)?;
            self.expect(",", "expected ','")?;
            values = self.elements(true)?;
        }
        self.expect(">", "expected '>'")?;
        let ty = self.elements_type(start, ty)?;
        let (shape, element) = ty
            .shape(cx)
            .zip(ty.element_type(cx))
            .expect("the type has a shape");

        let one_index = [count, shape.len() as i64];
        let index_shape = if indices.shape.is_empty() {
            &one_index
        } else {
            &*indices.shape
        };
        let value_shape = if values.shape.is_empty() {
            &index_shape[..1]
        } else {
            &*values.shape
        };
        let indices =
            self.build_dense(start, &indices, Type::tensor(cx, index_shape, Type::I64))?;
        let values = self.build_dense(start, &values, Type::tensor(cx, value_shape, element))?;
        if value_shape.len() != 1 {
            return Err(self.syntax_error(start, "expected 1-d tensor for sparse element values"));
        }
        let ranks_agree =
            index_shape[1..] == one_index[1..] || (index_shape.len() == 1 && shape.len() == 1);
        if !ranks_agree || index_shape[0] != value_shape[0] {
            let [shape, indices, values] = [shape, index_shape, value_shape].map(listed);
            let message = format!(
                "expected shape ([{shape}]); inferred shape of indices literal ([{indices}]); inferred shape of values literal ([{values}])"
            );
            return Err(self.syntax_error(start, message));
        }
        self.check_sparse_indices(start, indices, shape, ty)?;
        Ok(Attribute::sparse(cx, ty, indices, values))
    }

    fn check_sparse_indices(
        &self,
        start: Position,
        indices: Attribute,
        shape: &[i64],
        ty: Type,
    ) -> Result<()> {
        let indices = indices.as_dense(self.cx).expect("indices are numbers");
        let coordinates: Vec<u64> = (0..)
            .map_while(|at| Some(indices.integer(at)?.to_i64()? as u64))
            .collect();
        for (number, index) in coordinates.chunks(shape.len().max(1)).enumerate() {
            if index
                .iter()
                .zip(shape)
                .any(|(&coordinate, &size)| coordinate >= size as u64)
            {
                let (index, ty) = (listed(index), ty.display(self.cx));
                let message = format!(
                    "sparse index #{number} is not contained within the value shape, with index=[{index}], and type='{ty}'"
                );
                return Err(self.syntax_error(start, message));
            }
        }
        Ok(())
    }

    fn required_type_suffix(&mut self, known: Option<Type>) -> Result<Type> {
        known.map_or_else(
            || self.expect(":", "expected ':'").and_then(|()| self.ty()),
            Ok,
        )
    }

    fn elements_type(&mut self, start: Position, known: Option<Type>) -> Result<Type> {
        let ty = self.required_type_suffix(known)?;
        let fault = if ty.element_count(self.cx).is_some() {
            return Ok(ty);
        } else if ty.element_type(self.cx).is_none() {
            "elements literal must be a shaped type"
        } else if ty
            .shape(self.cx)
            .is_none_or(|shape| shape.iter().any(|&size| size < 0))
        {
            "elements literal type must have static shape"
        } else {
            "elements literal type has more elements than the limit of 2^63 - 1"
        };
        Err(self.syntax_error(start, fault))
    }

    fn elements(&mut self, allow_hex: bool) -> Result<Elements> {
        let mut elements = Elements::default();
        if self.at_literal("[") {
            elements.shape = self.element_list(&mut elements)?;
        } else {
            elements.blob =
                Some(self.token).filter(|token| allow_hex && token.kind == TokenKind::String);
            self.element(&mut elements)?;
        }
        Ok(elements)
    }

    /// Reads `[...]` and gives its shape.
    fn element_list(&mut self, elements: &mut Elements) -> Result<Shape> {
        let mut shape = Shape::from_slice(&[0]);
        self.delimited("[", "]", |parser| {
            let consistent = if parser.at_literal("[") {
                let inner = parser.nested(|parser| parser.element_list(elements))?;
                if shape[0] == 0 {
                    shape.extend_from_slice(&inner);
                }
                shape[1..] == *inner
            } else {
                parser.element(elements)?;
                shape.len() == 1
            };
            shape[0] += 1;
            if consistent {
                Ok(())
            } else {
                Err(parser.token_error(
                    "tensor literal is invalid; ranks are not consistent between elements",
                ))
            }
        })?;
        Ok(shape)
    }

    #[inline]
    fn element(&mut self, elements: &mut Elements) -> Result<()> {
        if !self.optional_literal("(") {
            return self.primitive_element(elements);
        }
        self.primitive_element(elements)?;
        self.expect(",", "expected ',' between complex elements")?;
        self.primitive_element(elements)?;
        elements.pairs += 1;
        self.expect(")", "expected ')' after complex elements")
    }

    #[inline]
    fn primitive_element(&mut self, elements: &mut Elements) -> Result<()> {
        let literal = self.signed_token();
        match literal.token.kind {
            TokenKind::Integer | TokenKind::Float => {}
            _ if literal.negative => {
                return Err(self.token_error("expected integer or floating point literal"));
            }
            TokenKind::String => {}
            _ if self.bool_of(literal.token).is_some() => {}
            _ => return Err(self.token_error("expected element literal of primitive type")),
        }
        elements.literals.push(literal);
        self.seek(literal.token.end);
        Ok(())
    }

    fn build_dense(&mut self, start: Position, elements: &Elements, ty: Type) -> Result<Attribute> {
        let layout = ElementLayout::of(self.cx, ty);
        if let (Some(blob), Some(layout)) = (elements.blob, layout) {
            return self.dense_from_hex(start, blob, layout, ty);
        }
        self.check_element_counts(
            start,
            elements,
            layout.is_some_and(|layout| layout.complex),
            ty,
        )?;
        let Some(ElementLayout { scalar, .. }) = layout else {
            let mut strings = Vec::with_capacity(elements.literals.len());
            for literal in &elements.literals {
                strings.push(self.string_element(start, literal.token)?);
            }
            return Ok(Attribute::dense_strings(self.cx, ty, &strings));
        };
        let size = elements.literals.len() as u64 * scalar.size() as u64;
        self.reserve_storage(start, size)?;
        let mut data = Vec::with_capacity(size as usize);
        for &literal in &elements.literals {
            match scalar {
                Scalar::Float(kind) => {
                    scalar.push_float(self.float_element(literal, kind)?, &mut data)
                }
                Scalar::Integer(format) => {
                    scalar.push_integer(&self.integer_element(literal, format)?, &mut data)
                }
            }
        }
        Ok(Attribute::dense_unpacked(self.cx, ty, data).expect("the counts were checked"))
    }

    fn check_element_counts(
        &self,
        start: Position,
        elements: &Elements,
        complex: bool,
        ty: Type,
    ) -> Result<()> {
        let cx = self.cx;
        let (shape, count) = ty
            .shape(cx)
            .zip(ty.element_count(cx))
            .expect("the shape is static");
        let (parsed, is_splat) = (elements.literals.len(), elements.shape.is_empty());
        let message = if !is_splat && *elements.shape != *shape {
            format!(
                "inferred shape of elements literal ([{}]) does not match type ([{}])",
                listed(&elements.shape),
                listed(shape)
            )
        } else if parsed == 0 && count > 0 {
            format!(
                "parsed zero elements, but type ('{}') expected at least 1",
                ty.display(cx)
            )
        } else if complex && parsed != 2 * elements.pairs {
            let (ty, count) = if is_splat {
                (ty.element_type(cx).unwrap_or(ty), 1)
            } else {
                (ty, count)
            };
            format!(
                "parsed {parsed} elements, but type ('{}') expected {} elements",
                ty.display(cx),
                2 * count
            )
        } else if !complex && elements.pairs > 0 {
            format!(
                "parsed complex elements, but type ('{}') has none",
                ty.display(cx)
            )
        } else {
            return Ok(());
        };
        Err(self.syntax_error(start, message))
    }

    fn dense_from_hex(
        &self,
        start: Position,
        blob: Token,
        layout: ElementLayout,
        ty: Type,
    ) -> Result<Attribute> {
        let not_hex = || {
            self.syntax_error(
                Position(blob.start),
                "expected string containing hex digits starting with `0x`",
            )
        };
        let data = self.hex_bytes(blob).ok_or_else(not_hex)?;
        if let Scalar::Integer(format) = layout.scalar
            && u64::from(format.width) > MAX_INTEGER_BITS
            && data
                .chunks(layout.scalar.size())
                .any(|number| format.read(number).bits() > MAX_INTEGER_BITS)
        {
            return Err(self.integer_too_long(Position(blob.start)));
        }
        Attribute::dense(self.cx, ty, data).ok_or_else(|| {
            self.syntax_error(
                start,
                format_args!(
                    "elements hex data size is invalid for provided type: '{}'",
                    ty.display(self.cx)
                ),
            )
        })
    }

    fn string_element(&mut self, start: Position, token: Token) -> Result<Str> {
        if token.kind != TokenKind::String {
            return Err(self.syntax_error(
                start,
                format_args!(
                    "expected string token, got {}",
                    self.text_of(token).escape_ascii()
                ),
            ));
        }
        Ok(self.name_of(token))
    }

    #[inline]
    fn integer_element(&self, literal: Literal, format: IntegerFormat) -> Result<Integer> {
        let fault = match literal.token.kind {
            _ if literal.negative && format.is_unsigned() => {
                "expected unsigned integer elements, but parsed negative value"
            }
            TokenKind::Integer => return self.integer_in(literal, format, " for type"),
            TokenKind::Float => "expected integer elements, but parsed floating-point",
            TokenKind::Word => return self.bool_element(literal.token, format),
            _ => "integer constant out of range for type",
        };
        Err(self.syntax_error(literal.position(), fault))
    }

    pub(super) fn bool_element(&self, token: Token, format: IntegerFormat) -> Result<Integer> {
        match self.bool_of(token) {
            Some(value) if format.width == 1 => Ok(i64::from(value).into()),
            _ => Err(self.syntax_error(
                Position(token.start),
                "expected i1 type for 'true' or 'false' values",
            )),
        }
    }

    /// Counts storage that short text can ask for, such as a digit of a very wide type.
    pub(in crate::parse) fn reserve_storage(
        &mut self,
        position: Position,
        bytes: u64,
    ) -> Result<()> {
        let limit = limits::max_output(self.text.len());
        self.builtin.reserved_bytes = self.builtin.reserved_bytes.saturating_add(bytes);
        if self.builtin.reserved_bytes > limit as u64 {
            return Err(self.syntax_error(
                position,
                format_args!("the attributes' data is larger than the limit of {limit} bytes"),
            ));
        }
        Ok(())
    }
}
