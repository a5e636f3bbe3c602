//! What the builders of all ops have in common.

use crate::{At, Attribute, Ir, OpDef, Result, Typed};

/// The builder that a derived op's `build` returns. The prelude brings its methods into scope.
///
/// An op with a field called `location` keeps that field's setter. Write `Build::location(builder, loc)` there.
pub trait Build: Sized {
    /// The op that is built.
    type Op: OpDef;

    /// Says where the op comes from. Errors about it, those of `insert` too, are reported there.
    ///
    /// Without this it has the location of [`Ir::with_location`], or an unknown one.
    #[must_use = "`insert` adds the op to an `Ir`"]
    fn location(self, location: Attribute) -> Self;

    /// Makes the op and puts it `at` a place.
    ///
    /// # Errors
    /// Those of [`Ir::insert`].
    fn insert(self, ir: &mut Ir, at: At) -> Result<Typed<Self::Op>>;
}
