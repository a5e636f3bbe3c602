//! A fact for each value or block, by its index.

use foldhash::HashMap;

/// Printing a whole IR needs a place for everything. Printing one op must not pay for that.
pub(super) enum Table<T> {
    Whole(Vec<T>),
    Sparse(HashMap<usize, T>),
}

impl<T: Copy + Default> Table<T> {
    #[inline]
    pub(super) fn get(&self, index: usize) -> T {
        match self {
            Self::Whole(facts) => facts[index],
            Self::Sparse(facts) => facts.get(&index).copied().unwrap_or_default(),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, fact: T) {
        match self {
            Self::Whole(facts) => facts[index] = fact,
            Self::Sparse(facts) => _ = facts.insert(index, fact),
        }
    }
}
