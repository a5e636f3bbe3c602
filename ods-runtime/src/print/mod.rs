//! Writing MLIR text.

mod builtin;
mod op;
mod open_ends;
mod options;

use std::fmt;
use std::io::Write as _;

use builtin::BuiltinState;
use op::OpsState;
pub use op::{Names, RegionStyle};
pub(crate) use op::{ScopeNames, is_bare_terminator};
pub use options::PrintOptions;

use crate::Context;
use crate::threads::NoStack;

/// Writes MLIR text for the printers of ops, types, attributes and custom directives.
///
/// Its methods mirror those of [`AsmParser`](crate::AsmParser), and `write!` works on it.
pub struct AsmPrinter<'a> {
    pub(crate) cx: &'a Context,
    pub(crate) options: &'a PrintOptions,
    /// Text that is not flushed yet. Only the op printer flushes, between ops.
    pub(crate) out: Vec<u8>,
    /// The length that `out` may reach. Past it types and attributes stop, and the output is refused.
    pub(crate) room: usize,
    indent: usize,
    /// How many regions, types and attributes enclose the text being written.
    depth: u32,
    refusal: Option<Refusal>,
    open_ends: open_ends::OpenEnds,
    builtin: BuiltinState,
    ops: OpsState<'a>,
}

/// Why the output stops short of its limit on size.
#[derive(Clone, Copy)]
enum Refusal {
    /// Only calls of the API build a value past the limits. Its text would not read back.
    TooDeep,
    NoStack(NoStack),
}

impl<'a> AsmPrinter<'a> {
    pub(crate) fn new(cx: &'a Context, options: &'a PrintOptions, room: usize) -> Self {
        Self {
            cx,
            options,
            out: Vec::new(),
            room,
            indent: 0,
            depth: 0,
            refusal: None,
            open_ends: open_ends::OpenEnds::default(),
            ops: OpsState::default(),
            builtin: BuiltinState::default(),
        }
    }

    /// The context that types and attributes are interned in.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn write(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    /// What `write!` calls. It cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.out
            .write_fmt(arguments)
            .expect("a `Display` impl returned an error");
    }

    /// Starts a new line at the current indentation.
    #[inline]
    pub fn newline(&mut self) {
        self.out.push(b'\n');
        crate::bytes::append_spaces(&mut self.out, self.indent);
    }

    /// Runs `print` with new lines indented one level further.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent += 2;
        print(self);
        self.indent -= 2;
    }

    /// Writes `items` with `, ` between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.write(", ");
            }
            print(self, item);
        }
    }

    /// Runs `print` one level deeper.
    #[inline]
    pub(crate) fn nested(&mut self, print: impl FnOnce(&mut Self) + Send) {
        self.depth += 1;
        if let Err(no_stack) = crate::threads::with_stack(self.depth, || print(self)) {
            self.refuse(Refusal::NoStack(no_stack));
        }
        self.depth -= 1;
    }

    /// Stops the output, which [`Ir::write_to`](crate::Ir::write_to) then reports.
    fn refuse(&mut self, refusal: Refusal) {
        self.write("<<nested too deeply>>");
        self.room = 0;
        self.refusal.get_or_insert(refusal);
    }
}

impl fmt::Debug for AsmPrinter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AsmPrinter")
            .field("options", self.options)
            .finish_non_exhaustive()
    }
}
