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
    /// The line and column of the first byte, in the file that this may be a part of.
    origin: (u32, u32),
    /// The offset of each line feed, found when a line is first asked for.
    line_ends: OnceLock<Vec<u32>>,
}

/// A place in the text being parsed, to report an error at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub(crate) u32);

impl Source {
    /// Wraps `text`, less any UTF-8 byte-order mark. Diagnostics and locations call it `name`.
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        let mut bytes = text.into();
        if bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        Self::starting_at(name.into(), bytes, (1, 1))
    }

    fn starting_at(name: String, bytes: Vec<u8>, origin: (u32, u32)) -> Self {
        Self(Arc::new(Text {
            name,
            bytes,
            origin,
            line_ends: OnceLock::new(),
        }))
    }

    /// The parts between the occurrences of `marker`. Each keeps the lines and columns of the whole.
    // Only a crate that calls it compiles it.
    #[inline]
    pub fn split(&self, marker: &str) -> Vec<Source> {
        if marker.is_empty() || self.check().is_err() {
            return vec![self.clone()];
        }
        let ends = memchr::memmem::find_iter(self.bytes(), marker).chain([self.bytes().len()]);
        let mut start = 0;
        ends.map(|end| {
            let origin = self.line_and_column(Position(start as u32));
            let part = Self::starting_at(
                self.name().to_owned(),
                self.bytes()[start..end].to_vec(),
                origin,
            );
            start = end + marker.len();
            part
        })
        .collect()
    }

    /// An error at a line and byte column of this text, both counted from 1.
    pub fn error_at(&self, line: u32, column: u32, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::at(
            Place::File {
                name: self.name().to_owned(),
                line,
                column,
                source: Some(self.clone()),
            },
            message,
        )
    }

    /// The line and column of an implicit module: `0:0`, but the start of a part after a split.
    pub(crate) fn module_position(&self) -> (u32, u32) {
        if self.0.origin == (1, 1) {
            (0, 0)
        } else {
            self.0.origin
        }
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

    fn first_column(&self, index: usize) -> u32 {
        if index == 0 { self.0.origin.1 } else { 1 }
    }

    /// The line and byte column of `position`, both counted from 1.
    pub(crate) fn line_and_column(&self, position: Position) -> (u32, u32) {
        let index = self.line_ends().partition_point(|&end| end < position.0);
        let start = self.line_start(index).unwrap_or(0);
        (
            self.0.origin.0 + index as u32,
            position.0 - start + self.first_column(index),
        )
    }

    /// The text of `line` before `column`, and from there to its end.
    pub(super) fn line_around(&self, line: u32, column: u32) -> Option<(&[u8], &[u8])> {
        let index = line.checked_sub(self.0.origin.0)? as usize;
        let end = self
            .line_ends()
            .get(index)
            .map_or(self.bytes().len(), |&end| end as usize);
        let offset = column.checked_sub(self.first_column(index))?;
        self.bytes()[self.line_start(index)? as usize..end].split_at_checked(offset as usize)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.name()).finish()
    }
}
