//! An append-only list whose items are named by handles.

use std::num::NonZeroU32;

use crate::handles::{self, Stamp};

/// Reading takes no lock, and a value never moves.
pub(crate) struct Store<T> {
    values: boxcar::Vec<T>,
    stamp: Stamp,
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Self {
            values: boxcar::Vec::new(),
            stamp: Stamp::default(),
        }
    }
}

impl<T> Store<T> {
    /// Marks the ids that are given from now on. Those so far mean the same in every context.
    pub(super) fn set_stamp(&mut self, stamp: Stamp) {
        self.stamp = stamp;
    }

    #[inline]
    pub(crate) fn get(&self, id: NonZeroU32) -> &T {
        self.values
            .get(handles::interned_index(id))
            .filter(|_| self.stamp.admits(id))
            .expect("the handle belongs to another context")
    }

    /// Gives `value` a new id that has these [flags](handles).
    pub(crate) fn add(&self, value: T, flags: u32) -> NonZeroU32 {
        self.stamp.handle(self.values.push(value)) | flags
    }
}
