//! An element of a buffer or a tensor, named by its indices.

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// `%memref[%i, %j]` in hand-written syntax.
pub(crate) struct Subscripted {
    memref: UnresolvedOperand,
    indices: Vec<UnresolvedOperand>,
}

impl Subscripted {
    pub(crate) fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let (memref, mut indices) = (parser.operand()?, Vec::new());
        parser.delimited_in("[", "]", " in operand list", |parser| {
            parser.operand().map(|index| indices.push(index))
        })?;
        Ok(Self { memref, indices })
    }

    /// Appends the memref, which has the type `ty`, and its indices to the operands.
    pub(crate) fn resolve(
        self,
        parser: &mut AsmParser<'_>,
        ty: Type,
        state: &mut OpState,
    ) -> Result<()> {
        state.operands.push(parser.resolve(self.memref, ty)?);
        for index in self.indices {
            state.operands.push(parser.resolve(index, Type::INDEX)?);
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut AsmPrinter<'_>, memref: Value, indices: &[Value]) {
        printer.operand(memref);
        printer.write("[");
        printer.operands(indices);
        printer.write("]");
    }
}
