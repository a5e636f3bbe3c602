//! The owner of types, attributes, strings and dialects.

mod interner;
mod registry;
mod string;

use std::fmt;
use std::sync::Arc;

use interner::Interner;
pub(crate) use registry::{Registry, Table};
pub use string::Str;

use crate::builtin::{self, AttrKind, TypeKind};

/// Interns types, attributes and strings, and knows the registered dialects.
///
/// Clones are cheap and share everything, across threads too.
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Shared>);

#[derive(Default)]
pub(crate) struct Shared {
    strings: Interner<Box<[u8]>>,
    pub(crate) types: Interner<TypeKind>,
    pub(crate) attributes: Interner<AttrKind>,
    pub(crate) registry: Registry,
}

impl Context {
    /// A context that knows the `builtin` dialect alone.
    pub fn new() -> Self {
        let cx = Self(Arc::default());
        builtin::intern_constants(&cx);
        cx
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
