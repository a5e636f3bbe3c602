//! Types, and lists of them.

use smallvec::SmallVec;

use crate::builtin::validity;
use crate::syntax::keywords::TypeKeyword;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Result, Signedness, Type};

type TypeList = SmallVec<[Type; 8]>;

impl AsmParser<'_> {
    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        // The commonest types take a short cut past the table of keywords and the context.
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

    /// Reads `-> type` or `-> (types)`.
    pub fn arrow_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.literal("->")?;
        self.result_types(types)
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
        matches!(self.token.first, b'i' | b's' | b'u')
            && TypeKeyword::of_integer(self.token_text()).is_some()
    }

    pub(crate) fn at_type(&self) -> bool {
        self.at(TokenKind::Bang)
            || self.at_literal("(")
            || TypeKeyword::of(self.token_text()).is_some()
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
        if self.at(TokenKind::Bang) {
            let end = self.end_of_named_type(self.token);
            return self.cached(
                end,
                |state| &mut state.types,
                Type::depth,
                Self::extended_type,
            );
        }
        if self.at_literal("(") {
            let end = self.end_of_function_type();
            let parse = |parser: &mut Self| parser.nested(Self::function_type);
            return self.cached(end, |state| &mut state.types, Type::depth, parse);
        }
        let end = self.end_of_brackets(self.token.end, *b"<>");
        self.cached(
            end,
            |state| &mut state.types,
            Type::depth,
            Self::keyword_type,
        )
    }

    /// A guess at where the type ends that starts with the keyword or the `!name` `first`.
    #[inline(always)]
    fn end_of_named_type(&self, first: Token) -> Option<u32> {
        if self.has_body(first) {
            self.end_of_body(first)
        } else {
            Some(first.end)
        }
    }

    /// The same for the function type at the next token, if it is spaced as a printer spaces it.
    fn end_of_function_type(&self) -> Option<u32> {
        let inputs_end = self.end_of_flat_list(self.token.start)?;
        let results = lexer::lex(self.text, self.after(inputs_end, b" ->")?);
        match results.kind {
            TokenKind::Word | TokenKind::Bang => self.end_of_named_type(results),
            _ => self.end_of_flat_list(results.start),
        }
    }

    #[inline(never)]
    fn keyword_type(&mut self) -> Result<Type> {
        let Some(keyword) = TypeKeyword::of(self.token_text()) else {
            return Err(
                self.unknown_keyword("expected non-function type", &[TypeKeyword::SUGGESTED])
            );
        };
        let ty = match keyword {
            TypeKeyword::Integer(signedness, digits) => self.integer_type(signedness, digits)?,
            TypeKeyword::Float(kind) => Type::float(self.cx, kind),
            TypeKeyword::Index => Type::INDEX,
            TypeKeyword::None => Type::NONE,
            TypeKeyword::Complex => return self.nested(Self::complex_type),
            TypeKeyword::Tuple => return self.nested(Self::tuple_type),
            TypeKeyword::Vector => return self.nested(Self::vector_type),
            TypeKeyword::Tensor => return self.nested(Self::tensor_type),
            TypeKeyword::MemRef => return self.nested(Self::memref_type),
        };
        self.advance();
        Ok(ty)
    }

    fn integer_type(&self, signedness: Signedness, digits: &[u8]) -> Result<Type> {
        let width = str::from_utf8(digits)
            .ok()
            .and_then(|digits| digits.parse().ok());
        let width = width.ok_or_else(|| self.token_error("invalid integer width"))?;
        validity::check_integer_width(width).map_err(|fault| self.token_error(fault))?;
        Ok(Type::integer(self.cx, width, signedness))
    }

    /// Reads the type at the end of a generic op. Its brackets are no level of nesting.
    pub(in crate::parse) fn op_signature(&mut self) -> Result<Type> {
        if !self.at_literal("(") {
            return self.ty();
        }
        self.cached(
            self.end_of_op(),
            |state| &mut state.types,
            Type::depth,
            Self::function_type,
        )
    }

    fn function_type(&mut self) -> Result<Type> {
        let mut inputs = TypeList::new();
        let mut results = TypeList::new();
        self.function_type_lists(&mut inputs, &mut results)?;
        Ok(Type::function(self.cx, &inputs, &results))
    }

    fn complex_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect("<", "expected '<' in complex type")?;
        let start = self.position();
        let element = self.ty()?;
        self.expect(">", "expected '>' in complex type")?;
        validity::check_complex_element(self.cx, element)
            .map_err(|fault| self.syntax_error(start, fault))?;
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
