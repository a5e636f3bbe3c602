//! Turns a TableGen dialect into Rust source that uses the ods derives.

mod rust;
mod tablegen;
mod translate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tablegen::Records;
use translate::Ambiguity;

/// Writes a TableGen dialect as Rust to standard output, and what it lost to standard error.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// A .td file, or a .json file that `llvm-tblgen --dump-json` wrote
    input: PathBuf,
    /// A folder to look for included files in
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// The dialect to import, if the input has ops of several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// The llvm-tblgen to run. By default it is found on PATH, with or without a version suffix
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
    /// Leave out `allow(ambiguous_format)`, so that a format that can misread its output fails to compile
    #[arg(long)]
    check_ambiguity: bool,
}

fn main() -> ExitCode {
    match import(&Flags::parse()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn import(flags: &Flags) -> io::Result<()> {
    let records = Records::parse(&tablegen::json(
        &flags.input,
        &flags.include,
        flags.tblgen.as_deref(),
    )?)?;
    let dialect = translate::choose_dialect(&records, flags.dialect.as_deref())?;
    let ambiguity = if flags.check_ambiguity {
        Ambiguity::Refuse
    } else {
        Ambiguity::Waive
    };
    let (source, summary) = translate::dialect(&records, dialect, ambiguity);
    records.check()?;
    io::stdout().write_all(source.as_bytes())?;
    write!(io::stderr(), "{summary}")
}
