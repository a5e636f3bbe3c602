//! The way from a string, a type or a small number to the attribute that only wraps it.
//!
//! These are the commonest attributes. Each is kept where its value already is, so that to find it
//! takes no hash, no lock and no search.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use super::AttributeFacts;
use crate::{AttrKind, Attribute, Context, Type};

/// An attribute, once it has been asked for. It is in no hash table, so this is the only way to it.
#[derive(Default)]
pub(crate) struct AttributeLink(AtomicU32);

impl AttributeLink {
    /// The attribute, whose `kind` is the same each time.
    #[inline]
    pub(super) fn follow(&self, cx: &Context, kind: impl FnOnce() -> AttrKind) -> Attribute {
        match NonZeroU32::new(self.0.load(Ordering::Acquire)) {
            Some(known) => Attribute(known),
            None => self.create(cx, kind()),
        }
    }

    #[inline(never)]
    fn create(&self, cx: &Context, kind: AttrKind) -> Attribute {
        let new = (cx.interned().attributes).add_unique(|| AttributeFacts::record(cx, kind));
        // Of two threads that get here at once, both take the attribute of the first.
        let set = (self.0).compare_exchange(0, new.get(), Ordering::AcqRel, Ordering::Acquire);
        Attribute(set.err().and_then(NonZeroU32::new).unwrap_or(new))
    }
}

const SMALL_TYPES: [Type; 3] = [Type::I32, Type::I64, Type::INDEX];
const SMALL_VALUES: usize = 1024;

/// The links of the first numbers of the usual types.
pub(crate) struct SmallIntegers([[AttributeLink; SMALL_VALUES]; SMALL_TYPES.len()]);

impl Default for SmallIntegers {
    fn default() -> Self {
        Self(
            [const { [const { AttributeLink(AtomicU32::new(0)) }; SMALL_VALUES] };
                SMALL_TYPES.len()],
        )
    }
}

impl SmallIntegers {
    #[inline]
    pub(super) fn link(&self, ty: Type, value: i64) -> Option<&AttributeLink> {
        let row = SMALL_TYPES.iter().position(|&small| small == ty)?;
        self.0[row].get(usize::try_from(value).ok()?)
    }
}
