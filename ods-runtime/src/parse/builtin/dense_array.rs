//! `array<i32: 1, 2>`, and `[1, 2]` where the element type is known.

use crate::builtin::{IntegerFormat, Scalar};
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, Integer, Result, Type};

impl AsmParser<'_> {
    pub(super) fn dense_array_attribute(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect("<", "expected '<' after 'array'")?;
        let start = self.position();
        let element = self.ty()?;
        let Some(scalar) = Scalar::of(self.cx, element).filter(|_| element != Type::INDEX) else {
            return Err(self.syntax_error(
                start,
                format_args!(
                    "expected integer or float type, got: '{}'",
                    element.display(self.cx)
                ),
            ));
        };
        if scalar.width() != 1 && scalar.width() % 8 != 0 {
            return Err(self.syntax_error(start, "element type bitwidth must be a multiple of 8"));
        }
        let (mut len, mut data) = (0, Vec::new());
        if !self.at_literal(">") {
            self.expect(":", "expected ':' after dense array type")?;
            self.separated(|parser| {
                parser.reserve_storage(start, scalar.size() as u64)?;
                match scalar {
                    Scalar::Integer(format) => {
                        scalar.push_integer(&parser.array_integer(format)?, &mut data)
                    }
                    Scalar::Float(kind) => {
                        scalar.push_float(parser.float_of_kind(kind)?, &mut data)
                    }
                }
                len += 1;
                Ok(())
            })?;
        }
        self.expect(">", "expected '>' to close an array attribute")?;
        Ok(Attribute::dense_array(self.cx, element, len, &data))
    }

    fn array_integer(&mut self, format: IntegerFormat) -> Result<Integer> {
        let literal = self.signed_token();
        if self.bool_of(literal.token).is_some() {
            let value = self.bool_element(literal.token, format)?;
            self.advance();
            return Ok(value);
        }
        if !self.at(TokenKind::Integer) {
            return Err(self.token_error("expected integer literal"));
        }
        // MLIR reports these faults at the token after the number.
        self.advance();
        if format.width == 1 {
            return Err(self.token_error("expected 'true' or 'false' values for i1 type"));
        }
        self.integer_in(literal, format, "")
            .map_err(|error| self.token_error(error.message()))
    }

    /// Reads `[1, 2]` as a dense array of `element`, or an alias of one.
    pub(crate) fn stripped_dense_array(&mut self, element: Type) -> Result<Attribute> {
        let cx = self.cx;
        if self.at(TokenKind::Hash) {
            return self.extended_attribute_of_kind(None, |attribute| {
                attribute
                    .as_dense_array(cx)
                    .is_some_and(|array| array.element_type() == element)
            });
        }
        let scalar = Scalar::of(cx, element).expect("the elements are numbers");
        let (mut len, mut data) = (0, Vec::new());
        self.literal("[")?;
        if !self.at_literal("]") {
            self.separated(|parser| {
                match scalar {
                    Scalar::Integer(format) => {
                        scalar.push_integer(&parser.native_integer(format)?, &mut data)
                    }
                    Scalar::Float(kind) => {
                        scalar.push_float(kind.narrow(parser.float()?), &mut data)
                    }
                }
                len += 1;
                Ok(())
            })?;
        }
        self.literal("]")?;
        Ok(Attribute::dense_array(cx, element, len, &data))
    }

    fn native_integer(&mut self, format: IntegerFormat) -> Result<Integer> {
        let start = self.position();
        let value = Integer::from(self.integer::<i64>()?);
        let fits =
            format.wrap(value.clone()) == value || (format.width == 1 && value.to_i64() == Some(1));
        if fits {
            Ok(value)
        } else {
            Err(self.error_at(start, "integer value too large"))
        }
    }
}
