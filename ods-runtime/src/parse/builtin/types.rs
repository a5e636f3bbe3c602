//! Types, and lists of them.

use smallvec::SmallVec;

use crate::builtin::MAX_INTEGER_WIDTH;
use crate::parse::lexer::TokenKind;
use crate::{AsmParser, FloatKind, Result, Signedness, Type};

type TypeList = SmallVec<[Type; 8]>;

impl AsmParser<'_> {
    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        let ty = match self.token_text() {
            b"i1" => Type::I1,
            b"i8" => Type::I8,
            b"i16" => Type::I16,
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"f16" => Type::F16,
            b"f32" => Type::F32,
            b"f64" => Type::F64,
            b"index" => Type::INDEX,
            _ => return self.other_type(),
        };
        self.seek(self.token.end);
        Ok(ty)
    }

    /// Reads a type, if one is next.
    pub fn optional_ty(&mut self) -> Result<Option<Type>> {
        self.at_type().then(|| self.ty()).transpose()
    }

    /// Reads one or more types, separated by commas.
    #[inline]
    pub fn types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.separated(|parser| parser.ty().map(|ty| types.extend([ty])))
    }

    /// Reads `-> type` or `-> (types)`, if an arrow is next.
    pub fn optional_arrow_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.optional_literal("->") {
            self.result_types(types)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn at_integer_type(&self) -> bool {
        integer_type_parts(self.token_text()).is_some()
    }

    pub(crate) fn at_type(&self) -> bool {
        let text = self.token_text();
        self.at(TokenKind::Bang)
            || matches!(
                text,
                b"(" | b"index"
                    | b"none"
                    | b"tensor"
                    | b"memref"
                    | b"vector"
                    | b"complex"
                    | b"tuple"
            )
            || self.at_integer_type()
            || FloatKind::named(text).is_some()
    }

    /// Reads a function type without interning it.
    #[inline]
    pub(crate) fn function_type_lists(
        &mut self,
        inputs: &mut impl Extend<Type>,
        results: &mut impl Extend<Type>,
    ) -> Result<()> {
        self.parenthesized_types(inputs)?;
        self.expect("->", "expected '->' in function type")?;
        self.result_types(results)
    }

    fn result_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.at_literal("(") {
            return self.parenthesized_types(types);
        }
        self.ty().map(|ty| types.extend([ty]))
    }

    fn parenthesized_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.delimited("(", ")", |parser| parser.ty().map(|ty| types.extend([ty])))
    }

    fn other_type(&mut self) -> Result<Type> {
        let parse = match self.token_text() {
            b"tensor" => Self::tensor_type,
            b"memref" => Self::memref_type,
            b"vector" => Self::vector_type,
            b"complex" => Self::complex_type,
            b"tuple" => Self::tuple_type,
            b"(" => return self.nested(Self::function_type),
            [b'!', ..] => {
                return self.cached(|state| &mut state.types, Type::depth, Self::extended_type);
            }
            _ => return self.keyword_type(),
        };
        self.cached(
            |state| &mut state.types,
            Type::depth,
            |parser| parser.nested(parse),
        )
    }

    fn keyword_type(&mut self) -> Result<Type> {
        let text = self.token_text();
        let ty = if let Some((signedness, digits)) = integer_type_parts(text) {
            let width = str::from_utf8(digits)
                .ok()
                .and_then(|digits| digits.parse().ok());
            let width = width.ok_or_else(|| self.token_error("invalid integer width"))?;
            if width > MAX_INTEGER_WIDTH {
                return Err(self.token_error(format_args!(
                    "integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits"
                )));
            }
            Type::integer(self.cx, width, signedness)
        } else if let Some(kind) = FloatKind::named(text) {
            Type::float(self.cx, kind)
        } else if text == b"none" {
            Type::NONE
        } else {
            return Err(self.wrong_token("expected non-function type"));
        };
        self.advance();
        Ok(ty)
    }

    fn function_type(&mut self) -> Result<Type> {
        let (mut inputs, mut results) = (TypeList::new(), TypeList::new());
        self.function_type_lists(&mut inputs, &mut results)?;
        Ok(Type::function(self.cx, &inputs, &results))
    }

    fn complex_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect("<", "expected '<' in complex type")?;
        let start = self.position();
        let element = self.ty()?;
        self.expect(">", "expected '>' in complex type")?;
        if element.bit_width(self.cx).is_none() {
            return Err(self.syntax_error(start, "invalid element type for complex"));
        }
        Ok(Type::complex(self.cx, element))
    }

    fn tuple_type(&mut self) -> Result<Type> {
        self.advance();
        let mut elements = TypeList::new();
        self.delimited_in("<", ">", " in tuple type", |parser| {
            parser.ty().map(|ty| elements.push(ty))
        })?;
        Ok(Type::tuple(self.cx, &elements))
    }
}

fn integer_type_parts(word: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}
