//! Lists that the hand-written syntax of branches and loops has.

use crate::{AsmParser, Block, Result, UnresolvedOperand, Value};

impl AsmParser<'_> {
    /// Reads `^name` or `^name(%a, %b : i32, f32)`, and appends the values to `operands`.
    pub fn successor_with_operands(&mut self, operands: &mut Vec<Value>) -> Result<Block> {
        let block = self.successor()?;
        if !self.optional_literal("(") {
            return Ok(block);
        }
        let start = self.position();
        let mut names = Vec::new();
        let mut types = Vec::new();
        self.operands(&mut names)?;
        if !names.is_empty() {
            self.expect(":", "expected ':' in operand list")?;
            self.types(&mut types)?;
        }
        self.resolve_all(&names, &types, start, operands)?;
        self.literal(")").map(|()| block)
    }

    /// Reads `(%argument = %operand, ...)`, and gives each argument's name with its operand.
    pub fn assignments(&mut self) -> Result<Vec<(UnresolvedOperand, UnresolvedOperand)>> {
        let mut assignments = Vec::new();
        self.delimited("(", ")", |parser| {
            let name = parser.argument_name()?;
            parser.literal("=")?;
            assignments.push((name, parser.operand()?));
            Ok(())
        })?;
        Ok(assignments)
    }
}
