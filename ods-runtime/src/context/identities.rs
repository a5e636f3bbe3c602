//! The names and bodies behind [`Identified`](crate::Identified).
//!
//! Interned values never change, so a type holds only the key of a name, and the body is kept here.
//! The key is a `distinct` attribute. That also makes the printer look for aliases in the type,
//! which it must, since the body was not known when the type was interned.

use std::any::TypeId;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use crate::{Attribute, Context, Str};

#[derive(Default)]
pub(crate) struct Identities(Mutex<Tables>);

#[derive(Default)]
struct Tables {
    /// The scope is absent for a name that the whole context shares.
    keys: HashMap<(TypeId, Option<u32>, Str), Attribute>,
    identities: HashMap<Attribute, Identity>,
}

#[derive(Clone, Copy)]
pub(crate) struct Identity {
    pub(crate) rust_type: TypeId,
    pub(crate) name: Str,
    pub(crate) body: Option<Attribute>,
}

impl Identities {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    // It is `#[inline]` so that only a crate with an identified type compiles it.
    #[inline]
    pub(crate) fn key(
        &self,
        cx: &Context,
        rust_type: TypeId,
        scope: Option<u32>,
        name: Str,
    ) -> Attribute {
        let Tables { keys, identities } = &mut *self.tables();
        *keys.entry((rust_type, scope, name)).or_insert_with(|| {
            let key = Attribute::distinct(cx, Attribute::from_str(cx, name));
            let identity = Identity {
                rust_type,
                name,
                body: None,
            };
            identities.insert(key, identity);
            key
        })
    }

    pub(crate) fn get(&self, key: Attribute) -> Option<Identity> {
        self.tables().identities.get(&key).copied()
    }

    /// Whether `key` has this body now.
    pub(crate) fn define(&self, key: Attribute, body: Attribute) -> bool {
        let mut tables = self.tables();
        let identity = tables.identities.get_mut(&key);
        identity.is_some_and(|identity| *identity.body.get_or_insert(body) == body)
    }
}
