//! The 32 bits of a handle.
//!
//! | Bits | Meaning |
//! |---|---|
//! | 31 | Free, so that the location of an op can be either an attribute or an offset in the text |
//! | 30 | A type or an attribute [may print through an alias](MAY_HAVE_ALIAS) |
//! | 29 | An attribute is a [compact location](COMPACT_LOCATION), which has a table of its own |
//! | 25 to 28 | In a debug build, the [`Stamp`] of the `Ir` or the `Context` that the handle came from |
//! | The rest | The item's position in its table, counted from 1 |
//!
//! In a release build the stamp has no bits, and all that concerns it compiles to nothing.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The printer asks this of every value, and the handle answers without a look-up.
pub(crate) const MAY_HAVE_ALIAS: u32 = 1 << 30;
pub(crate) const COMPACT_LOCATION: u32 = 1 << 29;

const STAMP_SHIFT: u32 = 25;
const STAMPS: u32 = 15;
const STAMP: u32 = if cfg!(debug_assertions) {
    STAMPS << STAMP_SHIFT
} else {
    0
};
const POSITION: u32 = (COMPACT_LOCATION - 1) & !STAMP;

/// The most items of one kind that an `Ir` or a `Context` holds.
pub(crate) const MAX_ITEMS: usize = POSITION as usize;

/// The mark of one owner. The default is no mark, as constants such as `Type::I32` have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp(u32);

impl Stamp {
    /// A stamp that differs from the last fourteen that `issued` has counted.
    pub(crate) fn next(issued: &AtomicU32) -> Self {
        if STAMP == 0 {
            return Self(0);
        }
        Self((issued.fetch_add(1, Relaxed) % STAMPS + 1) << STAMP_SHIFT)
    }

    /// The handle of the item at `index`.
    #[inline]
    pub(crate) fn handle(self, index: usize) -> NonZeroU32 {
        assert!(index < MAX_ITEMS, "no handle is left for another item");
        NonZeroU32::MIN.saturating_add(index as u32) | self.0 & STAMP
    }

    /// Whether `handle` has this stamp, or none.
    #[inline]
    pub(crate) fn admits(self, handle: NonZeroU32) -> bool {
        let stamp = handle.get() & STAMP;
        stamp == 0 || stamp == self.0
    }
}

/// The index of the item that the handle of a type, an attribute or a string names.
#[inline]
pub(crate) fn interned_index(handle: NonZeroU32) -> usize {
    ((handle.get() & POSITION) as usize).wrapping_sub(1)
}

/// The same for a handle of an `Ir`, which has no flags to take off.
#[inline]
pub(crate) fn arena_index(handle: NonZeroU32) -> usize {
    (handle.get() & !STAMP) as usize - 1
}
