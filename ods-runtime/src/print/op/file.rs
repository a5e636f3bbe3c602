//! Printing a whole IR, or one op of it.

use std::sync::mpsc::{self, SyncSender};
use std::{fmt, io, thread};

use super::{Names, OpsState};
use crate::definition::Flags;
use crate::print::Refusal;
use crate::{AsmPrinter, Ir, OpRef, PrintOptions};
use crate::{limits, threads};

/// How much of an op a diagnostic shows.
const EXCERPT_BYTES: usize = 4 << 10;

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
        let rest = streamed.unwrap_or_else(|| self.print(options, limit, None));
        writer.write_all(&rest.map_err(|error| io::Error::new(io::ErrorKind::FileTooLarge, error))?)
    }

    /// Writes most of the text while it is printed, and gives what `print` does, if a thread starts.
    ///
    /// The writer need not be `Send`, so it stays here and the printer moves to the thread.
    fn stream(
        &self,
        writer: &mut dyn io::Write,
        options: &PrintOptions,
        limit: usize,
    ) -> io::Result<Option<crate::Result<Vec<u8>>>> {
        thread::scope(|scope| {
            let (sender, chunks) = mpsc::sync_channel(16);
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

    /// The text that was not sent to `chunks`, unless the whole is over `limit`.
    fn print(
        &self,
        options: &PrintOptions,
        limit: usize,
        chunks: Option<SyncSender<Vec<u8>>>,
    ) -> crate::Result<Vec<u8>> {
        let root = self.op(self.root);
        let custom = !options.generic && self.is_printable();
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
        let names = thread::scope(|scope| {
            let name = || Names::of(root, custom);
            let naming = (workers > 1)
                .then(|| threads::spawn(scope, name).ok())
                .flatten();
            printer.collect_aliases(root);
            naming.map_or_else(name, threads::join)
        });
        printer.ops.workers = workers;
        printer.ops.names = Some(&names);
        if options.local_scope {
            printer.operation(root);
        } else {
            printer.alias_definitions(false);
            printer.operation(root);
            printer.newline();
            printer.alias_definitions(true);
            printer.file_metadata(&self.resources);
        }
        if printer.out.len() <= printer.room {
            return Ok(printer.out);
        }
        let op = printer.ops.overflowed.map_or(root, |op| self.op(op));
        Err(match printer.refusal {
            Some(Refusal::TooDeep) => {
                op.diagnostic("a type or attribute is nested deeper than the limit")
            }
            Some(Refusal::NoStack(no_stack)) => op.diagnostic(no_stack),
            None => op.diagnostic(format_args!(
                "the output is larger than the limit of {limit} bytes"
            )),
        })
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

impl OpRef<'_> {
    /// The op in generic form, clipped, for a diagnostic. Several lines start on a new one.
    pub(crate) fn excerpt(self) -> String {
        let options = PrintOptions {
            generic: true,
            local_scope: true,
            elide_elements_over: Some(16),
            ..PrintOptions::default()
        };
        let text = self.local_text(&options, EXCERPT_BYTES);
        if text.contains('\n') {
            format!("\n{text}")
        } else {
            text
        }
    }

    /// The op alone, with its values numbered from the nearest isolated op.
    fn local_text(self, options: &PrintOptions, limit: usize) -> String {
        let custom = !options.generic && self.ir.is_printable();
        let scope = self
            .ancestors()
            .find(|op| op.info.flags.has(Flags::ISOLATED) || op.parent().is_none());
        let names = Names::of(scope.unwrap_or(self), custom);
        let mut printer = AsmPrinter::new(self.context(), options, limit);
        printer.ops = OpsState {
            ir: Some(self.ir),
            names: Some(&names),
            default_dialect: "builtin",
            custom,
            ..OpsState::default()
        };
        printer.operation(self);
        if printer.out.len() > limit {
            printer.out.truncate(limit);
            printer.write("...");
        }
        String::from_utf8_lossy(&printer.out).into_owned()
    }
}

impl fmt::Display for OpRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = PrintOptions {
            local_scope: true,
            ..PrintOptions::default()
        };
        let input = self
            .ir
            .source
            .as_ref()
            .map_or(0, |source| source.bytes().len());
        f.write_str(&self.local_text(&options, limits::max_output(input)))
    }
}
