//! The dialects of a context, and their definitions by name.

use std::any::{Any, TypeId};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};

use foldhash::HashMap;

use crate::definition::{DialectInfo, OpInfo, ParametricInfo};

#[derive(Default)]
pub(crate) struct Registry {
    pub(crate) dialects: Table<DialectInfo>,
    pub(crate) ops: Table<OpInfo, 2048>,
    /// By full name, as in `calc.fixed`.
    pub(crate) types: Table<ParametricInfo>,
    pub(crate) attributes: Table<ParametricInfo>,
    /// The Rust type of each dialect that has been registered. Several may have one name.
    dialect_types: Mutex<Vec<TypeId>>,
    pub(super) replaceable: super::replaceable::Replaceable,
    /// The interfaces that ops do not list themselves, by the Rust types of the op and the interface.
    attached: RwLock<HashMap<(TypeId, TypeId), Cast>>,
}

type Cast = Arc<dyn Any + Send + Sync>;

impl Registry {
    /// Notes that the dialect `rust_type` is registered, and says whether that is new.
    pub(crate) fn add_dialect_type(&self, rust_type: TypeId) -> bool {
        let known = self.dialect_types.lock();
        let mut known = known.unwrap_or_else(PoisonError::into_inner);
        let is_new = !known.contains(&rust_type);
        if is_new {
            known.push(rust_type);
        }
        is_new
    }

    // It is `#[inline]` so that only a crate that attaches an interface compiles it.
    #[inline]
    pub(crate) fn attach(&self, op: TypeId, interface: TypeId, cast: Cast) {
        let mut attached = self
            .attached
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        attached.insert((op, interface), cast);
    }

    pub(crate) fn attached(&self, op: TypeId, interface: TypeId) -> Option<Cast> {
        let attached = self.attached.read().unwrap_or_else(PoisonError::into_inner);
        attached.get(&(op, interface)).cloned()
    }
}

/// Definitions by id and by name. An id stays valid when its name is defined anew.
pub(crate) struct Table<T, const NEAR: usize = 256> {
    /// Each with whether its name still leads to it.
    entries: boxcar::Vec<(Arc<T>, AtomicBool)>,
    /// The first entries again. A definition is asked for at nearly every step, and an array gives
    /// it in a third of the instructions.
    near: [OnceLock<Arc<T>>; NEAR],
    ids: RwLock<HashMap<Box<[u8]>, u32>>,
}

impl<T, const NEAR: usize> Default for Table<T, NEAR> {
    fn default() -> Self {
        Self {
            entries: boxcar::Vec::new(),
            near: [const { OnceLock::new() }; NEAR],
            ids: RwLock::default(),
        }
    }
}

impl<T, const NEAR: usize> Table<T, NEAR> {
    #[inline]
    pub(crate) fn get(&self, id: u32) -> &T {
        match self.near.get(id as usize).and_then(OnceLock::get) {
            Some(entry) => entry,
            None => self.get_far(id),
        }
    }

    #[cold]
    fn get_far(&self, id: u32) -> &T {
        &self.entries[id as usize].0
    }

    /// The entry `id`, if there is one and its name still leads to it.
    #[inline]
    pub(crate) fn get_named(&self, id: u32) -> Option<&T> {
        let (entry, is_named) = self.entries.get(id as usize)?;
        is_named.load(Ordering::Relaxed).then_some(entry)
    }

    pub(crate) fn id(&self, name: &[u8]) -> Option<u32> {
        self.ids
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(name)
            .copied()
    }

    pub(crate) fn find(&self, name: &[u8]) -> Option<&T> {
        self.id(name).map(|id| self.get(id))
    }

    /// The id of `name`. Where it has no entry that `fits`, `make` supplies one.
    pub(crate) fn define(
        &self,
        name: &[u8],
        fits: impl Fn(&T) -> bool,
        make: impl FnOnce() -> T,
    ) -> u32 {
        if let Some(id) = self.id(name).filter(|&id| fits(self.get(id))) {
            return id;
        }
        // Built outside the lock, since a definition may register those that it refers to.
        self.insert(name, &fits, Arc::new(make()))
    }

    /// Gives `name` to `entry`, unless an entry that `fits` has taken it meanwhile.
    fn insert(&self, name: &[u8], fits: &dyn Fn(&T) -> bool, entry: Arc<T>) -> u32 {
        let mut ids = self.ids.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&id) = ids.get(name).filter(|&&id| fits(self.get(id))) {
            return id;
        }
        let id = self.entries.push((entry.clone(), AtomicBool::new(true))) as u32;
        if let Some(near) = self.near.get(id as usize) {
            near.get_or_init(|| entry);
        }
        if let Some(old) = ids.insert(name.into(), id) {
            self.retire(old);
        }
        id
    }

    fn retire(&self, id: u32) {
        self.entries[id as usize].1.store(false, Ordering::Relaxed);
    }

    /// Frees the name `dialect`, and each name that has it as its prefix. Their ids stay valid.
    pub(crate) fn forget(&self, dialect: &str) {
        let mut ids = self.ids.write().unwrap_or_else(PoisonError::into_inner);
        ids.retain(|name, &mut id| {
            let stays = name.split(|&byte| byte == b'.').next() != Some(dialect.as_bytes());
            if !stays {
                self.retire(id);
            }
            stays
        });
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.count()
    }

    /// The entries that have not been forgotten or defined anew.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        let entries = self.entries.iter();
        entries.filter_map(|(_, (entry, is_named))| {
            is_named.load(Ordering::Relaxed).then_some(&**entry)
        })
    }
}
