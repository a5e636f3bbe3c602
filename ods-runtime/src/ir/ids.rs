//! Handles into the arenas of an [`Ir`](crate::Ir).

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::Range;

use crate::handles::{self, Stamp};

macro_rules! ids {
    ($($(#[$doc:meta])* $Id:ident $prefix:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $Id(NonZeroU32);

        impl $Id {
            #[inline]
            pub(crate) fn new(stamp: Stamp, index: usize) -> Self {
                Self(stamp.handle(index))
            }

            /// Whether the handle may be one of the `Ir` that has `stamp`.
            #[inline]
            pub(crate) fn has(self, stamp: Stamp) -> bool {
                stamp.admits(self.0)
            }

            #[inline]
            pub(crate) fn index(self) -> usize {
                handles::arena_index(self.0)
            }
        }

        impl fmt::Debug for $Id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{}"), self.index())
            }
        }
    )*};
}

ids! {
    /// An operation of an [`Ir`](crate::Ir). [`Ir::op`](crate::Ir::op) reads it.
    OpId "op";
    /// An SSA value: the result of an op, or the argument of a block.
    Value "value";
    /// A list of ops, with arguments.
    Block "block";
    /// A list of blocks, owned by an op.
    Region "region";
}

/// A list stored in a pool, in place of a `Vec` for each op.
pub(crate) struct List<T> {
    start: u32,
    pub(super) len: u32,
    item: PhantomData<T>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

impl<T> List<T> {
    pub(crate) const EMPTY: Self = Self {
        start: 0,
        len: 0,
        item: PhantomData,
    };

    #[inline]
    pub(crate) fn push(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = pool.len();
        // Most lists have up to two items, for which this beats `extend`.
        items.into_iter().for_each(|item| pool.push(item));
        Self {
            start: start as u32,
            len: (pool.len() - start) as u32,
            item: PhantomData,
        }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}
