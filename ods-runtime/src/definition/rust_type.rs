//! Which Rust type a definition was derived from.

use std::any::TypeId;

/// A [`TypeId`] that a constant can hold. `TypeId::of` is `const` only from Rust 1.91 on.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct RustType(fn() -> TypeId);

impl RustType {
    pub const fn of<T: ?Sized + 'static>() -> Self {
        Self(TypeId::of::<T>)
    }

    #[inline]
    pub(crate) fn id(self) -> TypeId {
        self.0()
    }
}

impl PartialEq for RustType {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}
