//! Affine maps and expressions whose dimensions and symbols are values: `%i + symbol(%n)`.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::affine::Scope;
use crate::{AffineExpr, AffineMap, AsmParser, Result, UnresolvedOperand};

/// So many operands are found faster by a scan than by a hash, and need no allocation.
const FEW: usize = 8;

/// The name and the result number of an operand.
type Key<'a> = (&'a [u8], u32);

/// The operands that an expression or a map has mentioned so far.
#[derive(Default)]
pub(super) struct Inputs<'a> {
    dims: SmallVec<[UnresolvedOperand; FEW]>,
    symbols: SmallVec<[UnresolvedOperand; FEW]>,
    first: SmallVec<[(Key<'a>, AffineExpr); FEW]>,
    others: Option<HashMap<Key<'a>, AffineExpr>>,
}

impl<'a> Inputs<'a> {
    fn find(&self, key: Key<'a>) -> Option<AffineExpr> {
        match self.first.iter().find(|(known, _)| *known == key) {
            Some(&(_, input)) => Some(input),
            None => self.others.as_ref()?.get(&key).copied(),
        }
    }

    fn remember(&mut self, key: Key<'a>, input: AffineExpr) {
        if self.first.len() < FEW {
            self.first.push((key, input));
        } else {
            self.others.get_or_insert_default().insert(key, input);
        }
    }
}

impl<'a> AsmParser<'a> {
    /// Reads expressions over values between `open` and `close`, as in `[%i + 1, symbol(%n)]`.
    ///
    /// Each value becomes a dimension of the map, or a symbol if it is first mentioned in
    /// `symbol(...)`. `operands` gets those of the dimensions, then those of the symbols.
    pub fn affine_map_of_operands(
        &mut self,
        open: &str,
        close: &str,
        operands: &mut impl Extend<UnresolvedOperand>,
    ) -> Result<AffineMap> {
        let mut inputs = Inputs::default();
        let mut scope = Scope::Operands(&mut inputs);
        let mut results = SmallVec::<[AffineExpr; FEW]>::new();
        self.delimited_in(open, close, " in affine map", |parser| {
            results.push(parser.affine_sum(&mut scope, 0)?);
            Ok(())
        })?;
        let Inputs { dims, symbols, .. } = &inputs;
        operands.extend(dims.iter().chain(symbols).copied());
        Ok(AffineMap::new(
            dims.len() as u32,
            symbols.len() as u32,
            &results,
        ))
    }

    /// Reads one expression over values, as in `%i * 2 + symbol(%n)`.
    ///
    /// It numbers its dimensions and its symbols from 0. `dims` and `symbols` get their operands.
    pub fn affine_expr_of_operands(
        &mut self,
        dims: &mut impl Extend<UnresolvedOperand>,
        symbols: &mut impl Extend<UnresolvedOperand>,
    ) -> Result<AffineExpr> {
        let mut inputs = Inputs::default();
        let expr = self.affine_sum(&mut Scope::Operands(&mut inputs), 0)?;
        dims.extend(inputs.dims);
        symbols.extend(inputs.symbols);
        Ok(expr)
    }

    /// Reads `%name`, which is a new dimension unless it has been mentioned.
    pub(super) fn affine_dim_operand(&mut self, inputs: &mut Inputs<'a>) -> Result<AffineExpr> {
        let cx = self.cx;
        self.affine_input(inputs, |inputs, operand| {
            inputs.dims.push(operand);
            AffineExpr::dim(cx, inputs.dims.len() as u32 - 1)
        })
    }

    /// Reads what follows `symbol(`.
    pub(super) fn affine_symbol_operand(&mut self, inputs: &mut Inputs<'a>) -> Result<AffineExpr> {
        if !self.at_operand() {
            return Err(self.wrong_token("expected ssa identifier"));
        }
        let cx = self.cx;
        let input = self.affine_input(inputs, |inputs, operand| {
            inputs.symbols.push(operand);
            AffineExpr::symbol(cx, inputs.symbols.len() as u32 - 1)
        })?;
        self.expect(")", "expected ')' at end of SSA symbol")?;
        Ok(input)
    }

    fn affine_input(
        &mut self,
        inputs: &mut Inputs<'a>,
        declare: impl FnOnce(&mut Inputs<'a>, UnresolvedOperand) -> AffineExpr,
    ) -> Result<AffineExpr> {
        let name = self.token_text();
        let operand = self.operand()?;
        let key = (name, operand.number);
        Ok(inputs.find(key).unwrap_or_else(|| {
            let input = declare(inputs, operand);
            inputs.remember(key, input);
            input
        }))
    }
}
