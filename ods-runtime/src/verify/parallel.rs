//! Sharing many isolated ops among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Running, Verifier};
use crate::{Diagnostic, OpId, sort, threads};

/// How many turns each worker gets, so that they finish together although ops differ in size.
const TURNS: usize = 64;

impl Verifier<'_> {
    /// The first errors of `ops`, in their order.
    pub(super) fn isolated_ops(&mut self, ops: &[OpId]) -> Vec<Diagnostic> {
        // Only the outermost list is shared: it holds the others.
        let workers = if ops.len() > 1 {
            std::mem::replace(&mut self.workers, 1).min(ops.len())
        } else {
            1
        };
        let errors = if workers > 1 {
            self.share(ops, workers)
        } else {
            self.check_each(ops, 0..ops.len())
        };
        errors.into_iter().map(|(_, error)| error).collect()
    }

    fn share(&mut self, ops: &[OpId], workers: usize) -> Vec<(usize, Diagnostic)> {
        let next = AtomicUsize::new(0);
        let batch = ops.len().div_ceil(workers * TURNS);
        let turns = || {
            std::iter::repeat_with(|| next.fetch_add(batch, Relaxed))
                .take_while(|&first| first < ops.len())
                .flat_map(|first| first..ops.len().min(first + batch))
        };
        let ir = self.ir;
        let depth = self.depth;
        let help = || {
            let _running = Running::start();
            let mut helper = Verifier {
                depth,
                ..Verifier::new(ir, 1)
            };
            (helper.check_each(ops, turns()), helper.has_symbol_users)
        };
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..workers {
                if let Ok(helper) = threads::spawn(scope, help) {
                    helpers.push(helper);
                }
            }
            let mut errors = self.check_each(ops, turns());
            for helper in helpers {
                let (mut more, has_symbol_users) = threads::join(helper);
                errors.append(&mut more);
                self.has_symbol_users |= has_symbol_users;
            }
            sort::by_key(&mut errors, |&(index, _)| index);
            errors
        })
    }

    /// A worker that stops early has found enough errors before all those that it leaves.
    fn check_each(
        &mut self,
        ops: &[OpId],
        indices: impl Iterator<Item = usize>,
    ) -> Vec<(usize, Diagnostic)> {
        let mut errors = Vec::new();
        for index in indices {
            if self.failures >= self.ir.max_errors {
                break;
            }
            let earlier = self.failures;
            if let Err(error) = self.isolated(self.ir.op(ops[index])) {
                self.failures = earlier + error.iter().count();
                errors.push((index, error));
            }
        }
        errors
    }
}
