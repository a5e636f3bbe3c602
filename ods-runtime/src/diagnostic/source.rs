//! Input text and places in it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Place;
use crate::{Diagnostic, Result};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// Offsets have 31 bits.
const MAX_BYTES: usize = (1 << 31) - 1;

/// A named piece of MLIR text. Clones share the bytes.
#[derive(Clone)]
pub struct Source(Arc<Text>);

struct Text {
    name: String,
    bytes: Vec<u8>,
    /// How many lines of the file come before this piece of it.
    lines_before: u32,
    /// The offset of each line feed, found when a line is first asked for.
    line_ends: OnceLock<Vec<u32>>,
}

/// A place in the text being parsed, to report an error at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub(crate) u32);

impl Source {
    /// Wraps `text`, less any UTF-8 byte-order mark. Diagnostics and locations call it `name`.
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self::piece(name, text, 1)
    }

    /// Like [`new`](Self::new), for the part of a file that starts at `first_line`.
    pub fn piece(name: impl Into<String>, text: impl Into<Vec<u8>>, first_line: u32) -> Self {
        let mut bytes = text.into();
        if bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        let lines_before = first_line.saturating_sub(1);
        Self(Arc::new(Text {
            name: name.into(),
            bytes,
            lines_before,
            line_ends: OnceLock::new(),
        }))
    }

    /// The name that diagnostics show.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The text.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Refuses what is not MLIR text at all, by its real name.
    pub(crate) fn check(&self) -> Result<()> {
        let message = match self.bytes() {
            [b'M', b'L', 0xef, b'R', ..] => {
                "the input is MLIR bytecode, and only text is supported"
            }
            [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=0x7f, 0, 1..=0x7f, 0, 1..=0x7f, 0, ..]
            | [0, 1..=0x7f, 0, 1..=0x7f, 0, 1..=0x7f, ..] => {
                "the input is UTF-16, and only UTF-8 is supported"
            }
            bytes if bytes.len() > MAX_BYTES => "the input is larger than the limit of 2 GiB",
            _ => return Ok(()),
        };
        let place = Place::File {
            name: self.name().to_owned(),
            line: 1,
            column: 1,
            source: None,
        };
        Err(Diagnostic::at(place, message))
    }

    fn line_ends(&self) -> &[u32] {
        self.0.line_ends.get_or_init(|| {
            memchr::memchr_iter(b'\n', self.bytes())
                .map(|end| end as u32)
                .collect()
        })
    }

    fn line_start(&self, index: usize) -> Option<u32> {
        index.checked_sub(1).map_or(Some(0), |previous| {
            Some(self.line_ends().get(previous)? + 1)
        })
    }

    /// The line and byte column of `position`, both counted from 1.
    pub(crate) fn line_and_column(&self, position: Position) -> (u32, u32) {
        let index = self.line_ends().partition_point(|&end| end < position.0);
        let start = self.line_start(index).unwrap_or(0);
        (
            self.0.lines_before.saturating_add(index as u32 + 1),
            position.0 - start + 1,
        )
    }

    /// The text of line `number`, without its ending.
    pub(super) fn line(&self, number: u32) -> Option<&[u8]> {
        let index = number.checked_sub(self.0.lines_before)?.checked_sub(1)? as usize;
        let end = self
            .line_ends()
            .get(index)
            .map_or(self.bytes().len(), |&end| end as usize);
        let line = &self.bytes()[self.line_start(index)? as usize..end];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.name()).finish()
    }
}
