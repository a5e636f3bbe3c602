//! Threads, for the cores that large IR can use and for the stack that the deepest input needs.
//!
//! Nothing needs a thread. Work that was to be shared runs inline where none starts, with the same
//! result. Only recursion past a certain depth cannot, and it is refused with [`NoStack`].

mod policy;
mod stack;

use std::any::Any;
use std::io;
use std::marker::PhantomData;
use std::thread::{self, Scope, ScopedJoinHandle};

pub use policy::Threading;
pub(crate) use stack::{NoStack, with_stack, with_stack_for, with_stack_to};

/// What a thread gives. Its type is hidden so that the code that starts a thread is compiled once.
type Outcome = Box<dyn Any + Send>;

/// A thread that gives a `T`.
pub(crate) struct Worker<'scope, T>(ScopedJoinHandle<'scope, Outcome>, PhantomData<T>);

/// Starts a thread whose stack has room for any recursion within the limits.
pub(crate) fn spawn<'scope, T: Send + 'static>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<Worker<'scope, T>> {
    let thread = spawn_boxed(scope, Box::new(|| Box::new(work())))?;
    Ok(Worker(thread, PhantomData))
}

fn spawn_boxed<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: Box<dyn FnOnce() -> Outcome + Send + 'scope>,
) -> io::Result<ScopedJoinHandle<'scope, Outcome>> {
    thread::Builder::new()
        .stack_size(stack::LARGE_STACK_BYTES)
        .spawn_scoped(scope, || {
            stack::ON_LARGE_STACK.set(true);
            work()
        })
}

/// A panic in a dialect's hook continues in the thread that asked for the work.
pub(crate) fn join<T: 'static>(worker: Worker<'_, T>) -> T {
    match worker.0.join() {
        Ok(outcome) => *outcome.downcast().expect("the work gives a `T`"),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}
