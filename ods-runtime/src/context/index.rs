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

/// How many new ids go into the table at once.
const BATCH: usize = 16;

/// Each id is beside its hash, so that growing the table never looks at a value again.
#[derive(Default)]
pub(crate) struct Ids {
    table: HashTable<(NonZeroU32, u32)>,
    /// The newest ids and their hashes, which are not in the table yet.
    ///
    /// A write to a large table misses the processor's cache, and the lock is not released until that
    /// write is done. The writes of one batch all wait at the same time.
    new_ids: Vec<NonZeroU32>,
    new_hashes: [u32; BATCH],
}

impl Ids {
    /// The id with this `hash` that `is` the one wanted. It is not generic, so that it is compiled once.
    #[inline]
    pub(crate) fn find(&self, hash: u32, is: &dyn Fn(NonZeroU32) -> bool) -> Option<NonZeroU32> {
        let is_wanted = |&(id, other): &_| other == hash && is(id);
        match self.table.find(spread(hash), is_wanted) {
            Some(&(id, _)) => Some(id),
            None if self.new_hashes.contains(&hash) => self.find_new(hash, is),
            None => None,
        }
    }

    #[inline(never)]
    fn find_new(&self, hash: u32, is: &dyn Fn(NonZeroU32) -> bool) -> Option<NonZeroU32> {
        for (index, &id) in self.new_ids.iter().enumerate() {
            if self.new_hashes[index] == hash && is(id) {
                return Some(id);
            }
        }
        None
    }

    #[inline]
    pub(crate) fn add(&mut self, hash: u32, id: NonZeroU32) {
        if self.new_ids.len() == BATCH {
            self.settle();
        }
        self.new_hashes[self.new_ids.len()] = hash;
        self.new_ids.push(id);
    }

    #[inline(never)]
    fn settle(&mut self) {
        for (index, &id) in self.new_ids.iter().enumerate() {
            let hash = self.new_hashes[index];
            self.table
                .insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
        }
        self.new_ids.clear();
    }
}

/// The table reads both the low and the high bits of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
