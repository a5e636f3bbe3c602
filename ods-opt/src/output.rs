//! The `-o` file, which only a run that succeeds replaces.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) struct OutputFile {
    pub(crate) file: File,
    /// Where `file` is, and where it belongs. Absent for a device or a pipe, which is written directly.
    pending: Option<(PathBuf, PathBuf)>,
}

impl OutputFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file())
        {
            return Ok(Self {
                file: File::create(path)?,
                pending: None,
            });
        }
        // Through any symbolic link, so that the link stays one.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut draft = target.clone();
        draft
            .as_mut_os_string()
            .push(format!(".{}.tmp", std::process::id()));
        let output = Self {
            file: File::create_new(&draft)?,
            pending: Some((draft, target)),
        };
        if let Some(existing) = existing {
            output.file.set_permissions(existing.permissions())?;
        }
        Ok(output)
    }

    pub(crate) fn keep(mut self) -> io::Result<()> {
        if let Some((draft, target)) = &self.pending {
            fs::rename(draft, target)?;
        }
        self.pending = None;
        Ok(())
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if let Some((draft, _)) = &self.pending {
            // The run has failed already, for a reason that matters more.
            _ = fs::remove_file(draft);
        }
    }
}
