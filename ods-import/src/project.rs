//! Importing all that a manifest names into a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use glob::Pattern;

use crate::manifest::Manifest;
use crate::translate::{File, GENERATED, changed_originals};

/// The files that the manifest's `inputs` name. Each is looked for in the `include` folders, in order.
pub(crate) fn inputs(manifest: &Manifest) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (pattern, line) in &manifest.inputs {
        let in_folder = |folder: &PathBuf| {
            let folder = PathBuf::from(Pattern::escape(&folder.to_string_lossy()));
            let found = glob::glob(&folder.join(pattern).to_string_lossy()).ok()?;
            let found: Vec<_> = found.flatten().filter(|path| path.is_file()).collect();
            (!found.is_empty()).then_some(found)
        };
        match manifest.include.iter().find_map(in_folder) {
            Some(found) => files.extend(found),
            None => manifest.fault(
                *line,
                format!("no file matches `{pattern}`, beside the manifest or in an include folder"),
            ),
        }
    }
    manifest.check().map(|()| files)
}

/// What must happen to a file of the output.
pub(crate) enum Change<'a> {
    Write(PathBuf, &'a str),
    Remove(PathBuf),
}

/// What makes `folder` hold `files`, and no other file that an import wrote.
pub(crate) fn changes<'a>(folder: &Path, files: &'a [File]) -> io::Result<Vec<Change<'a>>> {
    let mut changes = Vec::new();
    for file in files {
        let path = folder.join(&file.name);
        match text_of(&path) {
            Some(text) if text == file.source => {}
            Some(text) if !text.starts_with(GENERATED) => {
                return Err(io::Error::other(format!(
                    "'{}' was not written from a manifest, and would be lost; move it, or change `output`",
                    path.display()
                )));
            }
            _ => changes.push(Change::Write(path, &file.source)),
        }
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_current = files.iter().any(|file| entry.file_name() == *file.name);
        if !is_current
            && path.extension().is_some_and(|extension| extension == "rs")
            && text_of(&path).is_some_and(|text| text.starts_with(GENERATED))
        {
            changes.push(Change::Remove(path));
        }
    }
    Ok(changes)
}

/// Git may have changed how the lines end.
fn text_of(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).replace("\r\n", "\n"))
}

impl Change<'_> {
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Write(path, _) | Self::Remove(path) => path,
        }
    }

    /// A line for each piece of C++ that has changed under the Rust which stands for it.
    pub(crate) fn warnings(&self) -> String {
        let Self::Write(path, source) = self else {
            return String::new();
        };
        let old = text_of(path).unwrap_or_default();
        let warning = |title| {
            format!(
                "warning: {title} has changed in the .td files; check the Rust that stands for it\n"
            )
        };
        changed_originals(&old, source)
            .into_iter()
            .map(warning)
            .collect()
    }

    pub(crate) fn apply(&self) -> io::Result<()> {
        let result = match self {
            Self::Write(path, source) => {
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, source))
            }
            Self::Remove(path) => fs::remove_file(path),
        };
        result.map_err(|error| {
            io::Error::other(format!("cannot write '{}': {error}", self.path().display()))
        })
    }
}
