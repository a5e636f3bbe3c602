//! The owner of types, attributes, strings and dialects.

mod interner;
mod registry;
mod string;

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex};

use interner::Interner;
pub(crate) use registry::{Registry, Table};
pub use string::Str;

use crate::builtin::{self, AffineExpr, AffineNode, AttrKind, Summary, TypeKind};

/// Interns types, attributes and strings, and knows the registered dialects.
///
/// Clones are cheap and share everything, across threads too.
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Shared>);

#[derive(Default)]
pub(crate) struct Shared {
    strings: Interner<Box<[u8]>>,
    pub(crate) types: Interner<(TypeKind, Summary)>,
    pub(crate) attributes: Interner<(AttrKind, Summary)>,
    pub(crate) affine_exprs: Interner<AffineNode>,
    /// Sums that `floordiv` was distributed over, by sum and divisor.
    pub(crate) affine_quotients: Mutex<foldhash::HashMap<(AffineExpr, i64), AffineExpr>>,
    pub(crate) distinct_ids: AtomicU32,
    /// Whether some value may print through an alias.
    pub(crate) has_aliases: AtomicBool,
    /// Whether some dialect may give an alias to any value.
    pub(crate) has_alias_hooks: AtomicBool,
    pub(crate) registry: Registry,
}

impl Context {
    /// A context that knows the `builtin` dialect alone.
    pub fn new() -> Self {
        let cx = Self(Arc::default());
        builtin::intern_constants(&cx);
        cx.with::<builtin::BuiltinDialect>()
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
