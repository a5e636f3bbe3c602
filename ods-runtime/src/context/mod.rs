//! The owner of types, attributes, strings and dialects.

mod defaults;
mod identities;
mod index;
mod interner;
mod registry;
mod replaceable;
mod store;
mod string;
mod twins;

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use identities::Identities;
pub(crate) use index::Index;
pub(crate) use interner::Interner;
pub(crate) use registry::{Registry, Table};
pub(crate) use store::Store;
pub use string::Str;
pub(crate) use twins::Twins;

use crate::Threading;
use crate::builtin::{
    self, AffineExpr, AffineNode, AttrKind, AttributeFacts, AttributeLink, CompactLocations,
    SmallIntegers, TypeEntry,
};
use crate::handles::Stamp;

/// Interns types, attributes and strings, and knows the registered dialects.
///
/// Clones are cheap and share everything, across threads too. A [`Type`](struct@crate::Type),
/// [`Attribute`](crate::Attribute) or [`Str`] means nothing in another context, and a debug build
/// panics where it is read there.
#[derive(Clone)]
pub struct Context(Arc<Shared>);

#[derive(Default)]
struct Shared {
    interned: Interned,
    registry: Registry,
    identities: Identities,
    defaults: defaults::Defaults,
    distinct_ids: AtomicU32,
    has_aliases: AtomicBool,
    has_alias_hooks: AtomicBool,
    has_invalid_types: AtomicBool,
    threading: Mutex<Threading>,
}

/// The values behind the handles.
#[derive(Default)]
pub(crate) struct Interned {
    strings: Interner<(Box<[u8]>, AttributeLink)>,
    pub(crate) types: Interner<TypeEntry>,
    pub(crate) attributes: Interner<AttrKind>,
    /// In the same order. They are asked for far more often than the kinds, and fit the cache.
    pub(crate) attribute_facts: Store<AttributeFacts>,
    pub(crate) small_integers: SmallIntegers,
    pub(crate) locations: CompactLocations,
    pub(crate) affine_exprs: Interner<AffineNode>,
    /// Sums that `floordiv` was distributed over, by sum and divisor.
    pub(crate) affine_quotients: Mutex<foldhash::HashMap<(AffineExpr, i64), AffineExpr>>,
    /// The first spelling of each body that is kept as text, by its text without spacing.
    pub(crate) verbatim_bodies: Mutex<foldhash::HashMap<Box<[u8]>, Str>>,
}

impl Context {
    /// A context that knows the `builtin` dialect alone.
    pub fn new() -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        let mut cx = Self(Arc::default());
        builtin::intern_constants(&cx);
        let stamp = Stamp::next(&ISSUED);
        let shared = Arc::get_mut(&mut cx.0).expect("the context has no clone yet");
        shared.interned.strings.values.set_stamp(stamp);
        shared.interned.types.values.set_stamp(stamp);
        shared.interned.attributes.values.set_stamp(stamp);
        shared.interned.attribute_facts.set_stamp(stamp);
        shared.interned.locations.entries.set_stamp(stamp);
        shared.interned.affine_exprs.values.set_stamp(stamp);
        cx.with::<builtin::BuiltinDialect>()
    }

    /// How threads are used for this context's IR.
    pub fn threading(&self) -> Threading {
        *self
            .0
            .threading
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Says how threads are used, for every clone of this context.
    pub fn set_threading(&self, threading: Threading) {
        *self
            .0
            .threading
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = threading;
    }

    #[inline]
    pub(crate) fn interned(&self) -> &Interned {
        &self.0.interned
    }

    #[inline]
    pub(crate) fn registry(&self) -> &Registry {
        &self.0.registry
    }

    pub(crate) fn identities(&self) -> &Identities {
        &self.0.identities
    }

    pub(crate) fn next_distinct_id(&self) -> u32 {
        self.0.distinct_ids.fetch_add(1, Relaxed)
    }

    /// Whether some value may print through an alias. If none may, the printer looks for none.
    pub(crate) fn may_have_aliases(&self) -> bool {
        self.0.has_aliases.load(Relaxed)
    }

    pub(crate) fn expect_aliases(&self) {
        self.0.has_aliases.store(true, Relaxed);
    }

    /// Whether some dialect's hook may give an alias to any value.
    #[inline]
    pub(crate) fn has_alias_hooks(&self) -> bool {
        self.0.has_alias_hooks.load(Relaxed)
    }

    pub(crate) fn expect_aliases_anywhere(&self) {
        self.0.has_alias_hooks.store(true, Relaxed);
        self.expect_aliases();
    }

    /// Whether a constructor has made a type that breaks a rule. If not, the verifier looks for none.
    pub(crate) fn has_invalid_types(&self) -> bool {
        self.0.has_invalid_types.load(Relaxed)
    }

    pub(crate) fn expect_invalid_types(&self) {
        self.0.has_invalid_types.store(true, Relaxed);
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
