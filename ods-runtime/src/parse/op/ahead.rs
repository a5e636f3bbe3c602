//! Reading the later parts of a large file on other threads.
//!
//! A helper guesses that a line starts an op, and reads ops from there for as long as they refer to
//! nothing around them. The parser takes them over if it arrives at that very place with no names in
//! scope. In every other case, errors included, the helper's work is dropped and the parser reads on.

use std::sync::mpsc::{self, Receiver};
use std::thread::Scope;

use crate::parse::lexer::TokenKind;
use crate::{AsmParser, Block, Ir, threads};

/// Roughly the text of one op.
const OP_BYTES: usize = 64;
/// How far to look for a line to start at.
const WINDOW_BYTES: usize = 256 << 10;
/// The depth that helpers assume, which is that of the ops in a module in an implicit module.
const DEPTH: u32 = 2;

/// The helpers that the parser has not reached, last first, each with where it starts.
#[derive(Default)]
pub(super) struct Helpers(Vec<(u32, Receiver<Stretch>)>);

/// Ops that were read ahead.
struct Stretch {
    ir: Ir,
    block: Block,
    end: u32,
    reserved_bytes: u64,
}

impl<'a> AsmParser<'a> {
    /// Gives equal shares of the rest of the text to helpers, which know the aliases defined so far.
    pub(super) fn start_helpers<'scope>(&mut self, scope: &'scope Scope<'scope, '_>)
    where
        'a: 'scope,
    {
        let here = self.token.start as usize;
        let workers = threads::workers((self.text.len() - here) / OP_BYTES);
        let mut end = self.text.len() as u32;
        for worker in (1..workers).rev() {
            let Some(start) = likely_op(
                self.text,
                here + (self.text.len() - here) / workers * worker,
            ) else {
                continue;
            };
            let mut helper = AsmParser::new(self.cx, self.source, self.allow_unregistered);
            helper.builtin = self.builtin.fork();
            let (sender, stretch) = mpsc::channel();
            if threads::spawn(scope, move || {
                helper
                    .stretch(start, end)
                    .map(|stretch| sender.send(stretch).is_ok())
            })
            .is_ok()
            {
                self.ops.helpers.0.push((start, stretch));
                end = start;
            }
        }
    }

    fn stretch(mut self, start: u32, end: u32) -> Option<Stretch> {
        let block = self.ops.ir.create_block();
        self.depth = DEPTH;
        self.seek(start);
        while self.token.start < end
            && matches!(self.token.kind, TokenKind::Word | TokenKind::String)
        {
            self.operation(block).ok()?;
            if !(self.ops.scopes.is_empty()
                && self.ops.deferred_locations.is_empty()
                && self.builtin.is_self_contained())
            {
                return None;
            }
        }
        Some(Stretch {
            block,
            end: self.previous_end,
            reserved_bytes: self.builtin.reserved_bytes,
            ir: self.ops.ir,
        })
    }

    /// Appends to `block` the ops that a helper has read from here on, if one has.
    #[inline]
    pub(super) fn take_over(&mut self, block: Block) -> bool {
        self.ops
            .helpers
            .0
            .last()
            .is_some_and(|&(start, _)| start <= self.token.start)
            && self.meet_helper(block).is_some()
    }

    #[cold]
    fn meet_helper(&mut self, block: Block) -> Option<()> {
        let (start, stretch) = self.ops.helpers.0.pop()?;
        let is_as_assumed = start == self.token.start
            && self.depth <= DEPTH
            && self.ops.default_dialect == "builtin"
            && self.ops.scopes.is_empty();
        let stretch = is_as_assumed.then(|| stretch.recv().ok())??;
        if stretch.end == start || !self.try_reserve(stretch.reserved_bytes) {
            return None;
        }
        self.ops.ir.append(stretch.ir, stretch.block, block);
        self.seek(stretch.end);
        Some(())
    }
}

/// The first line after `from` that starts with a name, unindented or else as if in one module.
fn likely_op(text: &[u8], from: usize) -> Option<u32> {
    let window = &text[from..text.len().min(from + WINDOW_BYTES)];
    let starts_name = |&start: &usize| matches!(window.get(start), Some(b'a'..=b'z' | b'"'));
    let after = |margin: &'static str| {
        memchr::memmem::find_iter(window, margin)
            .map(|line| line + margin.len())
            .find(starts_name)
    };
    after("\n")
        .or_else(|| after("\n  "))
        .map(|start| (from + start) as u32)
}
