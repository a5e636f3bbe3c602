//! When work is shared among threads. Every threshold derives from one size.

use std::thread;

/// Each worker has tables as long as the IR, and the parser, which is not shared, soon dominates.
const MAX_WORKERS: usize = 4;
/// A shared region has at least this many parts, so that none is a large share of the text to hold.
const MIN_PARTS: usize = 16;
/// Roughly the text of one op.
const OP_BYTES: usize = 64;
/// Text is handed to the writer in multiples of this, which a file system stores in large pages.
const MAX_CHUNK_BYTES: usize = 128 << 10;

/// How a [`Context`](crate::Context) uses threads to verify and print. The result never depends on it.
///
/// ```
/// let mut threading = ods_runtime::Threading::default();
/// threading.workers = Some(1);
/// ods_runtime::Context::new().set_threading(threading);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threading {
    /// How many threads share the work. `None`, the default, is one for each core, up to four.
    ///
    /// With `Some(1)` all work stays on the caller's thread, and the output is gathered before it is
    /// written. Only very deep nesting then starts a thread, for its stack, while the caller waits.
    pub workers: Option<usize>,
    /// IR of fewer ops is not shared. Lower it to run a dialect's hooks on threads in a small test.
    pub min_ops: usize,
}

impl Default for Threading {
    fn default() -> Self {
        Self {
            workers: None,
            min_ops: 32 << 10,
        }
    }
}

impl Threading {
    fn is_enabled(self) -> bool {
        self.workers.is_none_or(|workers| workers > 1)
    }

    /// How many threads should share a pass over `ops` ops.
    pub(crate) fn workers_for(self, ops: usize) -> usize {
        let cores = || thread::available_parallelism().map_or(1, |cores| cores.get());
        match self.workers {
            _ if ops < self.min_ops => 1,
            Some(workers) => workers.min(ops).max(1),
            None => cores().min(MAX_WORKERS),
        }
    }

    /// About how many ops a thread prints before it hands their text over.
    pub(crate) fn part_ops(self) -> usize {
        (self.min_ops / MIN_PARTS).max(1)
    }

    /// A region of fewer parts is printed by one thread.
    pub(crate) fn min_parts(self) -> usize {
        self.min_ops.clamp(2, MIN_PARTS)
    }

    /// Whether IR of `ops` ops, read from `input_bytes` of text, is written while it is printed.
    pub(crate) fn streams(self, ops: usize, input_bytes: usize) -> bool {
        self.is_enabled() && ops.max(input_bytes / OP_BYTES) > self.min_ops / 8
    }

    pub(crate) fn chunk_bytes(self) -> usize {
        self.min_ops.saturating_mul(4).clamp(1, MAX_CHUNK_BYTES)
    }

    /// Whether a pass over `items` tokens or ops starts on a large stack, since each item might
    /// otherwise start a thread of its own to get one.
    pub(super) fn changes_stack_first(self, items: usize) -> bool {
        self.is_enabled() && items > self.min_ops / 4
    }
}
