//! A hash table of ids, whose values are stored elsewhere.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

#[derive(Default)]
pub(crate) struct Index {
    ids: Mutex<Ids>,
    hasher: RandomState,
}

impl Index {
    #[inline]
    pub(crate) fn hash(&self, key: &impl Hash) -> u32 {
        self.hasher.hash_one(key) as u32
    }

    #[inline]
    pub(crate) fn lock(&self) -> MutexGuard<'_, Ids> {
        self.ids.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each id is beside its hash, so that growing the table never looks at a value again.
#[derive(Default)]
pub(crate) struct Ids(HashTable<(NonZeroU32, u32)>);

impl Ids {
    /// The id with this `hash` that `is` the one wanted. It is not generic, so that it is compiled once.
    #[inline]
    pub(crate) fn find(&self, hash: u32, is: &dyn Fn(NonZeroU32) -> bool) -> Option<NonZeroU32> {
        let found = self
            .0
            .find(spread(hash), |&(id, other)| other == hash && is(id));
        found.map(|&(id, _)| id)
    }

    pub(crate) fn add(&mut self, hash: u32, id: NonZeroU32) {
        self.0
            .insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
    }
}

/// The table reads both the low and the high bits of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
