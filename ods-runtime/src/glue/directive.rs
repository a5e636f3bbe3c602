//! What a custom directive may leave unsaid.

use crate::{OpRef, Tokens};

/// Gives these items to the directives that have none of the same name, which would take precedence.
pub trait Undeclared {
    const STARTS_WITH: Tokens = Tokens::UNKNOWN;

    #[inline]
    fn can_print(_op: OpRef<'_>) -> bool {
        true
    }
}

impl<T: ?Sized> Undeclared for T {}
