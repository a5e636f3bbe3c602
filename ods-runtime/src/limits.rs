//! The limits on input, and the stack that the deepest input needs.

use std::cell::Cell;

/// How deep the tree of an affine expression may be.
pub(crate) const MAX_AFFINE_DEPTH: u32 = 4096;

/// The most significant bits of an integer literal.
pub(crate) const MAX_INTEGER_BITS: u64 = 65_536;

/// How deep regions, types and attributes may nest.
pub(crate) const MAX_NESTING: u32 = 512;

/// The most text that is printed for `input` bytes of it.
pub(crate) fn max_output(input: usize) -> usize {
    input.saturating_mul(64).max(64 << 20)
}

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
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(OWN_STACK_BYTES)
            .spawn_scoped(scope, || {
                ON_OWN_STACK.set(true);
                work();
            });
        if let Err(panic) = thread
            .expect("cannot start a thread for deeply nested IR")
            .join()
        {
            std::panic::resume_unwind(panic);
        }
    });
}
