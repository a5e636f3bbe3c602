//! Turns TableGen dialects into Rust source that uses the ods derives.

mod manifest;
mod project;
mod rust;
mod tablegen;
mod translate;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use manifest::Manifest;
use project::Change;
use tablegen::Records;
use translate::Ambiguity;

/// Writes TableGen dialects as Rust, and what is left to write by hand to standard error.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// A .toml manifest, whose dialects go to its `output` folder. Or one .td file, or a .json file
    /// that `llvm-tblgen --dump-json` wrote, whose dialect goes to standard output
    input: PathBuf,
    /// A folder to look for included files in
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// The dialect to import, if the input is one file and has ops of several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// The llvm-tblgen to run. By default it is found on PATH, with or without a version suffix
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
    /// Leave out `allow(ambiguous_format)`, so that a format that can misread its output fails to compile
    #[arg(long)]
    check_ambiguity: bool,
    /// Write nothing, and fail if the files of a manifest are out of date
    #[arg(long, conflicts_with = "dialect")]
    check: bool,
}

impl Flags {
    fn ambiguity(&self) -> Ambiguity {
        if self.check_ambiguity {
            Ambiguity::Refuse
        } else {
            Ambiguity::Waive
        }
    }

    fn records(&self, input: &Path, include: &[PathBuf]) -> io::Result<Records> {
        Records::parse(&tablegen::json(input, include, self.tblgen.as_deref())?)
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let result = match flags.input.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => import_project(&flags),
        _ => import_file(&flags),
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn import_file(flags: &Flags) -> io::Result<()> {
    if flags.check {
        return Err(io::Error::other("--check needs a .toml manifest"));
    }
    let records = flags.records(&flags.input, &flags.include)?;
    let dialect = translate::choose_dialect(&records, flags.dialect.as_deref())?;
    let (source, summary) = translate::file(&records, dialect, flags.ambiguity());
    records.check()?;
    io::stdout().write_all(source.as_bytes())?;
    write!(io::stderr(), "{summary}")
}

fn import_project(flags: &Flags) -> io::Result<()> {
    if flags.dialect.is_some() {
        let message = "--dialect is for one file; a manifest imports each dialect of its inputs";
        return Err(io::Error::other(message));
    }
    let mut manifest = Manifest::read(&flags.input)?;
    manifest.include.extend_from_slice(&flags.include);
    let read = |inputs: Vec<PathBuf>| -> io::Result<Vec<_>> {
        let records = |input: &PathBuf| flags.records(input, &manifest.include);
        inputs.iter().map(records).collect()
    };
    let dumps = project::inputs(&manifest).and_then(read);
    let dumps = dumps.map_err(|error| manifest.with_missing_folders(&error))?;
    let (files, summary) = translate::project(&dumps, &manifest, flags.ambiguity())?;
    dumps.iter().try_for_each(Records::check)?;
    manifest.find_unused();
    manifest.check()?;

    let changes = project::changes(&manifest.output, &files)?;
    let warnings: String = changes.iter().map(Change::warnings).collect();
    if !flags.check {
        changes.iter().try_for_each(Change::apply)?;
        return write!(io::stderr(), "{summary}{warnings}");
    }
    let stale = changes
        .iter()
        .map(|change| format!("'{}'", change.path().display()));
    match stale.collect::<Vec<_>>().join(", ") {
        stale if stale.is_empty() => Ok(()),
        stale => Err(io::Error::other(
            format!("out of date: {stale}. Run this again without --check\n{warnings}")
                .trim_end()
                .to_owned(),
        )),
    }
}
