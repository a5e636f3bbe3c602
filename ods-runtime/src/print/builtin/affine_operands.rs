//! Affine maps and expressions whose dimensions and symbols are values: `%i + symbol(%n)`.

use crate::{AffineExpr, AffineMap, AsmPrinter, Value};

/// The values that stand for dimensions and symbols. One that has no value is written `d0` or `s0`.
#[derive(Clone, Copy, Default)]
pub(super) struct Inputs<'v> {
    dims: &'v [Value],
    symbols: &'v [Value],
}

impl AsmPrinter<'_> {
    /// Writes the results of `map` with commas between them, as in `%i + 1, symbol(%n)`.
    ///
    /// `operands` has the values of its dimensions, then those of its symbols.
    pub fn affine_map_of_operands(&mut self, map: &AffineMap, operands: &[Value]) {
        let (dims, symbols) = operands.split_at(operands.len().min(map.dims() as usize));
        self.listed(map.results(), |printer, &result| {
            printer.affine_expr_of_operands(result, dims, symbols)
        });
    }

    /// Writes `expr` with these values for its dimensions and its symbols.
    pub fn affine_expr_of_operands(&mut self, expr: AffineExpr, dims: &[Value], symbols: &[Value]) {
        self.affine_root(expr, Inputs { dims, symbols });
    }

    pub(super) fn affine_dim(&mut self, position: u32, inputs: Inputs<'_>) {
        match inputs.dims.get(position as usize) {
            Some(&value) => self.operand(value),
            None => write!(self, "d{position}"),
        }
    }

    pub(super) fn affine_symbol(&mut self, position: u32, inputs: Inputs<'_>) {
        match inputs.symbols.get(position as usize) {
            Some(&value) => {
                self.write("symbol(");
                self.operand(value);
                self.write(")");
            }
            None => write!(self, "s{position}"),
        }
    }
}
