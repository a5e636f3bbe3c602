//! The text of ops, regions and whole files.

mod aliases;
mod attributes;
mod file;
mod generic;
mod names;
mod nested;
mod parallel;
mod region;
mod short_name;
mod single;

use std::sync::mpsc::SyncSender;

use aliases::Visit;
use foldhash::HashMap;
pub use names::Names;
pub use region::RegionStyle;
pub(crate) use single::ScopeNames;

use crate::definition::Flags;
use crate::{AsmPrinter, Block, Ir, OpId, OpRef, Region, Threading, Value};

/// What the printer needs for ops. One that prints a lone type or attribute has none of it.
#[derive(Default)]
pub(super) struct OpsState<'a> {
    ir: Option<&'a Ir>,
    names: Option<&'a Names>,
    /// Block arguments that have taken the names of other values.
    shadowed: HashMap<Value, Value>,
    /// The innermost op being printed.
    current: Option<OpId>,
    /// The op at which the output passed its limit.
    overflowed: Option<OpId>,
    /// The first op whose region was left out for its depth.
    cut: Option<OpId>,
    /// The dialect whose prefix the ops of the current region drop.
    default_dialect: &'static str,
    /// Whether custom forms may be used, which they may not in IR that is invalid.
    custom: bool,
    /// Whether an op is being printed only to see how its text ends.
    is_probing: bool,
    chunks: Option<SyncSender<Vec<u8>>>,
    threading: Threading,
    /// How many threads may share a large region.
    workers: usize,
    /// By op, while aliases are searched for.
    visits: Vec<Visit>,
    /// The same afterwards. It is empty if there has been no search.
    visited: &'a [Visit],
}

