//! The names of values and blocks, and references that come before their definitions.

use std::ops::Range;

use foldhash::HashMap;

use super::bindings::Bindings;
use crate::ir::{Owner, Parent};
use crate::syntax::lexer::Token;
use crate::{
    AsmParser, Block, Diagnostic, Ir, Position, Result, Type, UnresolvedOperand, Value, sort,
};

#[derive(Default)]
pub(super) struct Scopes<'a> {
    bindings: Bindings,
    /// By name and result number: a placeholder, and its first use.
    pending: HashMap<(&'a [u8], u32), (Value, Position)>,
    /// Whether the next entry block is that of an isolated region.
    pub(super) shadows: bool,
    /// Arguments that are called `%name#1`, after a result that they shadow.
    numbered: HashMap<(&'a [u8], u32), (Value, Position)>,
    /// The blocks of the innermost region. Most regions name none, and have no table.
    blocks: Option<Box<Labels<'a>>>,
}

/// Each block with its first mention.
type Labels<'a> = HashMap<&'a [u8], (Block, Position)>;

/// What `close_scope` restores.
pub(super) struct OuterScope<'a> {
    bindings: usize,
    blocks: Option<Box<Labels<'a>>>,
}

impl<'a> AsmParser<'a> {
    #[inline]
    pub(super) fn open_scope(&mut self) -> OuterScope<'a> {
        let scopes = &mut self.ops.scopes;
        OuterScope {
            bindings: scopes.bindings.len(),
            blocks: scopes.blocks.take(),
        }
    }

    #[inline]
    pub(super) fn close_scope(&mut self, outer: OuterScope<'a>) -> Result<()> {
        let scopes = &mut self.ops.scopes;
        scopes.bindings.truncate(outer.bindings);
        let blocks = std::mem::replace(&mut scopes.blocks, outer.blocks);
        blocks.map_or(Ok(()), |blocks| self.check_blocks_defined(&blocks))
    }

    fn check_blocks_defined(&self, blocks: &Labels<'_>) -> Result<()> {
        let mut positions = Vec::new();
        for &(block, position) in blocks.values() {
            if self.ops.ir.blocks[block.index()].parent == Parent::Detached {
                positions.push(position);
            }
        }
        self.report_each(positions, "reference to an undefined block")
    }

    pub(super) fn check_values_defined(&self) -> Result<()> {
        let mut positions = Vec::new();
        for &(_, position) in self.ops.scopes.pending.values() {
            positions.push(position);
        }
        self.report_each(positions, "use of undeclared SSA value name")
    }

    fn report_each(&self, mut positions: Vec<Position>, message: &str) -> Result<()> {
        sort::by_key(&mut positions, |&position| position);
        let errors = positions
            .into_iter()
            .take(self.ops.ir.max_errors)
            .map(|position| self.syntax_error(position, message));
        errors.reduce(Diagnostic::followed_by).map_or(Ok(()), Err)
    }

    /// Gives `name` to the results or arguments at `indices`, which `value_at` finds.
    #[inline]
    pub(super) fn define(
        &mut self,
        name: Token,
        indices: Range<usize>,
        value_at: impl Fn(&Ir, usize) -> Value,
    ) -> Result<()> {
        let bindings = &self.ops.scopes.bindings;
        let key = bindings.key(self.text, name);
        if let Some((earlier, _)) = bindings.find(self.text, name, key) {
            return Err(self.redefinition(name, earlier));
        }
        if !self.ops.scopes.numbered.is_empty() {
            self.check_not_numbered(name, indices.len())?;
        }
        self.ops.scopes.bindings.push(name, key);
        for (number, index) in indices.enumerate() {
            let mut value = value_at(&self.ops.ir, index);
            if !self.ops.scopes.pending.is_empty() {
                value = self.fulfil(name, number as u32, value, index)?;
            }
            self.ops.scopes.bindings.add_value(value);
        }
        Ok(())
    }

    #[cold]
    fn redefinition(&self, name: Token, earlier: Position) -> Diagnostic {
        let message = format!(
            "redefinition of SSA value '{}'",
            self.text_of(name).escape_ascii()
        );
        self.syntax_error(Position(name.start), message)
            .with_note(self.note(earlier, "previously defined here"))
    }

    /// Lets the placeholder of earlier uses, if there is one, stand as the definition `value`.
    fn fulfil(&mut self, name: Token, number: u32, value: Value, index: usize) -> Result<Value> {
        let text = self.text_of(name);
        let Some((pending, used_at)) = self.ops.scopes.pending.remove(&(text, number)) else {
            return Ok(value);
        };
        let defined = self.ops.ir.type_of(value);
        let used = self.ops.ir.type_of(pending);
        if defined != used {
            let message = format!(
                "definition of SSA value '{}#{number}' has type '{}'",
                text.escape_ascii(),
                defined.display(self.cx)
            );
            let note = self.note(
                used_at,
                format_args!("previously used here with type '{}'", used.display(self.cx)),
            );
            return Err(self
                .syntax_error(Position(name.start), message)
                .with_note(note));
        }
        self.ops.ir.substitute(value, index, pending);
        Ok(pending)
    }

    /// Where `name` is defined, or is first used without a definition.
    pub(super) fn mention_of(&self, name: Token) -> Option<Position> {
        let Scopes {
            bindings, pending, ..
        } = &self.ops.scopes;
        let defined = bindings.find(self.text, name, bindings.key(self.text, name));
        defined
            .map(|(position, _)| position)
            .or_else(|| Some(pending.get(&(self.text_of(name), 0))?.1))
    }

    /// The value that `operand` names, which must have the type `ty`. It may be defined later.
    pub fn resolve(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let bindings = &self.ops.scopes.bindings;
        let name = operand.token();
        let found = bindings.find(self.text, name, bindings.key(self.text, name));
        let value = found.and_then(|(_, values)| values.get(operand.number as usize));
        let (value, first_mention) = match (value, found) {
            (Some(&value), Some((position, _))) => (value, position),
            (_, Some(_)) => self.numbered_argument(operand).ok_or_else(|| {
                self.syntax_error(operand.position(), "reference to invalid result number")
            })?,
            (_, None) => self
                .numbered_argument(operand)
                .unwrap_or_else(|| self.placeholder(operand, ty)),
        };
        let known = self.ops.ir.values[value.index()].ty;
        if known == ty {
            Ok(value)
        } else {
            Err(self.type_conflict(operand, ty, known, first_mention))
        }
    }

    /// Gives an argument of an isolated region the name `%name#1`.
    pub(super) fn define_numbered(&mut self, name: UnresolvedOperand, value: Value) -> Result<()> {
        let key = (self.text_of(name.token()), name.number);
        match self
            .ops
            .scopes
            .numbered
            .insert(key, (value, name.position()))
        {
            Some((_, earlier)) => Err(self.redefinition(name.token(), earlier)),
            None => Ok(()),
        }
    }

    /// Refuses `%name:count` where an argument is called `%name#1` or its like.
    #[cold]
    fn check_not_numbered(&self, name: Token, count: usize) -> Result<()> {
        let argument = |number| self.ops.scopes.numbered.get(&(self.text_of(name), number));
        match (0..count as u32).find_map(argument) {
            Some(&(_, earlier)) => Err(self.redefinition(name, earlier)),
            None => Ok(()),
        }
    }

    #[cold]
    fn numbered_argument(&self, operand: UnresolvedOperand) -> Option<(Value, Position)> {
        let key = (self.text_of(operand.token()), operand.number);
        self.ops.scopes.numbered.get(&key).copied()
    }

    #[cold]
    fn placeholder(&mut self, operand: UnresolvedOperand, ty: Type) -> (Value, Position) {
        let key = (self.text_of(operand.token()), operand.number);
        *self.ops.scopes.pending.entry(key).or_insert_with(|| {
            (
                self.ops.ir.create_value(ty, Owner::Pending),
                operand.position(),
            )
        })
    }

    #[cold]
    fn type_conflict(
        &self,
        operand: UnresolvedOperand,
        wanted: Type,
        known: Type,
        first_mention: Position,
    ) -> Diagnostic {
        let name = self.text[operand.start as usize..operand.end as usize].escape_ascii();
        let wanted = wanted.display(self.cx);
        let known = known.display(self.cx);
        let message = format!(
            "use of value '{name}' expects different type than prior uses: '{wanted}' vs '{known}'"
        );
        self.syntax_error(operand.position(), message)
            .with_note(self.note(first_mention, "prior use here"))
    }

    /// The block of the innermost region that `label` names. It may be defined later.
    pub(super) fn block_named(&mut self, label: Token) -> Block {
        let name = self.text_of(label);
        let blocks = self.ops.scopes.blocks.get_or_insert_default();
        blocks
            .entry(name)
            .or_insert_with(|| (self.ops.ir.create_block(), Position(label.start)))
            .0
    }
}
