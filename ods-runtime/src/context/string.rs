//! Interned strings.

use std::borrow::Cow;
use std::num::NonZeroU32;

use crate::Context;

/// A string interned in a [`Context`]. Like MLIR's, it holds any bytes, not only UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Str(NonZeroU32);

impl Str {
    /// Interns `text`.
    pub fn new(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::intern(cx, text.as_ref())
    }

    fn intern(cx: &Context, text: &[u8]) -> Self {
        Self(cx.interned().strings.intern(
            text,
            |stored, text| crate::bytes::same(stored, text),
            Box::from,
        ))
    }

    /// The bytes of the string.
    #[inline]
    pub fn bytes(self, cx: &Context) -> &[u8] {
        cx.interned().strings.get(self.0)
    }

    /// The string as text, with U+FFFD in place of bytes that are not UTF-8.
    pub fn text(self, cx: &Context) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(cx))
    }
}
