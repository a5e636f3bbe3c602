//! The `-o` file, which is not touched until all else has succeeded.
//!
//! The text is written into what the path names, as `mlir-opt` writes it, so links, owners and
//! permissions stay. Until the run ends it waits in a draft that has no name, which nothing can
//! leave behind.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::{SpooledData, SpooledTempFile};

/// A draft up to this size stays in memory.
const SMALL_DRAFT_BYTES: usize = 1 << 20;

pub(crate) enum OutputFile {
    /// A device or a pipe has no contents to keep.
    Stream(File),
    Draft(SpooledTempFile),
}

impl OutputFile {
    /// Fails at once if the file exists and cannot be written.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        match OpenOptions::new().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(file)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(Self::Draft(SpooledTempFile::new(SMALL_DRAFT_BYTES))),
        }
    }

    pub(crate) fn keep(self, path: &Path) -> io::Result<()> {
        let Self::Draft(mut draft) = self else {
            return Ok(());
        };
        // Writing over the old text and then cutting the rest lets the system reuse its pages.
        let mut target = OpenOptions::new()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        draft.rewind()?;
        let copied = match draft.into_inner() {
            SpooledData::InMemory(mut text) => io::copy(&mut text, &mut target),
            SpooledData::OnDisk(mut text) => io::copy(&mut text, &mut target),
        };
        // The cut is made after a failure too, so that the old end cannot make the file look whole.
        let length = target.stream_position()?;
        copied.and(target.set_len(length))
    }
}

impl Write for OutputFile {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stream(file) => file.write(text),
            Self::Draft(draft) => draft.write(text).map_err(|error| {
                let folder = std::env::temp_dir();
                let folder = folder.display();
                let message =
                    format!("cannot keep the output in the temporary folder '{folder}': {error}");
                io::Error::new(error.kind(), message)
            }),
        }
    }

    /// Neither has a buffer.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
