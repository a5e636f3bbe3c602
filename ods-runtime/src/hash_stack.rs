//! A stack whose items can be found by a hash, for names that go out of sight when a region ends.
//!
//! The items of one bucket are a list from the newest to the oldest. So the top of the stack is
//! always the head of its list, and to drop it takes neither its name nor a search.

const FIRST_BUCKETS: usize = 64;

pub(crate) struct HashStack<T> {
    entries: Vec<Entry<T>>,
    /// The newest entry of each bucket, counted from 1. There are at least as many buckets as entries.
    heads: Vec<u32>,
}

struct Entry<T> {
    hash: u32,
    /// The next in its bucket, counted from 1.
    older: u32,
    item: T,
}

impl<T> Default for HashStack<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            heads: Vec::new(),
        }
    }
}

impl<T> HashStack<T> {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The item that has `index` others below it.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<&T> {
        self.entries.get(index).map(|entry| &entry.item)
    }

    /// The newest item with this hash that `is` the one wanted, after its index.
    #[inline]
    pub(crate) fn find(&self, hash: u32, is: impl Fn(&T) -> bool) -> Option<(usize, &T)> {
        let mut next = *self.heads.get(self.bucket(hash))?;
        loop {
            let index = (next as usize).wrapping_sub(1);
            let entry = self.entries.get(index)?;
            if entry.hash == hash && is(&entry.item) {
                return Some((index, &entry.item));
            }
            next = entry.older;
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, hash: u32, item: T) {
        if self.entries.len() >= self.heads.len() {
            self.grow();
        }
        let bucket = self.bucket(hash);
        let older = std::mem::replace(&mut self.heads[bucket], self.entries.len() as u32 + 1);
        self.entries.push(Entry { hash, older, item });
    }

    /// Drops all but the first `len` items.
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        while self.entries.len() > len
            && let Some(entry) = self.entries.pop()
        {
            let bucket = self.bucket(entry.hash);
            self.heads[bucket] = entry.older;
        }
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.heads.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        self.heads = vec![0; FIRST_BUCKETS.max(4 * self.heads.len())];
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].hash);
            self.entries[index].older =
                std::mem::replace(&mut self.heads[bucket], index as u32 + 1);
        }
    }
}
