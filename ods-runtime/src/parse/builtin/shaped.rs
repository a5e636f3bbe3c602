//! Vector, tensor and memref types.

use std::fmt;

use crate::builtin::validity::{self, TypeFault};
use crate::interfaces::MemRefLayout;
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, Position, Result, Type};

impl AsmParser<'_> {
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
        let mut shape = Vec::new();
        let mut scalable = Vec::new();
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
        validity::check_vector(self.cx, &shape, element).map_err(|fault| match fault {
            TypeFault::VectorSize => {
                self.syntax_error(start, format_args!("{fault} but got {}", listed(&shape)))
            }
            _ => self.syntax_error(start, fault),
        })?;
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
        validity::check_tensor_element(self.cx, element)
            .map_err(|fault| self.syntax_error(element_start, fault))?;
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
        let cx = self.cx;
        let start = self.position();
        self.advance();
        self.expect("<", "expected '<' in memref type")?;
        let shape = self.optional_rank()?;
        let element_start = self.position();
        let element = self.ty()?;
        validity::check_memref_element(cx, element)
            .map_err(|fault| self.syntax_error(element_start, fault))?;
        let (layout, memory_space) = self.layout_and_memory_space(shape.as_deref())?;
        if let (Some(layout), Some(shape)) = (layout, &shape) {
            self.check_layout(start, layout, shape)?;
        }
        validity::check_memory_space(cx, memory_space)
            .map_err(|fault| self.syntax_error(start, fault))?;
        Ok(match shape {
            Some(shape) => Type::memref(cx, &shape, element, layout, memory_space),
            None => Type::unranked_memref(cx, element, memory_space),
        })
    }

    fn layout_and_memory_space(
        &mut self,
        shape: Option<&[i64]>,
    ) -> Result<(Option<Attribute>, Option<Attribute>)> {
        let mut layout = None;
        let mut memory_space = None;
        if self.optional_literal(">") {
            return Ok((None, None));
        }
        self.expect(",", "expected ',' or '>' in memref type")?;
        if self.at_literal(">") {
            return Err(self.wrong_token("expected list element"));
        }
        self.list_until(">", |parser| {
            let attribute = parser.attribute()?;
            let is_layout = validity::is_layout(parser.cx, attribute);
            match (is_layout, memory_space) {
                (false, None) => memory_space = Some(attribute),
                (false, Some(_)) => {
                    return Err(
                        parser.token_error("multiple memory spaces specified in memref type")
                    );
                }
                _ if shape.is_none() => {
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

    fn check_layout(&self, start: Position, layout: Attribute, shape: &[i64]) -> Result<()> {
        let cx = self.cx;
        if let Some(own) = layout.interface::<dyn MemRefLayout>(cx) {
            let checked = own.verify_layout(cx, shape);
            return checked
                .map_err(|error| error.raised_as(|message| self.syntax_error(start, message)));
        }
        if let Some(message) = layout
            .as_affine_map(cx)
            .and_then(|map| validity::rank_mismatch(map, shape))
        {
            return Err(self.syntax_error(start, message));
        }
        validity::check_layout(cx, layout, shape).map_err(|fault| self.syntax_error(start, fault))
    }
}

/// `1, 2, 3`, for a message.
pub(super) fn listed<T: fmt::Display>(numbers: &[T]) -> String {
    let mut texts = Vec::new();
    for number in numbers {
        texts.push(number.to_string());
    }
    texts.join(", ")
}
