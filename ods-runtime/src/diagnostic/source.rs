//! Input text and places in it.

use std::fmt;
use std::sync::Arc;

/// A named piece of MLIR text. Clones share the bytes.
#[derive(Clone)]
pub struct Source(Arc<Text>);

struct Text {
    name: String,
    bytes: Vec<u8>,
}

/// A place in the text being parsed, to report an error at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub(crate) u32);

impl Source {
    /// Wraps `text`. Diagnostics and locations call it `name`.
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self(Arc::new(Text {
            name: name.into(),
            bytes: text.into(),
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

    /// The line and byte column of `position`, both counted from 1.
    pub(crate) fn line_and_column(&self, position: Position) -> (u32, u32) {
        let before = &self.bytes()[..position.0 as usize];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |index| index + 1);
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        (line as u32, (before.len() - line_start + 1) as u32)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.name()).finish()
    }
}
