//! A whole op inside the syntax of another, with no braces of a region around it.

use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Block, OpId, Result};

use super::location::Located;

impl AsmParser<'_> {
    /// Reads an op in custom or generic form, from its name to its location, and appends it to `block`.
    ///
    /// Its results get no names in the text. [`ir`](Self::ir) has them, for a terminator to use.
    /// [`AsmPrinter::nested_op`](crate::AsmPrinter::nested_op) writes what this reads.
    pub fn nested_op(&mut self, block: Block) -> Result<OpId> {
        let outer = self.custom_op.take();
        let op = self.nested(|parser| match parser.token.kind {
            TokenKind::Word if !parser.at_integer_type() => parser.custom_op(),
            TokenKind::String => parser.generic_op(),
            _ => Err(parser.wrong_token("expected operation name in quotes")),
        })?;
        self.ops.ir.link(op, block, None);
        if let Some(location) = self.trailing_location()? {
            self.locate(Located::Op(op), location);
        }
        self.custom_op = outer;
        Ok(op)
    }
}
