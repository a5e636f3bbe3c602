//! An append-only table that gives equal values one id.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Index, Store};

const RECENT: usize = 2048;

pub(crate) struct Interner<T> {
    pub(super) values: Store<T>,
    index: Index,
    /// The hash and the id of values that were asked for lately, which are found without the lock.
    recent: Box<[AtomicU64; RECENT]>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            values: Store::default(),
            index: Index::default(),
            recent: Box::new([const { AtomicU64::new(0) }; RECENT]),
        }
    }
}

impl<T> Interner<T> {
    #[inline]
    pub(crate) fn get(&self, id: NonZeroU32) -> &T {
        self.values.get(id)
    }

    /// The id and the [flags](crate::handles) of a new value that is equal to no other.
    pub(crate) fn add_unique(&self, make: impl FnOnce() -> (T, u32)) -> NonZeroU32 {
        // As for any other value, `make` runs for one at a time, in the order of their ids.
        let _turn = self.index.lock();
        let (value, flags) = make();
        self.values.add(value, flags)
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

    /// Like `intern`, where `make` also gives the [flags](crate::handles) of the new id.
    pub(crate) fn intern_flagged<K: Hash>(
        &self,
        key: K,
        is: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> (T, u32),
    ) -> NonZeroU32 {
        let hash = self.index.hash(&key);
        let recent = &self.recent[hash as usize % RECENT];
        let pair = recent.load(Ordering::Acquire);
        if let Some(id) = NonZeroU32::new(pair as u32)
            && (pair >> 32) as u32 == hash
            && is(self.get(id), &key)
        {
            return id;
        }
        let mut ids = self.index.lock();
        if let Some(id) = ids.find(hash, &|id| is(self.get(id), &key)) {
            recent.store(
                u64::from(hash) << 32 | u64::from(id.get()),
                Ordering::Release,
            );
            return id;
        }
        let (value, flags) = make(key);
        let id = self.values.add(value, flags);
        ids.add(hash, id);
        id
    }
}