impl<'a> AsmPrinter<'a> {
    /// The IR being printed.
    ///
    /// # Panics
    /// When the printer is writing a type or attribute on its own.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.ops.ir.expect("no op is being printed")
    }

    /// The op being printed.
    ///
    /// # Panics
    /// When the printer is writing a type or attribute on its own.
    pub fn op(&self) -> OpRef<'a> {
        self.ir()
            .op(self.ops.current.expect("no op is being printed"))
    }

    /// Writes `%name`.
    #[inline]
    pub fn operand(&mut self, value: Value) {
        if let Some(names) = self.ops.names {
            names.write_value(self.namesake(value), &mut self.out);
        }
    }

    /// The name that [`operand`](Self::operand) writes for `value`, without its `%`.
    ///
    /// It is empty in the dry run that looks for aliases, which comes before values have names.
    pub fn value_name(&mut self, value: Value) -> String {
        let start = self.out.len();
        self.operand(value);
        let name = self.out.split_off(start);
        String::from_utf8_lossy(name.strip_prefix(b"%").unwrap_or(&name)).into_owned()
    }

    /// Gives `argument` the name of `outer` from here on. It is an entry argument of a region that
    /// [`AsmParser::isolated_region`](crate::AsmParser::isolated_region) reads.
    pub fn shadow(&mut self, argument: Value, outer: Value) {
        self.ops.shadowed.insert(argument, self.namesake(outer));
    }

    #[inline]
    fn namesake(&self, value: Value) -> Value {
        if self.ops.shadowed.is_empty() {
            return value;
        }
        self.ops.shadowed.get(&value).copied().unwrap_or(value)
    }

    /// Writes `%a, %b`.
    pub fn operands(&mut self, values: &[Value]) {
        self.separated(values.iter().copied(), Self::operand);
    }

    /// Writes the type of `value`.
    #[inline]
    pub fn type_of(&mut self, value: Value) {
        self.ty(self.ir().type_of(value));
    }

    /// Writes the types of `values`, with commas between them.
    pub fn types_of(&mut self, values: &[Value]) {
        self.separated(values.iter().copied(), Self::type_of);
    }

    /// Writes `^name`.
    pub fn successor(&mut self, block: Block) {
        if let Some(names) = self.ops.names {
            names.write_block(block, &mut self.out);
        }
    }

    /// Writes `^name`, then `(%a, %b : i32, f32)` if there are `operands`.
    pub fn successor_with_operands(&mut self, block: Block, operands: &[Value]) {
        self.successor(block);
        if !operands.is_empty() {
            self.write("(");
            self.operands(operands);
            self.write(" : ");
            self.types_of(operands);
            self.write(")");
        }
    }

    /// Writes an op from its results to its location.
    fn operation(&mut self, op: OpRef<'a>) {
        let outer = self.ops.current.replace(op.id);
        self.open_ends.last = None;
        if self.collecting_aliases() {
            self.visit_aliases(op);
        } else {
            if let Some(names) = self.ops.names {
                names.write_results(op.results(), &mut self.out);
            }
            match self.custom_printer(op) {
                Some(print) => {
                    self.op_name(op);
                    print(self, op);
                    self.close_open_ends();
                }
                None => self.generic_op(op),
            }
            if self.options.debug_info {
                self.write(" ");
                self.location(op.location(), true);
            }
        }
        self.note_overflow(op);
        self.ops.current = outer;
    }

    /// Blames `op`, if it is the first after which the output is past its limit.
    #[inline]
    fn note_overflow(&mut self, op: OpRef<'_>) {
        if self.out.len() > self.room {
            self.ops.overflowed.get_or_insert(op.id);
        }
    }

    #[inline]
    fn custom_printer(&self, op: OpRef<'_>) -> Option<fn(&mut AsmPrinter<'_>, OpRef<'_>)> {
        let spec = op.info.spec;
        let is_faithful = |faithful: fn(OpRef<'_>) -> bool| {
            self.ops.visited.get(op.id.index()) == Some(&Visit::FoundCustom) || faithful(op)
        };
        spec.print.filter(|_| {
            self.ops.custom
                && op.info.is_keyword
                && !self.options.is_for_irdl(&op.info.name)
                && spec.prints_faithfully.is_none_or(is_faithful)
        })
    }

    /// Hands on what is gathered, once that fills a chunk. Returns whether there is room for more.
    #[inline(always)]
    pub(super) fn flush(&mut self) -> bool {
        self.open_ends.clear();
        if self.collecting_aliases() {
            self.out.clear();
        } else if self.out.len() > self.room {
            return false;
        } else if self.out.len() >= self.ops.threading.chunk_bytes() {
            self.send_chunk();
        }
        true
    }

    /// The text past the last whole chunk stays, so that each write starts where a page of the file does.
    #[inline(never)]
    fn send_chunk(&mut self) {
        if let Some(chunks) = &self.ops.chunks {
            let size = self.ops.threading.chunk_bytes();
            let whole = self.out.len() - self.out.len() % size;
            let mut rest = Vec::with_capacity(2 * size);
            rest.extend_from_slice(&self.out[whole..]);
            let mut chunk = std::mem::replace(&mut self.out, rest);
            chunk.truncate(whole);
            self.room -= whole;
            if chunks.send(chunk).is_err() {
                // The writer has failed, and has the error to report.
                self.room = 0;
            }
        }
    }
}

/// Whether `op` is a terminator that `ensure_terminator` would restore from nothing.
pub(crate) fn is_bare_terminator(op: OpRef<'_>) -> bool {
    let ir = op.ir;
    let is_empty = |block| ir.arguments(block).is_empty() && ir.last_op(block).is_none();
    let is_one_empty_block =
        |&region: &Region| matches!(*ir.blocks(region), [only] if is_empty(only));
    let restored_regions = op
        .info
        .spec
        .regions
        .iter()
        .filter(|region| !region.variadic);
    op.info.flags.has(Flags::TERMINATOR)
        && op.operands().is_empty()
        && op.results().is_empty()
        && op.regions().len() == restored_regions.count()
        && op.regions().iter().all(is_one_empty_block)
        && op.successors().is_empty()
        && op.dictionary().is_none()
        && op.slots().iter().all(Option::is_none)
}
