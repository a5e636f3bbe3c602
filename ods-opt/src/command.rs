//! The process around a run: arguments, files and the exit status.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use clap::error::{ContextKind, ErrorKind};
use ods_runtime::{Context, Source};

use crate::flags::Flags;
use crate::output::OutputFile;
use crate::{Pass, irdl, run};

/// Runs the tool on the process's arguments, with the dialects that `context` has.
///
/// The status is 0 on success and 1 on any error.
#[must_use]
pub fn main(context: Context) -> ExitCode {
    main_with_passes(context, &[])
}

/// Like [`main`], with a flag for each of `passes`. They run in the order of their flags, and the IR
/// is verified after each.
///
/// ```no_run
/// use ods_opt::Pass;
/// use ods_runtime::{Context, Diagnostic, Ir, Result, Severity};
///
/// fn count(ir: &mut Ir, reports: &mut Vec<Diagnostic>) -> Result<()> {
///     let ops = ir.walk(ir.root()).count();
///     let remark = ir.op(ir.root()).diagnostic(format_args!("{ops} ops"));
///     reports.push(remark.with_severity(Severity::Remark));
///     Ok(())
/// }
///
/// fn main() -> std::process::ExitCode {
///     ods_opt::main_with_passes(Context::new(), &[Pass::new("count", "Count the ops", count)])
/// }
/// ```
#[must_use]
pub fn main_with_passes(context: Context, passes: &[Pass]) -> ExitCode {
    let outcome = match Flags::from_arguments(env::args_os(), passes) {
        Ok(flags) => execute(&context, &flags),
        Err(error) => explain(&error, passes),
    };
    // The process is about to end, which frees everything at once.
    std::mem::forget(context);
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // There is nowhere else to report a failure of this write.
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn explain(error: &clap::Error, passes: &[Pass]) -> io::Result<bool> {
    let hint = match passes {
        [] => "this tool runs no passes, and --help lists its options",
        _ => "--help lists this tool's options and passes",
    };
    match (
        error.kind(),
        error.get(ContextKind::InvalidArg).map(ToString::to_string),
    ) {
        (ErrorKind::UnknownArgument, Some(flag)) if flag.starts_with('-') => {
            Err(io::Error::other(format!("unknown option '{flag}': {hint}")))
        }
        _ => error.print().map(|()| !error.use_stderr()),
    }
}

fn execute(context: &Context, flags: &Flags) -> io::Result<bool> {
    if flags.mlir_disable_threading {
        let mut threading = context.threading();
        threading.workers = Some(1);
        context.set_threading(threading);
    }
    let options = flags.options();
    for path in &flags.irdl_file {
        if let Err(error) = irdl::load(context, read(path)?, &options.parse) {
            let error = error.display_with(options.diagnostics);
            return writeln!(io::stderr(), "{error}").map(|()| false);
        }
    }
    if flags.show_dialects {
        let mut names: Vec<_> = context.dialects().collect();
        names.sort_unstable();
        return writeln!(io::stdout(), "Available Dialects: {}", names.join(",")).map(|()| true);
    }
    if let Some(dialect) = &flags.emit_irdl {
        return write(&flags.output, |output| {
            irdl::emit(context, dialect, &options.print, output).map(|()| true)
        });
    }
    let source = read(&flags.input)?;
    write(&flags.output, |output| {
        run(context, &source, &options, output, io::stderr())
    })
}

/// Keeps what `produce` writes to the file at `path` only if it succeeds.
fn write(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<bool>,
) -> io::Result<bool> {
    if is_standard_stream(path) {
        return produce(&mut io::stdout().lock());
    }
    let mut output = OutputFile::open(path).map_err(|error| cannot("open output", path, &error))?;
    let succeeded = produce(&mut output)?;
    if succeeded {
        output.keep(path).map_err(|error| {
            // A file that did not exist is opened only now, and may have no folder to go in.
            let action = if path.exists() {
                "write output"
            } else {
                "open output"
            };
            cannot(action, path, &error)
        })?;
    }
    Ok(succeeded)
}

fn read(path: &Path) -> io::Result<Source> {
    if is_standard_stream(path) {
        let mut text = Vec::new();
        io::stdin().read_to_end(&mut text)?;
        return Ok(Source::new("<stdin>", text));
    }
    let text = fs::read(path).map_err(|error| cannot("open input", path, &error))?;
    Ok(Source::new(path.to_string_lossy(), text))
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn cannot(action: &str, path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot {action} file '{}': {error}", path.display()),
    )
}
