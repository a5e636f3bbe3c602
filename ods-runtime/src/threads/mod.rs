//! Threads, for the cores that large IR can use and for the stack that the deepest input needs.
//!
//! Nothing needs a thread. Work that was to be shared runs inline where none starts, with the same
//! result. Only recursion past a certain depth cannot, and it is refused with [`NoStack`].

mod policy;
mod stack;

use std::io;
use std::thread::{self, Scope, ScopedJoinHandle};

pub use policy::Threading;
pub(crate) use stack::{NoStack, with_stack, with_stack_for, with_stack_to};

/// Starts a thread whose stack has room for any recursion within the limits.
pub(crate) fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new()
        .stack_size(stack::LARGE_STACK_BYTES)
        .spawn_scoped(scope, || {
            stack::ON_LARGE_STACK.set(true);
            work()
        })
}

/// A panic in a dialect's hook continues in the thread that asked for the work.
pub(crate) fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
