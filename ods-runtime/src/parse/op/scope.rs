//! The names of values and blocks, and references that come before their definitions.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::diagnostic::MAX_DIAGNOSTICS;
use crate::ir::{Owner, Parent};
use crate::parse::lexer::Token;
use crate::{AsmParser, Block, Diagnostic, Ir, Position, Result, Type, UnresolvedOperand, Value};

#[derive(Default)]
pub(super) struct Scopes<'a> {
    /// The visible names, outermost first. Leaving a region drops the tail.
    bindings: Vec<Binding>,
    /// The values of `bindings`, in the same order.
    values: Vec<Value>,
    /// Indexes `bindings` by name.
    by_name: HashTable<u32>,
    hasher: RandomState,
    /// By name and result number: a placeholder, and its first use.
    pending: HashMap<(&'a [u8], u32), (Value, Position)>,
    /// The blocks of the innermost region, each with its first mention.
    blocks: HashMap<&'a [u8], (Block, Position)>,
}

struct Binding {
    name: Range<u32>,
    hash: u32,
    first_value: u32,
}

/// What `close_scope` restores.
pub(super) struct OuterScope<'a> {
    bindings: usize,
    values: usize,
    blocks: HashMap<&'a [u8], (Block, Position)>,
}

/// The table reads both the low and the high bits of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Scopes<'_> {
    #[inline]
    fn hash(&self, name: &[u8]) -> u32 {
        self.hasher.hash_one(name) as u32
    }

    #[inline]
    fn find(&self, text: &[u8], name: &[u8], hash: u32) -> Option<usize> {
        let is_named = |&index: &u32| {
            let binding = &self.bindings[index as usize];
            binding.hash == hash
                && text[binding.name.start as usize..binding.name.end as usize] == *name
        };
        self.by_name
            .find(spread(hash), is_named)
            .map(|&index| index as usize)
    }

    #[inline]
    fn values_of(&self, binding: usize) -> &[Value] {
        let end = self
            .bindings
            .get(binding + 1)
            .map_or(self.values.len(), |next| next.first_value as usize);
        &self.values[self.bindings[binding].first_value as usize..end]
    }
}

impl<'a> AsmParser<'a> {
    pub(super) fn open_scope(&mut self) -> OuterScope<'a> {
        let scopes = &mut self.ops.scopes;
        OuterScope {
            bindings: scopes.bindings.len(),
            values: scopes.values.len(),
            blocks: std::mem::take(&mut scopes.blocks),
        }
    }

    pub(super) fn close_scope(&mut self, outer: OuterScope<'a>) -> Result<()> {
        let scopes = &mut self.ops.scopes;
        if outer.bindings == 0 && scopes.bindings.len() > scopes.by_name.capacity() / 8 {
            scopes.by_name.clear();
        } else {
            for (index, binding) in scopes.bindings.iter().enumerate().skip(outer.bindings) {
                if let Ok(entry) = scopes
                    .by_name
                    .find_entry(spread(binding.hash), |&other| other as usize == index)
                {
                    entry.remove();
                }
            }
        }
        scopes.bindings.truncate(outer.bindings);
        scopes.values.truncate(outer.values);
        let blocks = std::mem::replace(&mut scopes.blocks, outer.blocks);
        let undefined = blocks
            .into_values()
            .filter(|(block, _)| self.ops.ir.blocks[block.index()].parent == Parent::Detached);
        self.report_each(
            undefined.map(|(_, position)| position).collect(),
            "reference to an undefined block",
        )
    }

    pub(super) fn check_values_defined(&self) -> Result<()> {
        self.report_each(
            self.ops
                .scopes
                .pending
                .values()
                .map(|&(_, position)| position)
                .collect(),
            "use of undeclared SSA value name",
        )
    }

    fn report_each(&self, mut positions: Vec<Position>, message: &str) -> Result<()> {
        positions.sort_unstable();
        let errors = positions
            .into_iter()
            .take(MAX_DIAGNOSTICS)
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
        let text = self.text_of(name);
        let hash = self.ops.scopes.hash(text);
        if let Some(earlier) = self.ops.scopes.find(self.text, text, hash) {
            let error = self.syntax_error(
                Position(name.start),
                format_args!("redefinition of SSA value '{}'", text.escape_ascii()),
            );
            return Err(error.with_note(self.note(
                Position(self.ops.scopes.bindings[earlier].name.start),
                "previously defined here",
            )));
        }
        let first_value = self.ops.scopes.values.len() as u32;
        for (number, index) in indices.enumerate() {
            let mut value = value_at(&self.ops.ir, index);
            if !self.ops.scopes.pending.is_empty() {
                value = self.fulfil(name, number as u32, value, index)?;
            }
            self.ops.scopes.values.push(value);
        }
        let Scopes {
            bindings, by_name, ..
        } = &mut self.ops.scopes;
        by_name.insert_unique(spread(hash), bindings.len() as u32, |&index| {
            spread(bindings[index as usize].hash)
        });
        bindings.push(Binding {
            name: name.start..name.end,
            hash,
            first_value,
        });
        Ok(())
    }

    /// Lets the placeholder of earlier uses, if there is one, stand as the definition `value`.
    fn fulfil(&mut self, name: Token, number: u32, value: Value, index: usize) -> Result<Value> {
        let text = self.text_of(name);
        let Some((pending, used_at)) = self.ops.scopes.pending.remove(&(text, number)) else {
            return Ok(value);
        };
        let (defined, used) = (self.ops.ir.type_of(value), self.ops.ir.type_of(pending));
        if defined != used {
            let message = format_args!(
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
        let (scopes, text) = (&self.ops.scopes, self.text_of(name));
        match scopes.find(self.text, text, scopes.hash(text)) {
            Some(binding) => Some(Position(scopes.bindings[binding].name.start)),
            None => scopes
                .pending
                .get(&(text, 0))
                .map(|&(_, position)| position),
        }
    }

    /// The value that `operand` names, which must have the type `ty`. It may be defined later.
    pub fn resolve(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let (scopes, name) = (
            &mut self.ops.scopes,
            &self.text[operand.start as usize..operand.end as usize],
        );
        let (value, first_mention) = match scopes.find(self.text, name, scopes.hash(name)) {
            Some(binding) => match scopes.values_of(binding).get(operand.number as usize) {
                Some(&value) => (value, Position(scopes.bindings[binding].name.start)),
                None => {
                    return Err(
                        self.syntax_error(operand.position(), "reference to invalid result number")
                    );
                }
            },
            None => *scopes
                .pending
                .entry((name, operand.number))
                .or_insert_with(|| {
                    (
                        self.ops.ir.create_value(ty, Owner::Pending),
                        operand.position(),
                    )
                }),
        };
        let known = self.ops.ir.values[value.index()].ty;
        if known == ty {
            Ok(value)
        } else {
            Err(self.type_conflict(operand, ty, known, first_mention))
        }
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
        let (wanted, known) = (wanted.display(self.cx), known.display(self.cx));
        let message = format_args!(
            "use of value '{name}' expects different type than prior uses: '{wanted}' vs '{known}'"
        );
        self.syntax_error(operand.position(), message)
            .with_note(self.note(first_mention, "prior use here"))
    }

    /// The block of the innermost region that `label` names. It may be defined later.
    pub(super) fn block_named(&mut self, label: Token) -> Block {
        let entry = self.ops.scopes.blocks.entry(self.text_of(label));
        entry
            .or_insert_with(|| (self.ops.ir.create_block(), Position(label.start)))
            .0
    }
}
