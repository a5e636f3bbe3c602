//! Traits that check nothing. Rewrites ask for them with `has_trait`.

use crate::OpTrait;

macro_rules! markers {
    ($($(#[$doc:meta])* $Name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name;

        impl OpTrait for $Name {
            const IS_MARKER: bool = true;
        }
    )*};
}

markers! {
    /// The op has no effect and no undefined behaviour, so it can be moved, or erased when unused.
    Pure;
    /// The op neither reads nor writes memory.
    NoMemoryEffect;
    /// The op's effects are those of the ops nested in it.
    RecursiveMemoryEffects;
    /// The order of the operands does not matter.
    Commutative;
    /// Applying the op to its own result changes nothing.
    Idempotent;
    /// Applying the op to its own result gives the operand back.
    Involution;
    /// The op yields a constant.
    ConstantLike;
    /// The terminator hands its operands to the parent op.
    ReturnLike;
    /// Stack allocations made in the op's regions end when control leaves them.
    AutomaticAllocationScope;
    /// Values defined directly in the op's regions may be symbols of affine maps.
    AffineScope;
}
