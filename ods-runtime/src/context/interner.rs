//! An append-only table that gives equal values one id.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::handles::{self, Stamp};

/// Reading takes no lock, and a value never moves.
pub(crate) struct Interner<T> {
    values: boxcar::Vec<T>,
    /// Each id beside its hash, so that growing the table never hashes a large value again.
    ids: Mutex<HashTable<(NonZeroU32, u32)>>,
    hasher: RandomState,
    stamp: Stamp,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            values: boxcar::Vec::new(),
            ids: Mutex::default(),
            hasher: RandomState::default(),
            stamp: Stamp::default(),
        }
    }
}

impl<T> Interner<T> {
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

    /// The id of the value that `is` `key`, which `make` builds when it is new.
    pub(crate) fn intern<K: Hash>(
        &self,
        key: K,
        is: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> NonZeroU32 {
        self.intern_flagged(key, is, |key| (make(key), 0))
    }

    /// Like `intern`, where `make` also gives the [flags](handles) of the new id.
    pub(crate) fn intern_flagged<K: Hash>(
        &self,
        key: K,
        is: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> (T, u32),
    ) -> NonZeroU32 {
        let hash = self.hasher.hash_one(&key) as u32;
        let mut ids = self.ids.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(id, _)) = ids.find(spread(hash), |&(id, other)| {
            other == hash && is(self.get(id), &key)
        }) {
            return id;
        }
        let (value, flags) = make(key);
        let id = self.stamp.handle(self.values.push(value)) | flags;
        ids.insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
        id
    }
}

/// The table reads both the low and the high bits of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
