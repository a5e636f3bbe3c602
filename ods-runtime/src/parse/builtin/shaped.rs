//! Vector, tensor and memref types.

use std::fmt;

use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, AttrKind, Attribute, Context, DYNAMIC, Position, Result, Type, TypeKind};

impl AsmParser<'_> {
    /// Reads any number of dimensions, each followed by `x`, as in `4x?x`. A `?` is [`DYNAMIC`].
    pub fn dimensions(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        while self.at(TokenKind::Integer) || self.at_literal("?") {
            let (size, end) = if self.at_literal("?") {
                (DYNAMIC, self.token.end)
            } else {
                self.dimension()?
            };
            shape.push(size);
            self.times_after(end)?;
        }
        Ok(shape)
    }

    /// The size that the next token starts with, and where that ends.
    fn dimension(&self) -> Result<(i64, u32)> {
        if self.token_text().starts_with(b"0x") {
            return Ok((0, self.token.start + 1));
        }
        let size = self
            .token_integer()
            .ok_or_else(|| self.token_error("invalid dimension"))?;
        Ok((size, self.token.end))
    }

    /// Reads the `x` after `offset` alone. Lexing `x1x1x1` as a word each time would be quadratic.
    fn times_after(&mut self, mut offset: u32) -> Result<()> {
        if self.text.get(offset as usize) != Some(&b'x') {
            self.seek(offset);
            if !self.token_text().starts_with(b"x") {
                return Err(self.wrong_token("expected 'x' in dimension list"));
            }
            offset = self.token.start;
        }
        self.seek(offset + 1);
        Ok(())
    }

    /// Reads dimensions, or the `*x` of an unranked type.
    fn optional_rank(&mut self) -> Result<Option<Vec<i64>>> {
        if self.at_literal("*") {
            self.times_after(self.token.end).map(|()| None)
        } else {
            self.dimensions().map(Some)
        }
    }

    pub(super) fn vector_type(&mut self) -> Result<Type> {
        let start = self.position();
        self.advance();
        self.expect("<", "expected '<' in vector type")?;
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while self.at(TokenKind::Integer) || self.at_literal("[") {
            let bracketed = self.optional_literal("[");
            let (size, mut end) = self.dimension()?;
            if bracketed {
                self.seek(end);
                if !self.at_literal("]") {
                    return Err(self.wrong_token("missing ']' closing scalable dimension"));
                }
                end = self.token.end;
            }
            shape.push(size);
            scalable.push(bracketed);
            self.times_after(end)?;
        }
        let element = self.ty()?;
        self.expect(">", "expected '>' in vector type")?;
        if !is_scalar_or_dialect(self.cx, element.kind(self.cx)) {
            return Err(self.syntax_error(
                start,
                "failed to verify 'elementType': VectorElementTypeInterface instance",
            ));
        }
        if shape.contains(&0) {
            let message = format_args!(
                "vector types must have positive constant sizes but got {}",
                listed(&shape)
            );
            return Err(self.syntax_error(start, message));
        }
        Ok(Type::scalable_vector(self.cx, &shape, &scalable, element))
    }

    pub(super) fn tensor_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect("<", "expected '<' in tensor type")?;
        let shape = self.optional_rank()?;
        let element_start = self.position();
        let element = self.ty()?;
        let has_encoding = self.optional_literal(",") && self.at_plain_attribute();
        let encoding = has_encoding.then(|| self.attribute()).transpose()?;
        self.expect(">", "expected '>' in tensor type")?;
        let kind = element.kind(self.cx);
        if !is_scalar_or_dialect(self.cx, kind)
            && !matches!(
                kind,
                TypeKind::Complex(_)
                    | TypeKind::Vector { .. }
                    | TypeKind::Opaque { .. }
                    | TypeKind::Dialect(_)
            )
        {
            return Err(self.syntax_error(element_start, "invalid tensor element type"));
        }
        match shape {
            Some(shape) => Ok(Type::tensor_with_encoding(
                self.cx, &shape, element, encoding,
            )),
            None if has_encoding => {
                Err(self.token_error("cannot apply encoding to unranked tensor"))
            }
            None => Ok(Type::unranked_tensor(self.cx, element)),
        }
    }

    pub(super) fn memref_type(&mut self) -> Result<Type> {
        let (cx, start) = (self.cx, self.position());
        self.advance();
        self.expect("<", "expected '<' in memref type")?;
        let shape = self.optional_rank()?;
        let element_start = self.position();
        let element = self.ty()?;
        if !is_memref_element(cx, element.kind(cx)) {
            return Err(self.syntax_error(element_start, "invalid memref element type"));
        }
        let (layout, memory_space) = self.layout_and_memory_space(shape.is_some())?;
        if let (Some(layout), Some(shape)) = (layout, &shape) {
            self.check_layout(start, layout, shape.len())?;
        }
        if memory_space.is_some_and(|space| !is_memory_space(cx, space)) {
            return Err(self.syntax_error(start, "unsupported memory space Attribute"));
        }
        Ok(match shape {
            Some(shape) => Type::memref(cx, &shape, element, layout, memory_space),
            None => Type::unranked_memref(cx, element, memory_space),
        })
    }

    fn layout_and_memory_space(
        &mut self,
        ranked: bool,
    ) -> Result<(Option<Attribute>, Option<Attribute>)> {
        let (mut layout, mut memory_space) = (None, None);
        if self.optional_literal(">") {
            return Ok((None, None));
        }
        self.expect(",", "expected ',' or '>' in memref type")?;
        if self.at_literal(">") {
            return Err(self.wrong_token("expected list element"));
        }
        self.list_until(">", |parser| {
            let attribute = parser.attribute()?;
            let is_layout = matches!(
                attribute.kind(parser.cx),
                AttrKind::AffineMap(_) | AttrKind::Strided { .. }
            );
            match (is_layout, memory_space) {
                (false, None) => memory_space = Some(attribute),
                (false, Some(_)) => {
                    return Err(
                        parser.token_error("multiple memory spaces specified in memref type")
                    );
                }
                _ if !ranked => {
                    return Err(
                        parser.token_error("cannot have affine map for unranked memref type")
                    );
                }
                (true, Some(_)) => {
                    return Err(
                        parser.token_error("expected memory space to be last in memref type")
                    );
                }
                (true, None) => layout = Some(attribute),
            }
            Ok(())
        })?;
        Ok((layout, memory_space))
    }

    fn check_layout(&self, start: Position, layout: Attribute, rank: usize) -> Result<()> {
        match layout.kind(self.cx) {
            AttrKind::AffineMap(map) if map.dims() as usize != rank => Err(self.syntax_error(
                start,
                format_args!(
                    "memref layout mismatch between rank and affine map: {rank} != {}",
                    map.dims()
                ),
            )),
            AttrKind::Strided { strides, .. } if strides.len() != rank => {
                Err(self.syntax_error(start, "expected the number of strides to match the rank"))
            }
            _ => Ok(()),
        }
    }
}

fn is_scalar_or_dialect(cx: &Context, kind: &TypeKind) -> bool {
    match kind {
        TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) => true,
        // MLIR asks for an interface, which a type that is loaded at run time cannot have.
        TypeKind::Dialect(instance) => cx
            .registry()
            .types
            .get(instance.definition)
            .rust_type
            .is_some(),
        _ => false,
    }
}

fn is_memref_element(cx: &Context, kind: &TypeKind) -> bool {
    is_scalar_or_dialect(cx, kind)
        || matches!(
            kind,
            TypeKind::Complex(_)
                | TypeKind::Vector { .. }
                | TypeKind::MemRef { .. }
                | TypeKind::UnrankedMemRef { .. }
        )
}

fn is_memory_space(cx: &Context, space: Attribute) -> bool {
    matches!(
        space.kind(cx),
        AttrKind::Integer { .. }
            | AttrKind::String { .. }
            | AttrKind::Dictionary(_)
            | AttrKind::Dialect(_)
    )
}

/// `1, 2, 3`, for a message.
pub(super) fn listed<T: fmt::Display>(numbers: &[T]) -> String {
    numbers
        .iter()
        .map(T::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}
