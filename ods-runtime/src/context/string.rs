//! Interned strings.

use std::borrow::Cow;
use std::num::NonZeroU32;

use crate::Context;
use crate::builtin::AttributeLink;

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
            |(stored, _), text| crate::bytes::same(stored, text),
            |text| (text.into(), AttributeLink::default()),
        ))
    }

    /// The bytes of the string.
    #[inline]
    pub fn bytes(self, cx: &Context) -> &[u8] {
        &cx.interned().strings.get(self.0).0
    }

    /// The way to the attribute that is this string with no type.
    #[inline]
    pub(crate) fn link(self, cx: &Context) -> &AttributeLink {
        &cx.interned().strings.get(self.0).1
    }

    /// The string as text, with U+FFFD in place of bytes that are not UTF-8.
    pub fn text(self, cx: &Context) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(cx))
    }
}
