//! The names that the source gives to values, and regions that use them anew.

use std::mem;

use crate::syntax::lexer::{self, TokenKind};
use crate::{Argument, AsmParser, Region, Result, UnresolvedOperand};

impl<'a> AsmParser<'a> {
    /// The name of an operand or an argument as the source has it, without its `%` or its `#1`.
    pub fn operand_name(&self, operand: UnresolvedOperand) -> &'a str {
        without_sigil(self.text_of(operand.token()))
    }

    /// The names before the `=` of the op being parsed, each with how many results it stands for.
    ///
    /// `%x, %y:2 = ...` gives `[("x", 1), ("y", 2)]`.
    pub fn result_names(&self) -> Vec<(&'a str, usize)> {
        let mut names = Vec::new();
        let list = &self.ops.result_list;
        // An op inside another's syntax has no list, and must not get that of the op around it.
        if list.end != self.op_position().0 {
            return names;
        }
        let mut token = lexer::lex(self.text, list.start);
        while token.start < list.end {
            match (token.kind, names.last_mut()) {
                (TokenKind::Value, _) => names.push((without_sigil(self.text_of(token)), 1)),
                (TokenKind::Integer, Some((_, count))) => {
                    let number = self
                        .result_count_of(token)
                        .and_then(|number| number.try_into().ok());
                    *count = number.unwrap_or(usize::MAX);
                }
                _ => {}
            }
            token = self.token_after(token);
        }
        names
    }

    /// Reads a region in which no name from outside is visible, so that `arguments` and its ops may
    /// have the names of values around it. It is for an op that is isolated from above.
    ///
    /// [`AsmPrinter::shadow`](crate::AsmPrinter::shadow) gives an argument such a name.
    pub fn isolated_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let outer = mem::take(&mut self.ops.scopes);
        self.ops.scopes.shadows = true;
        let region = self.region_with_arguments(arguments);
        let region = region.and_then(|region| self.check_values_defined().map(|()| region));
        self.ops.scopes = outer;
        region
    }
}

fn without_sigil(name: &[u8]) -> &str {
    str::from_utf8(&name[1..]).expect("names are ASCII")
}
