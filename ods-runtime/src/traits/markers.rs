//! Traits that check nothing. Rewrites ask for them with `has_trait`.

use crate::OpTrait;
use crate::definition::Flags;

macro_rules! markers {
    ($($(#[$doc:meta])* $Name:ident $(= $flags:expr)?;)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name;

        impl OpTrait for $Name {
            $(const FLAGS: Flags = $flags;)?
            const IS_MARKER: bool = true;
        }
    )*};
}

markers! {
    /// The op has no effect and no undefined behaviour, so it can be moved, or erased when unused.
    /// It implies [`NoMemoryEffect`].
    Pure = Flags::NO_MEMORY_EFFECT.or(Flags::SPECULATABLE);
    /// The op neither reads nor writes memory.
    NoMemoryEffect = Flags::NO_MEMORY_EFFECT;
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
    /// The generic form has the op's declared attributes among the others, and no `<{...}>`. ODS does
    /// so for a dialect with `usePropertiesForAttributes = 0`.
    NoProperties = Flags::NO_PROPERTIES;
}
