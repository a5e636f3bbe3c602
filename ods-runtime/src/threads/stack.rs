//! Moving deep recursion to a large stack.
//!
//! A scoped thread does what the `stacker` crate does, without a C compiler in users' builds.

use std::cell::Cell;
use std::{fmt, thread};

use super::{join, spawn};
use crate::Context;

/// The depth at which recursion leaves the caller's stack, of which it then has used under 1 MiB.
const INLINE_DEPTH: u32 = if cfg!(debug_assertions) { 32 } else { 128 };
pub(super) const LARGE_STACK_BYTES: usize = 64 << 20;

thread_local! {
    pub(super) static ON_LARGE_STACK: Cell<bool> = const { Cell::new(false) };
}

/// Recursion needs a large stack, and no thread can start. It displays as the error's message.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NoStack;

impl fmt::Display for NoStack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "nesting is deeper than the limit of {} levels that holds where no thread can start",
            INLINE_DEPTH - 1
        )
    }
}

/// Runs one level of a recursion that is `depth` levels deep, on a stack that has room for the rest.
#[inline]
pub(crate) fn with_stack<T: Send>(
    depth: u32,
    level: impl FnOnce() -> T + Send,
) -> Result<T, NoStack> {
    if depth != INLINE_DEPTH {
        return Ok(level());
    }
    on_large_stack(&mut Some(level))
}

/// Runs a recursion that is known to reach `depth`, changing stacks once instead of for each branch.
#[inline]
pub(crate) fn with_stack_to<T: Send>(
    depth: u32,
    work: impl FnOnce() -> T + Send,
) -> Result<T, NoStack> {
    with_stack(depth.min(INLINE_DEPTH), work)
}

/// Runs a pass over `items` tokens or ops. A long one changes stacks at its start, if it can.
pub(crate) fn with_stack_for<T: Send>(
    cx: &Context,
    items: usize,
    work: impl FnOnce() -> T + Send,
) -> T {
    let mut work = Some(work);
    if cx.threading().changes_stack_first(items)
        && let Ok(result) = on_large_stack(&mut work)
    {
        return result;
    }
    work.expect("no thread has taken the work")()
}

/// Takes `work` only if it can run it.
#[cold]
fn on_large_stack<T: Send>(work: &mut Option<impl FnOnce() -> T + Send>) -> Result<T, NoStack> {
    let mut result = None;
    try_on_large_stack(&mut || result = work.take().map(|work| work()));
    result.ok_or(NoStack)
}

fn try_on_large_stack(work: &mut (dyn FnMut() + Send)) {
    if ON_LARGE_STACK.get() {
        return work();
    }
    thread::scope(|scope| _ = spawn(scope, work).map(join));
}
