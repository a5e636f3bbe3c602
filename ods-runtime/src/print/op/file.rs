//! Printing a whole IR.

use std::sync::mpsc::{self, SyncSender};
use std::{fmt, io, thread};

use super::names::Scheme;
use super::{Names, OpsState};
use crate::limits::MAX_NESTING;
use crate::print::Refusal;
use crate::print::builtin::Needed;
use crate::{AsmPrinter, Ir, PrintOptions};
use crate::{limits, threads};

/// How far the printer may get ahead of the writer. Each chunk that waits takes memory.
const WAITING_CHUNKS: usize = 6;

/// The text that has not been streamed, and whether the output is whole.
type Printed = (Vec<u8>, crate::Result<()>);

impl Ir {
    /// Writes the IR as MLIR text. IR that does not verify is written in generic form.
    ///
    /// # Errors
    /// The writer's, or [`io::ErrorKind::FileTooLarge`] around a [`Diagnostic`](crate::Diagnostic)
    /// past [`PrintOptions::max_bytes`] or the limit on nesting. Part of the text may have been written by then.
    pub fn write_to(&self, mut writer: impl io::Write, options: &PrintOptions) -> io::Result<()> {
        self.write_to_dyn(&mut writer, options)
    }

    fn write_to_dyn(&self, writer: &mut dyn io::Write, options: &PrintOptions) -> io::Result<()> {
        let input = self.source.as_ref().map(|source| source.bytes().len());
        let limit = options
            .max_bytes
            .unwrap_or(input.map_or(usize::MAX, limits::max_output));
        let mut streamed = None;
        if self
            .cx
            .threading()
            .streams(self.ops.len(), input.unwrap_or(0))
        {
            streamed = self.stream(writer, options, limit)?;
        }
        let (rest, outcome) = streamed.unwrap_or_else(|| self.print(options, limit, None));
        writer.write_all(&rest)?;
        outcome.map_err(|error| io::Error::new(io::ErrorKind::FileTooLarge, error))
    }

    /// Writes most of the text while it is printed, and gives what `print` does, if a thread starts.
    ///
    /// The writer need not be `Send`, so it stays here and the printer moves to the thread.
    fn stream(
        &self,
        writer: &mut dyn io::Write,
        options: &PrintOptions,
        limit: usize,
    ) -> io::Result<Option<Printed>> {
        thread::scope(|scope| {
            let (sender, chunks) = mpsc::sync_channel(WAITING_CHUNKS);
            let print = move || self.print(options, limit, Some(sender));
            let Ok(printer) = threads::spawn(scope, print) else {
                return Ok(None);
            };
            for chunk in chunks {
                writer.write_all(&chunk)?;
            }
            Ok(Some(threads::join(printer)))
        })
    }

    fn print(
        &self,
        options: &PrintOptions,
        limit: usize,
        chunks: Option<SyncSender<Vec<u8>>>,
    ) -> Printed {
        let root = self.op(self.root);
        let custom = !options.generic && self.is_printable();
        let scheme = if custom {
            Scheme::custom(options)
        } else {
            Scheme::generic(options)
        };
        let mut printer = AsmPrinter::new(&self.cx, options, limit);
        let threading = self.cx.threading();
        printer.ops = OpsState {
            ir: Some(self),
            threading,
            default_dialect: "builtin",
            custom,
            chunks,
            ..OpsState::default()
        };
        let workers = threading.workers_for(self.ops.len());
        let (visited, names) = thread::scope(|scope| {
            let name = || Names::of_all(self, scheme);
            let naming = (workers > 1)
                .then(|| threads::spawn(scope, name).ok())
                .flatten();
            let visited = printer.collect_aliases(root);
            (visited, naming.map_or_else(name, threads::join))
        });
        printer.ops.workers = workers;
        printer.ops.visited = &visited;
        printer.ops.names = Some(&names);
        if options.local_scope {
            printer.operation(root);
        } else {
            printer.alias_definitions(Needed::Early);
            printer.operation(root);
            printer.newline();
            printer.alias_definitions(Needed::Late);
            printer.file_metadata(&self.resources);
        }
        if printer.out.len() <= printer.room {
            let too_deep = |op| {
                let message = format!("nesting is deeper than the limit of {MAX_NESTING} levels");
                Err(self.op(op).diagnostic(message))
            };
            return (printer.out, printer.ops.cut.map_or(Ok(()), too_deep));
        }
        let op = printer.ops.overflowed.map_or(root, |op| self.op(op));
        let error = match printer.refusal {
            Some(Refusal::TooDeep) => {
                op.diagnostic("a type or attribute is nested deeper than the limit")
            }
            Some(Refusal::NoStack(no_stack)) => op.diagnostic(no_stack),
            None => op.diagnostic(format_args!(
                "the output is larger than the limit of {limit} bytes"
            )),
        };
        (Vec::new(), Err(error))
    }
}

impl fmt::Display for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        let outcome = self.write_to(&mut text, &PrintOptions::default());
        f.write_str(&String::from_utf8_lossy(&text))?;
        // An error from `Display` would make `println!` panic.
        outcome.or_else(|error| write!(f, "<<{error}>>"))
    }
}
