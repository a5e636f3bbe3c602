//! The process around a run: arguments, files and the exit status.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use clap::error::{ContextKind, ErrorKind};
use ods_runtime::{Context, Source};

use crate::flags::Flags;
use crate::output::OutputFile;
use crate::{irdl, run};

/// Runs the tool on the process's arguments, with the dialects that `context` has.
///
/// The status is 0 on success and 1 on any error.
#[must_use]
pub fn main(context: Context) -> ExitCode {
    let outcome = match Flags::from_arguments(env::args_os()) {
        Ok(flags) => execute(&context, &flags),
        Err(error) => explain(&error),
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

fn explain(error: &clap::Error) -> io::Result<bool> {
    match (
        error.kind(),
        error.get(ContextKind::InvalidArg).map(ToString::to_string),
    ) {
        (ErrorKind::UnknownArgument, Some(flag)) if flag.starts_with('-') => {
            Err(io::Error::other(format!(
                "unknown option '{flag}': this tool runs no passes, and --help lists its options"
            )))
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
    for path in &flags.irdl_file {
        if let Err(error) = irdl::load(context, read(path)?, &flags.options().parse) {
            return writeln!(io::stderr(), "{error}").map(|()| false);
        }
    }
    if flags.show_dialects {
        let mut names: Vec<_> = context.dialects().collect();
        names.sort_unstable();
        return writeln!(io::stdout(), "Available Dialects: {}", names.join(",")).map(|()| true);
    }
    let options = flags.options();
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
    let unwritable = |error| cannot_open("output", path, &error);
    let output = OutputFile::create(path).map_err(unwritable)?;
    let succeeded = produce(&mut &output.file)?;
    if succeeded {
        output.keep().map_err(unwritable)?;
    }
    Ok(succeeded)
}

fn read(path: &Path) -> io::Result<Source> {
    if is_standard_stream(path) {
        let mut text = Vec::new();
        io::stdin().read_to_end(&mut text)?;
        return Ok(Source::new("<stdin>", text));
    }
    let text = fs::read(path).map_err(|error| cannot_open("input", path, &error))?;
    Ok(Source::new(path.to_string_lossy(), text))
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn cannot_open(role: &str, path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot open {role} file '{}': {error}", path.display()),
    )
}
