//! What a rewrite may ask of an op of any dialect, through [`Ir::interface`].

use ods_runtime::prelude::*;

/// An op that calls a function.
pub trait CallLike {
    /// What is called.
    fn callee(&self) -> Callee;

    /// The values that the callee gets.
    fn arguments(&self) -> &[Value];
}

/// What a [`CallLike`] op calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Callee {
    /// The function of this name in the nearest symbol table.
    Symbol(Str),
    /// A value of function type.
    Value(Value),
}

/// An op that defines or declares a function.
pub trait FunctionLike {
    /// The function's symbol.
    fn name(&self) -> Str;

    /// Its function type.
    fn signature(&self) -> Type;

    /// Its code. A declaration's has no block.
    fn body(&self) -> Region;
}

/// A terminator that passes values to the blocks that it jumps to.
pub trait BranchLike {
    /// The values for the arguments of the successor `index`, if there is such a successor.
    fn successor_operands(&self, index: usize) -> Option<&[Value]>;
}

/// An op that may stand in an [`InParallel`](crate::traits::InParallel) terminator.
pub trait ParallelCombining {
    /// The shared outputs of the loop that it writes to.
    fn destinations(&self) -> Vec<Value>;
}

/// A type that checks what a `dlti.dl_spec` says of it. One without this interface takes any value.
pub trait LayoutKey {
    /// Checks the value of the entry whose key is this type.
    fn verify_layout(&self, cx: &Context, value: Attribute) -> Result<(), Diagnostic>;

    /// Whether a module may have the value `inner` when one around it has `outer`.
    fn may_replace_layout(&self, _cx: &Context, _outer: Attribute, _inner: Attribute) -> bool {
        true
    }
}
