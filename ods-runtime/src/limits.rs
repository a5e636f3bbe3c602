//! The limits on input.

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

/// How many bytes the aliases in one body that is kept as text may add to it.
pub(crate) const MAX_ALIAS_TEXT: usize = 1 << 20;

/// The most values that `input` bytes of text may define. It leaves handles for the arguments that follow.
#[inline]
pub(crate) fn max_values(input: usize) -> usize {
    (max_output(input) / 16).min(crate::handles::MAX_ITEMS / 2)
}
