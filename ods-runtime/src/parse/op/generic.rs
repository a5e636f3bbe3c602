//! Ops in generic form: `"name"(operands)[successors] <properties> (regions) {attributes} : type`.

use smallvec::SmallVec;

use crate::definition::{Flags, OpName, dialect_of};
use crate::diagnostic::hints;
use crate::{AsmParser, OpId, OpState, Position, Result, UnresolvedOperand};

impl AsmParser<'_> {
    pub(super) fn generic_op(&mut self) -> Result<OpId> {
        let position = self.position();
        let name = self.quoted_op_name()?;
        let (op, mut state) = self.begin_op(name, position);
        self.generic_parts(&mut state, position)?;
        self.finish_op(op, state)
    }

    /// Reads what follows the name in the generic form into `state`, for syntax that falls back on it.
    pub fn generic_form(&mut self, state: &mut OpState) -> Result<()> {
        // As when the name is in quotes, the op's default dialect does not apply in its regions.
        let own_dialect =
            std::mem::replace(&mut self.ops.default_dialect, self.ops.sibling_dialect);
        self.generic_parts(state, self.op_position())?;
        self.ops.default_dialect = own_dialect;
        Ok(())
    }

    #[inline]
    fn generic_parts(&mut self, state: &mut OpState, position: Position) -> Result<()> {
        let mut operands = SmallVec::<[UnresolvedOperand; 8]>::new();
        self.expect("(", "expected '(' to start operand list")?;
        self.operands(&mut operands)?;
        self.expect(")", "expected ')' to end operand list")?;
        if self.at_literal("[") {
            self.successor_list(state)?;
        }
        let properties = self
            .at_literal("<")
            .then(|| self.properties())
            .transpose()?;
        if self.optional_literal("(") {
            self.separated(|parser| parser.region().map(|region| state.regions.push(region)))?;
            self.expect(")", "expected ')' to end region list")?;
        }
        if self.at_literal("{") {
            let entries = self.op_dictionary()?.as_dictionary(self.cx);
            state
                .attributes
                .extend_from_slice(entries.unwrap_or_default());
        }
        self.signature(&operands, state)?;
        self.store_properties(state, properties, position)?;
        for op_trait in state.info().spec.traits {
            (op_trait.after_generic_form)(&self.ops.ir, state);
        }
        Ok(())
    }

    fn quoted_op_name(&mut self) -> Result<OpName> {
        let position = self.position();
        let token = self.token_text();
        if let Some((name, _)) = self.ops.names.get(token) {
            self.advance();
            return Ok(name);
        }
        let text = self.string()?.bytes(self.cx);
        if text.is_empty() {
            return Err(self.syntax_error(position, "empty operation name is invalid"));
        }
        if text.contains(&0) {
            return Err(self.syntax_error(position, "null character not allowed in operation name"));
        }
        if !self.allow_unregistered && self.cx.registry().dialects.id(dialect_of(text)).is_none() {
            return Err(self.token_error(format_args!(
                "operation being parsed with an unregistered dialect. If this is intended, please use \
                 -allow-unregistered-dialect with the MLIR tool used{}",
                hints::for_op(self.cx, text, text)
            )));
        }
        let name = OpName::intern(self.cx, text);
        self.ops.names.insert(token, (name, None));
        Ok(name)
    }

    fn successor_list(&mut self, state: &mut OpState) -> Result<()> {
        if !state.info().may_have(Flags::TERMINATOR) {
            return Err(self.token_error("successors in non-terminator"));
        }
        self.advance();
        if self.at_literal("]") {
            return Err(self.wrong_token("expected list element"));
        }
        self.separated(|parser| parser.successor().map(|block| state.successors.push(block)))?;
        self.expect("]", "expected ',' or ']'")
    }

    /// Reads the op's function type, and resolves `operands` with it.
    fn signature(&mut self, operands: &[UnresolvedOperand], state: &mut OpState) -> Result<()> {
        self.expect(":", "expected ':' followed by operation type")?;
        let position = self.position();
        let signature = self.op_signature()?.as_function(self.cx);
        let (inputs, results) =
            signature.ok_or_else(|| self.syntax_error(position, "expected function type"))?;
        state.results.extend(results);
        if inputs.len() != operands.len() {
            let plural = if operands.len() == 1 { "" } else { "s" };
            return Err(self.syntax_error(
                position,
                format_args!(
                    "expected {} operand type{plural} but had {}",
                    operands.len(),
                    inputs.len()
                ),
            ));
        }
        self.resolve_all(operands, inputs, position, &mut state.operands)
    }
}
