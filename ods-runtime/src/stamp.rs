//! Telling, in debug builds, which `Ir` or `Context` a handle came from.
//!
//! A handle is a position in a table, counted from 1. A debug build keeps its owner's stamp in four
//! of its high bits. In a release build the mask is zero, and all of this compiles to nothing.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The top bit stays free, since a location uses it.
const SHIFT: u32 = 27;
const STAMPS: u32 = 15;
const MASK: u32 = if cfg!(debug_assertions) {
    STAMPS << SHIFT
} else {
    0
};

/// The mark of one owner. The default is no mark, as constants such as `Type::I32` have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp(u32);

impl Stamp {
    /// A stamp that differs from the last fourteen that `issued` has counted.
    pub(crate) fn next(issued: &AtomicU32) -> Self {
        if MASK == 0 {
            return Self(0);
        }
        Self((issued.fetch_add(1, Relaxed) % STAMPS + 1) << SHIFT)
    }

    /// The handle of the item at `index`.
    #[inline]
    pub(crate) fn handle(self, index: usize) -> NonZeroU32 {
        let handle = NonZeroU32::MIN.saturating_add(index as u32);
        debug_assert!(
            handle.get() & MASK == 0,
            "a debug build holds at most 2^27 items of a kind"
        );
        handle | self.0 & MASK
    }

    /// Whether `handle` has this stamp, or none.
    #[inline]
    pub(crate) fn admits(self, handle: NonZeroU32) -> bool {
        let stamp = handle.get() & MASK;
        stamp == 0 || stamp == self.0
    }
}

/// The index of the item that `handle` names.
#[inline]
pub(crate) fn index_of(handle: NonZeroU32) -> usize {
    (handle.get() & !MASK) as usize - 1
}
