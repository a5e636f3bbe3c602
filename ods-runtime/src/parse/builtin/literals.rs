//! Numbers, strings and symbol names.

use std::ops::Range;

use crate::builtin::IntegerFormat;
use crate::limits::MAX_INTEGER_BITS;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, Diagnostic, FloatKind, Integer, Position, Result, Str, bytes};

/// A longer string is seldom repeated, and is interned without the parser's own table.
const LONGEST_COMMON_STRING: usize = 48;

/// A token that should be a value, and whether a `-` came before it.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) token: Token,
    pub(super) negative: bool,
}

impl Literal {
    pub(super) fn position(self) -> Position {
        Position(self.token.start)
    }
}

impl AsmParser<'_> {
    /// Reads a quoted string.
    pub fn string(&mut self) -> Result<Str> {
        self.optional_string()?
            .ok_or_else(|| self.error("expected string"))
    }

    /// Reads a quoted string, if one is next.
    pub fn optional_string(&mut self) -> Result<Option<Str>> {
        Ok(self.at(TokenKind::String).then(|| self.take_name(0)))
    }

    /// Reads `@name` or `@"name"`, and gives the name.
    pub fn symbol_name(&mut self) -> Result<Str> {
        self.optional_symbol_name()?
            .ok_or_else(|| self.error("expected valid '@'-identifier for symbol name"))
    }

    /// Reads `@name` or `@"name"`, if one is next.
    pub fn optional_symbol_name(&mut self) -> Result<Option<Str>> {
        Ok(self.at(TokenKind::Symbol).then(|| self.take_name(1)))
    }

    /// Reads a keyword or a quoted string.
    pub fn keyword_or_string(&mut self) -> Result<Str> {
        self.optional_keyword_or_string()
            .ok_or_else(|| self.error("expected valid keyword or string"))
    }

    /// Reads a keyword or a quoted string, if one is next.
    pub fn optional_keyword_or_string(&mut self) -> Option<Str> {
        (self.at(TokenKind::Word) || self.at(TokenKind::String)).then(|| self.take_name(0))
    }

    /// Reads a token that is a word or a string after `sigil` bytes.
    pub(super) fn take_name(&mut self, sigil: u32) -> Str {
        let start = self.token.start + sigil;
        let name = self.name_of(Token {
            first: self.text[start as usize],
            start,
            ..self.token
        });
        self.advance();
        name
    }

    pub(super) fn name_of(&mut self, token: Token) -> Str {
        // Without an escape, the first of these marks is the quote at the end.
        let is_mark = |byte| (byte == b'\\') | (byte == b'"');
        let has_escape = || {
            bytes::run_end(self.text, token.start as usize + 1, is_mark) + 1 < token.end as usize
        };
        match self.text_of(token) {
            text @ [b'"', ..] if has_escape() => Str::new(self.cx, lexer::unescape(text)),
            [b'"', ..] => self.plain_str(token.start + 1..token.end - 1),
            _ => self.source_str(token.start..token.end),
        }
    }

    /// Interns what is between the quotes of a string that has no escape.
    #[inline]
    pub(crate) fn plain_str(&mut self, inside: Range<u32>) -> Str {
        if inside.len() > LONGEST_COMMON_STRING {
            Str::new(
                self.cx,
                &self.text[inside.start as usize..inside.end as usize],
            )
        } else {
            self.source_str(inside)
        }
    }

    /// Reads an integer that fits `T`. As in MLIR, `true` and `false` are 1 and 0.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.optional_integer()?
            .ok_or_else(|| self.error("expected integer value"))
    }

    /// Reads an integer that fits `T`, if an integer is next.
    pub fn optional_integer<T: TryFrom<i128>>(&mut self) -> Result<Option<T>> {
        let start = self.position();
        let value = match self.optional_short_number() {
            Some(value) => Some(value.into()),
            None => match self.optional_wide_integer()? {
                Some(value) => value.to_i128(),
                None => return Ok(None),
            },
        };
        match value.map(T::try_from) {
            Some(Ok(value)) => Ok(Some(value)),
            _ => Err(self.error_at(start, "integer value too large")),
        }
    }

    /// Reads a decimal integer of up to eight digits, as nearly all are, if one is next.
    #[inline]
    fn optional_short_number(&mut self) -> Option<u32> {
        let Token {
            kind, start, end, ..
        } = self.token;
        let (digits, value) = bytes::leading_number(&self.text[start as usize..]);
        (kind == TokenKind::Integer && digits == (end - start) as usize).then(|| {
            self.seek(end);
            value
        })
    }

    /// Reads an integer that fits `T`, and never as hex: of `0x4` it reads the `0`.
    pub fn decimal_integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.optional_decimal_integer()?
            .ok_or_else(|| self.error("expected decimal integer value"))
    }

    /// Reads a decimal integer that fits `T`, if an integer is next.
    pub fn optional_decimal_integer<T: TryFrom<i128>>(&mut self) -> Result<Option<T>> {
        let start = self.position();
        let digits = if self.at_literal("-") {
            self.token_after(self.token)
        } else {
            self.token
        };
        if !self.text_of(digits).starts_with(b"0x") {
            return if self.at_number() {
                self.optional_integer()
            } else {
                Ok(None)
            };
        }
        self.seek(digits.start + 1);
        T::try_from(0)
            .map(Some)
            .map_err(|_| self.error_at(start, "integer value too large"))
    }

    /// Reads an integer of any size.
    pub fn wide_integer(&mut self) -> Result<Integer> {
        self.optional_wide_integer()?
            .ok_or_else(|| self.error("expected integer value"))
    }

    /// Reads an integer of any size, if one is next.
    pub fn optional_wide_integer(&mut self) -> Result<Option<Integer>> {
        if let Some(value) = self.bool_of(self.token) {
            self.advance();
            return Ok(Some(i64::from(value).into()));
        }
        let negative = self.optional_literal("-");
        if !self.at(TokenKind::Integer) {
            return if negative {
                Err(self.wrong_token("expected integer value"))
            } else {
                Ok(None)
            };
        }
        let magnitude = self
            .magnitude(self.token)
            .ok_or_else(|| self.error("integer value too large"))?;
        self.advance();
        Ok(Some(if negative {
            magnitude.negated()
        } else {
            magnitude
        }))
    }

    /// Reads a float: decimal with a `.`, or the bits of an `f64` in hex.
    pub fn float(&mut self) -> Result<f64> {
        self.float_of_kind(FloatKind::F64)
            .map(|bits| FloatKind::F64.to_f64(bits))
    }

    /// Reads a float, if a number is next.
    pub fn optional_float(&mut self) -> Result<Option<f64>> {
        self.at_number().then(|| self.float()).transpose()
    }

    pub(super) fn at_number(&self) -> bool {
        self.at(TokenKind::Integer) || self.at(TokenKind::Float) || self.at_literal("-")
    }

    /// Reads a float, decimal or in hex, and gives its bits in the format `kind`.
    ///
    /// [`Attribute::float_from_bits`](crate::Attribute::float_from_bits) makes an attribute of them.
    pub fn float_of_kind(&mut self, kind: FloatKind) -> Result<u128> {
        let literal = self.signed_token();
        let bits = self.float_element(literal, kind)?;
        self.advance();
        Ok(bits)
    }

    /// Reads a `-` if there is one, and looks at what follows.
    #[inline]
    pub(super) fn signed_token(&mut self) -> Literal {
        let negative = self.optional_literal("-");
        Literal {
            token: self.token,
            negative,
        }
    }

    pub(super) fn bool_of(&self, token: Token) -> Option<bool> {
        match self.text_of(token) {
            b"true" => Some(true),
            b"false" => Some(false),
            _ => None,
        }
    }

    /// The value of an integer token, unless it is past the limit.
    #[inline]
    pub(super) fn magnitude(&self, token: Token) -> Option<Integer> {
        let (digits, radix) = match self.text_of(token) {
            [b'0', b'x', digits @ ..] => (digits, 16),
            digits => (digits, 10),
        };
        if radix == 10 && digits.len() < 19 {
            let add_digit = |value: i64, digit: &u8| 10 * value + i64::from(digit - b'0');
            return Some(digits.iter().fold(0, add_digit).into());
        }
        let digits = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
        // A digit is worth over three bits, and conversion takes quadratic time.
        (digits.len() as u64 <= MAX_INTEGER_BITS / 3)
            .then(|| Integer::from_digits(digits, radix))
            .filter(|value| value.bits() <= MAX_INTEGER_BITS)
    }

    /// The value of the next token, if that is an integer which fits `T`.
    #[inline]
    pub(super) fn token_integer<T: TryFrom<i128>>(&self) -> Option<T> {
        let magnitude = self
            .at(TokenKind::Integer)
            .then(|| self.magnitude(self.token))??;
        T::try_from(magnitude.to_i128()?).ok()
    }

    /// The value of an integer literal in `format`. `context` ends the message if it has none.
    #[inline]
    pub(super) fn integer_in(
        &self,
        literal: Literal,
        format: IntegerFormat,
        context: &str,
    ) -> Result<Integer> {
        let magnitude = self.magnitude(literal.token);
        if magnitude.is_none() && u64::from(format.width) > MAX_INTEGER_BITS {
            return Err(self.integer_too_long(literal.position()));
        }
        magnitude
            .and_then(|magnitude| format.literal(literal.negative, magnitude))
            .filter(|value| value.bits() <= MAX_INTEGER_BITS)
            .ok_or_else(|| {
                self.syntax_error(
                    literal.position(),
                    format_args!("integer constant out of range{context}"),
                )
            })
    }

    #[cold]
    pub(super) fn integer_too_long(&self, position: Position) -> Diagnostic {
        self.syntax_error(
            position,
            format_args!("integer is longer than the limit of {MAX_INTEGER_BITS} significant bits"),
        )
    }

    #[inline]
    pub(super) fn float_bits(&self, literal: Literal, kind: FloatKind) -> Result<u128> {
        if literal.token.kind != TokenKind::Float {
            return self.hex_float_bits(literal, kind);
        }
        let value = str::from_utf8(self.text_of(literal.token))
            .ok()
            .and_then(|text| text.parse::<f64>().ok());
        let value = value.expect("the lexer checks floats");
        Ok(kind.round(if literal.negative { -value } else { value }))
    }

    /// Like `float_bits`, for a value that is stored in the width of its type.
    #[inline]
    pub(super) fn float_element(&self, literal: Literal, kind: FloatKind) -> Result<u128> {
        if literal.negative && kind == FloatKind::F8E8M0FNU {
            return Err(
                self.syntax_error(literal.position(), "f8E8M0FNU elements cannot be negative")
            );
        }
        self.float_bits(literal, kind)
    }

    fn hex_float_bits(&self, literal: Literal, kind: FloatKind) -> Result<u128> {
        let error = |message| self.syntax_error(literal.position(), message);
        if literal.token.kind != TokenKind::Integer {
            return Err(error("expected floating point literal"));
        }
        if !self.text_of(literal.token).starts_with(b"0x") {
            let advice = Diagnostic::new("add a trailing dot to make the literal a float");
            return Err(
                error("unexpected decimal integer literal for a floating point value")
                    .with_note(advice),
            );
        }
        if literal.negative {
            return Err(error(
                "hexadecimal float literal should not have a leading minus",
            ));
        }
        self.magnitude(literal.token)
            .filter(|bits| bits.bits() <= u64::from(kind.bit_width()))
            .and_then(|bits| Some(kind.canonical(bits.to_u128()?)))
            .ok_or_else(|| error("hexadecimal float constant out of range for type"))
    }

    /// The bytes of a string token of the form `"0x..."`.
    pub(super) fn hex_bytes(&self, token: Token) -> Option<Vec<u8>> {
        let digits = self
            .text_of(token)
            .strip_prefix(b"\"0x")?
            .strip_suffix(b"\"")?;
        let mut bytes = vec![0; digits.len() / 2];
        // The decoder would pass over a second prefix.
        let is_plain = !matches!(digits.get(1), Some(b'x' | b'X'));
        (is_plain && const_hex::decode_to_slice(digits, &mut bytes).is_ok()).then_some(bytes)
    }
}
