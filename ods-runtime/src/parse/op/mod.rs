//! The syntax of ops, regions and whole files.

mod attributes;
mod bindings;
mod boundary;
mod custom;
mod declared;
mod file;
mod generic;
mod implied;
mod lists;
mod location;
mod names;
mod nested;
mod operand;
mod region;
mod scope;

pub(crate) use attributes::conversion_fault;
pub use file::ParseOptions;
use foldhash::HashMap;
use location::{DeferredLocation, Located};
pub use operand::UnresolvedOperand;
pub use region::Argument;
use scope::Scopes;
use smallvec::SmallVec;
use std::ops::Range;

use super::builtin::TextCache;
use crate::definition::OpName;
use crate::ir::Site;
use crate::syntax::lexer::{Token, TokenKind};
use crate::{AsmParser, Attribute, Block, Context, Ir, OpId, OpState, Position, Result};

/// The IR read so far, and what is needed to read on.
pub(super) struct OpsState<'a> {
    ir: Ir,
    /// The most values that the text may define.
    max_values: usize,
    scopes: Scopes<'a>,
    /// The dialect of an op name that has none.
    default_dialect: &'static str,
    /// The same for the ops beside the innermost custom op.
    sibling_dialect: &'static str,
    /// Where the name of the innermost custom op starts.
    op_position: Position,
    /// The text from the start of the innermost op of a block to its name.
    result_list: Range<u32>,
    /// Op names by their token, with the default dialect that completed them, if one did.
    names: TextCache<(OpName, Option<&'static str>)>,
    deferred_locations: Vec<DeferredLocation>,
    /// What each stand-in for a deferred location turns out to be.
    stand_ins: HashMap<Attribute, Site>,
    /// Buffers to reuse, so that a typical op allocates nothing. Boxed, as one moves for each op.
    #[expect(clippy::vec_box)]
    spare_states: Vec<Box<OpState>>,
}

impl OpsState<'_> {
    pub(super) fn new(cx: &Context, text: &[u8]) -> Self {
        Self {
            ir: Ir::without_root(cx),
            max_values: crate::limits::max_values(text.len()),
            scopes: Scopes::default(),
            default_dialect: "builtin",
            sibling_dialect: "builtin",
            op_position: Position(0),
            result_list: 0..0,
            names: TextCache::default(),
            deferred_locations: Vec::new(),
            stand_ins: HashMap::default(),
            spare_states: Vec::new(),
        }
    }
}

/// `%name` or `%name:count`, before the `=`.
type ResultNames = SmallVec<[(Token, u64); 2]>;

impl AsmParser<'_> {
    /// The IR read so far, where resolved operands and finished regions can be looked at.
    #[inline]
    pub fn ir(&self) -> &Ir {
        &self.ops.ir
    }

    /// Where the name of the op being parsed starts.
    pub fn op_position(&self) -> Position {
        self.ops.op_position
    }

    /// The name of the op being parsed, with its dialect. Inside a type or an attribute there is none.
    pub fn op_name(&self) -> Option<&str> {
        str::from_utf8(self.custom_op?).ok()
    }

    /// Reads one op and appends it to `block`.
    fn operation(&mut self, block: Block) -> Result<()> {
        let start = self.position();
        let mut names = ResultNames::new();
        if self.at(TokenKind::Value) {
            self.result_list(&mut names)?;
        }
        let outer_list = std::mem::replace(&mut self.ops.result_list, start.0..self.token.start);
        let op = match self.token.kind {
            TokenKind::Word if !self.at_integer_type() => self.custom_op()?,
            TokenKind::String => self.generic_op()?,
            _ => self.oddly_named_op()?,
        };
        self.ops.result_list = outer_list;
        self.ops.ir.link(op, block, None);
        if let Some(location) = self.trailing_location()? {
            self.locate(Located::Op(op), location);
        }
        if names.is_empty() {
            Ok(())
        } else {
            self.bind_results(op, &names, start)
        }
    }

    /// Reads `%a, %b:2 =`.
    #[inline]
    fn result_list(&mut self, names: &mut ResultNames) -> Result<()> {
        let first = self.token;
        if self.advance_with(b" =") {
            names.push((first, 1));
            return Ok(());
        }
        self.seek(first.start);
        self.separated(|parser| parser.result_name(names))?;
        self.expect("=", "expected '=' after SSA name")
    }

    fn result_name(&mut self, names: &mut ResultNames) -> Result<()> {
        let name = self.token;
        if name.kind != TokenKind::Value {
            return Err(self.wrong_token("expected valid ssa identifier"));
        }
        self.advance();
        let count = if self.optional_literal(":") {
            self.result_count()?
        } else {
            1
        };
        names.push((name, count));
        Ok(())
    }

    fn result_count(&mut self) -> Result<u64> {
        if !self.at(TokenKind::Integer) {
            return Err(self.wrong_token("expected integer number of results"));
        }
        let count = self.result_count_of(self.token).filter(|&count| count > 0);
        let count = count.ok_or_else(|| {
            self.token_error("expected named operation to have at least 1 result")
        })?;
        self.advance();
        Ok(count)
    }

    fn result_count_of(&self, token: Token) -> Option<u64> {
        let text = str::from_utf8(self.text_of(token)).ok()?;
        match text.strip_prefix("0x") {
            Some(hex) => u64::from_str_radix(hex, 16).ok(),
            None => text.parse().ok(),
        }
    }

    #[inline]
    fn bind_results(&mut self, op: OpId, names: &ResultNames, start: Position) -> Result<()> {
        let defined = self.ops.ir.results_of(op).len();
        let named = names
            .iter()
            .fold(0, |sum: u64, &(_, count)| sum.saturating_add(count));
        if defined == 0 {
            return Err(self.syntax_error(start, "cannot name an operation with no results"));
        }
        if named != defined as u64 {
            return Err(self.syntax_error(
                start,
                format_args!(
                    "operation defines {defined} results but was provided {named} to bind"
                ),
            ));
        }
        let mut first = 0;
        for &(name, count) in names {
            let range = first..first + count as usize;
            first = range.end;
            self.define(name, range, |ir, index| ir.results_of(op)[index])?;
        }
        Ok(())
    }

    /// The place of a new op, and a state for its parts.
    #[inline(always)]
    fn begin_op(&mut self, name: OpName, position: Position) -> (OpId, Box<OpState>) {
        let mut state = self
            .ops
            .spare_states
            .pop()
            .unwrap_or_else(|| Box::new(OpState::with_name(self.cx, name)));
        state.reset(name, name.info(self.cx), Site::text(position));
        (self.ops.ir.reserve(name), state)
    }

    /// An alias of a function type lets each short op have any number of results.
    #[inline]
    fn check_value_count(&self, state: &OpState) -> Result<()> {
        let limit = self.ops.max_values;
        if self.ops.ir.values.len() + state.results.len() <= limit {
            return Ok(());
        }
        let message = format!("the IR has more values than the limit of {limit}");
        Err(crate::Diagnostic::at(
            self.ops.ir.place(state.location),
            message,
        ))
    }

    #[inline(always)]
    fn finish_op(&mut self, op: OpId, mut state: Box<OpState>) -> Result<OpId> {
        self.check_value_count(&state)?;
        self.ops.ir.create_at(op, &mut state);
        if state.infer_results {
            self.ops.ir.infer(op, &mut state.results)?;
        }
        self.ops.spare_states.push(state);
        Ok(op)
    }
}
