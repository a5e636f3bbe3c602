//! Running `llvm-tblgen`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

const NOT_FOUND: &str = "llvm-tblgen is not on PATH. Install it (`apt install llvm`, `brew install llvm`, or from releases.llvm.org), \
                         name it with --tblgen, or pass the .json file that `llvm-tblgen --dump-json` writes";

/// The records of `input` as JSON.
pub(crate) fn json(
    input: &Path,
    include: &[PathBuf],
    tblgen: Option<&Path>,
) -> io::Result<Vec<u8>> {
    let text = fs::read(input)
        .map_err(|error| io::Error::other(format!("cannot read '{}': {error}", input.display())))?;
    let is_named_json = input
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    // PowerShell's `>` writes this.
    if text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff") {
        return Err(io::Error::other(format!(
            "'{}' is UTF-16; save it as UTF-8",
            input.display()
        )));
    }
    if is_named_json || text.starts_with(b"{") {
        return Ok(text);
    }
    let program = tblgen
        .map(Path::to_owned)
        .or_else(find_on_path)
        .ok_or_else(|| io::Error::other(NOT_FOUND))?;
    let mut command = Command::new(&program);
    // Dialects include their own files by bare name.
    for folder in include.iter().map(PathBuf::as_path).chain(
        input
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty()),
    ) {
        command.arg("-I").arg(folder);
    }
    let output = command
        .args(["--dump-json", "--"])
        .arg(input)
        .stderr(Stdio::inherit())
        .output();
    let output = output.map_err(|error| {
        io::Error::other(format!("cannot run '{}': {error}", program.display()))
    })?;
    if !output.status.success() {
        return Err(io::Error::other(format!(
            "'{}' failed on '{}'",
            program.display(),
            input.display()
        )));
    }
    Ok(output.stdout)
}

/// The newest `llvm-tblgen-N`, or else `llvm-tblgen`.
fn find_on_path() -> Option<PathBuf> {
    let version = |program: &Path| match program
        .file_name()?
        .to_str()?
        .trim_end_matches(env::consts::EXE_SUFFIX)
        .strip_prefix("llvm-tblgen")?
    {
        "" => Some(0),
        suffix => suffix.strip_prefix('-')?.parse::<u32>().ok(),
    };
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    // Of equals the last one wins, which must be the first on PATH.
    let programs = folders
        .iter()
        .rev()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    programs
        .filter_map(|program| Some((version(&program)?, program)))
        .max_by_key(|(version, _)| *version)
        .map(|(_, program)| program)
}
