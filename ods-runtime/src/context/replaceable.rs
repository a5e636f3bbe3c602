//! Dialects that give way to another of their name.

use std::any::TypeId;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Context, DialectDef};

/// The name and the Rust type of each dialect that may still be replaced.
#[derive(Default)]
pub(crate) struct Replaceable(Mutex<Vec<(&'static str, TypeId)>>);

impl Context {
    /// Registers `D` as a default: a dialect of its name that is registered or loaded later takes
    /// its place whole. IR that was made before then keeps the definitions that it was made with.
    #[must_use]
    pub fn with_replaceable<D: DialectDef>(self) -> Self {
        self.register::<D>();
        self.replaceable().push((D::NAME, TypeId::of::<D>()));
        self
    }

    /// Whether the dialect of this name came from [`Context::with_replaceable`].
    pub fn is_replaceable(&self, dialect: &str) -> bool {
        self.replaceable().iter().any(|&(name, _)| name == dialect)
    }

    /// Forgets a replaceable dialect of this name, unless it is the `newcomer` itself. A dialect
    /// that is loaded at run time has no Rust type.
    pub(crate) fn make_way(&self, dialect: &str, newcomer: Option<TypeId>) {
        let mut replaceable = self.replaceable();
        let count = replaceable.len();
        replaceable.retain(|&(name, rust_type)| name != dialect || Some(rust_type) == newcomer);
        if replaceable.len() < count {
            let registry = self.registry();
            registry.dialects.forget(dialect);
            registry.ops.forget(dialect);
            registry.types.forget(dialect);
            registry.attributes.forget(dialect);
        }
    }

    fn replaceable(&self) -> MutexGuard<'_, Vec<(&'static str, TypeId)>> {
        let dialects = &self.registry().replaceable.0;
        dialects.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
