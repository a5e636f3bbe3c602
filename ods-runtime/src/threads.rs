//! Threads, for the stack that the deepest input needs and for the cores that large input can use.

use std::cell::Cell;
use std::io;
use std::thread::{self, Scope, ScopedJoinHandle};

/// IR of fewer ops is not worth a second thread.
const MANY_OPS: usize = 32 << 10;
/// Each worker has tables as long as the IR, and the parser, which is not shared, soon dominates.
const MAX_WORKERS: usize = 4;

/// The depth at which recursion leaves the caller's stack, of which it then has used under 1 MiB.
const OWN_STACK_DEPTH: u32 = if cfg!(debug_assertions) { 32 } else { 128 };
const OWN_STACK_BYTES: usize = 64 << 20;
const FEW_ITEMS: usize = 8192;

thread_local! {
    static ON_OWN_STACK: Cell<bool> = const { Cell::new(false) };
}

/// Runs one level of a recursion that is `depth` levels deep, on a stack that has room for the rest.
///
/// A scoped thread does what the `stacker` crate does, without a C compiler in users' builds.
#[inline]
pub(crate) fn with_stack<T: Send>(depth: u32, level: impl FnOnce() -> T + Send) -> T {
    with_stack_if(depth == OWN_STACK_DEPTH, level)
}

/// Runs a recursion that is known to reach `depth`, changing stacks once instead of for each branch.
#[inline]
pub(crate) fn with_stack_to<T: Send>(depth: u32, work: impl FnOnce() -> T + Send) -> T {
    with_stack_if(depth >= OWN_STACK_DEPTH, work)
}

/// Runs a pass over `items` tokens or ops, each of which might otherwise start a thread of its own.
pub(crate) fn with_stack_for<T: Send>(items: usize, work: impl FnOnce() -> T + Send) -> T {
    with_stack_if(items > FEW_ITEMS, work)
}

#[inline]
fn with_stack_if<T: Send>(needed: bool, work: impl FnOnce() -> T + Send) -> T {
    if !needed || ON_OWN_STACK.get() {
        return work();
    }
    let (mut work, mut result) = (Some(work), None);
    on_own_stack(&mut || result = work.take().map(|work| work()));
    result.expect("the work has run")
}

#[cold]
fn on_own_stack(work: &mut (dyn FnMut() + Send)) {
    thread::scope(|scope| {
        join(spawn(scope, work).expect("cannot start a thread for deeply nested IR"))
    });
}

/// How many threads should share a pass over `ops` ops.
pub(crate) fn workers(ops: usize) -> usize {
    if ops < MANY_OPS {
        1
    } else {
        thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_WORKERS))
    }
}

/// Starts a thread whose stack has room for any recursion within the limits.
pub(crate) fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new()
        .stack_size(OWN_STACK_BYTES)
        .spawn_scoped(scope, || {
            ON_OWN_STACK.set(true);
            work()
        })
}

/// A panic in a dialect's hook continues in the thread that asked for the work.
pub(crate) fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
