//! Sharing many isolated ops among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Running, Verifier};
use crate::{Diagnostic, OpId, sort, threads};

/// How many turns each worker gets, so that they finish together although ops differ in size.
const TURNS: usize = 64;

/// The isolated ops that are left to check.
struct Queue<'q> {
    ops: &'q [OpId],
    next: AtomicUsize,
    batch: usize,
}

impl Verifier<'_> {
    /// The first errors of `ops`, in their order.
    pub(super) fn isolated_ops(&mut self, ops: &[OpId]) -> Vec<Diagnostic> {
        // Only the outermost list is shared: it holds the others.
        let workers = if ops.len() > 1 {
            std::mem::replace(&mut self.workers, 1).min(ops.len())
        } else {
            1
        };
        let queue = Queue {
            ops,
            next: AtomicUsize::new(0),
            batch: ops.len().div_ceil(workers * TURNS),
        };
        let mut errors = if workers > 1 {
            self.share(&queue, workers)
        } else {
            self.drain(&queue)
        };
        sort::by_key(&mut errors, |&(index, _)| index);
        errors.into_iter().map(|(_, error)| error).collect()
    }

    fn share(&mut self, queue: &Queue<'_>, workers: usize) -> Vec<(usize, Diagnostic)> {
        let ir = self.ir;
        let depth = self.depth;
        let help = || {
            let _running = Running::start();
            let mut helper = Verifier {
                depth,
                ..Verifier::new(ir, 1)
            };
            (helper.drain(queue), helper.has_symbol_users)
        };
        thread::scope(|scope| {
            let helpers: Vec<_> = (1..workers)
                .filter_map(|_| threads::spawn(scope, help).ok())
                .collect();
            let mut errors = self.drain(queue);
            for (more, has_symbol_users) in helpers.into_iter().map(threads::join) {
                errors.extend(more);
                self.has_symbol_users |= has_symbol_users;
            }
            errors
        })
    }

    /// A worker that stops early has found enough errors before all those that it leaves.
    fn drain(&mut self, queue: &Queue<'_>) -> Vec<(usize, Diagnostic)> {
        let mut errors = Vec::new();
        let batches = std::iter::repeat_with(|| queue.next.fetch_add(queue.batch, Relaxed))
            .take_while(|&first| first < queue.ops.len());
        for index in batches.flat_map(|first| first..queue.ops.len().min(first + queue.batch)) {
            if self.failures >= self.ir.max_errors {
                break;
            }
            let earlier = self.failures;
            if let Err(error) = self.isolated(self.ir.op(queue.ops[index])) {
                self.failures = earlier + error.iter().count();
                errors.push((index, error));
            }
        }
        errors
    }
}
