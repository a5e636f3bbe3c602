//! Operands and successors.

use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Block, Position, Result, Type, Value};

/// A `%name` whose type is not known yet. [`AsmParser::resolve`] makes it a [`Value`].
#[derive(Clone, Copy, Debug)]
pub struct UnresolvedOperand {
    pub(super) start: u32,
    pub(super) end: u32,
    /// The 1 of `%name#1`.
    pub(in crate::parse) number: u32,
}

impl UnresolvedOperand {
    /// Where the name stands.
    pub fn position(self) -> Position {
        Position(self.start)
    }

    /// The 1 of `%name#1`, and 0 for a plain name.
    pub fn number(self) -> usize {
        self.number as usize
    }

    pub(super) fn token(self) -> Token {
        Token {
            kind: TokenKind::Value,
            first: b'%',
            start: self.start,
            end: self.end,
        }
    }
}

impl AsmParser<'_> {
    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn operand(&mut self) -> Result<UnresolvedOperand> {
        let operand = self.value_name()?;
        // After a space, `#name` is an attribute that follows the operand.
        let has_number = self.at(TokenKind::Hash)
            && (self.token.start == operand.end
                || self.token_text().get(1).is_some_and(u8::is_ascii_digit));
        let number = if has_number { self.result_number()? } else { 0 };
        Ok(UnresolvedOperand { number, ..operand })
    }

    /// Whether an operand, or the name of an argument, is next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.at(TokenKind::Value)
    }

    /// Reads an operand, if one is next.
    #[inline]
    pub fn optional_operand(&mut self) -> Result<Option<UnresolvedOperand>> {
        self.at(TokenKind::Value)
            .then(|| self.operand())
            .transpose()
    }

    /// Reads any number of operands, separated by commas.
    #[inline]
    pub fn operands(&mut self, operands: &mut impl Extend<UnresolvedOperand>) -> Result<()> {
        if !self.at(TokenKind::Value) {
            return Ok(());
        }
        self.separated(|parser| parser.operand().map(|operand| operands.extend([operand])))
    }

    /// Reads exactly `N` operands, separated by commas.
    pub fn operand_array<const N: usize>(&mut self) -> Result<[UnresolvedOperand; N]> {
        if N > 0 && !self.at_operand() {
            let is_list = self.at_literal("(") || self.at_literal("[");
            return Err(if is_list {
                self.token_error("unexpected delimiter")
            } else {
                self.wrong_token("expected operand")
            });
        }
        let start = self.position();
        let mut operands = smallvec::SmallVec::<[_; 4]>::new();
        self.operands(&mut operands)?;
        operands[..]
            .try_into()
            .map_err(|_| self.error_at(start, format_args!("expected {N} operands")))
    }

    /// Reads the `%name` that an op gives to a block argument.
    pub fn argument_name(&mut self) -> Result<UnresolvedOperand> {
        let name = self.value_name()?;
        if self.at(TokenKind::Hash) {
            Err(self.token_error("result number not allowed in argument list"))
        } else {
            Ok(name)
        }
    }

    #[inline]
    fn value_name(&mut self) -> Result<UnresolvedOperand> {
        let Token {
            kind: TokenKind::Value,
            start,
            end,
            ..
        } = self.token
        else {
            return Err(self.wrong_token("expected SSA operand"));
        };
        self.seek(end);
        Ok(UnresolvedOperand {
            start,
            end,
            number: 0,
        })
    }

    fn result_number(&mut self) -> Result<u32> {
        let number = str::from_utf8(&self.token_text()[1..])
            .ok()
            .and_then(|digits| digits.parse().ok());
        let number = number.ok_or_else(|| self.token_error("invalid SSA value result number"))?;
        self.advance();
        Ok(number)
    }

    /// Resolves each operand with its type, and appends the values.
    ///
    /// # Errors
    /// At `position`, if there are not as many types as operands.
    pub fn resolve_all(
        &mut self,
        operands: &[UnresolvedOperand],
        types: &[Type],
        position: Position,
        values: &mut Vec<Value>,
    ) -> Result<()> {
        if operands.len() != types.len() {
            let operands = operands.len();
            let types = types.len();
            return Err(self.error_at(position, format_args!("number of operands and types do not match: got {operands} operands and {types} types")));
        }
        for (&operand, &ty) in operands.iter().zip(types) {
            values.push(self.resolve(operand, ty)?);
        }
        Ok(())
    }

    /// Reads `^name`.
    pub fn successor(&mut self) -> Result<Block> {
        self.optional_successor()
            .ok_or_else(|| self.wrong_token("expected block name"))
    }

    /// Reads a successor, if one is next.
    pub fn optional_successor(&mut self) -> Option<Block> {
        let label = self.token;
        (label.kind == TokenKind::Block).then(|| {
            self.advance();
            self.block_named(label)
        })
    }
}
