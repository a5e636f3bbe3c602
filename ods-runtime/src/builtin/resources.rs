//! The data in a file's `{-# ... #-}` section.

use std::sync::Arc;

use foldhash::HashMap;

use crate::{Context, Ir, Str};

/// Bytes with an alignment, which is only recorded.
pub(crate) struct Blob {
    pub(crate) alignment: u32,
    pub(crate) data: Vec<u8>,
}

/// What a blob is known by. Those that `dense_resource` names belong to the dialect `builtin`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BlobKey {
    pub(crate) dialect: Str,
    pub(crate) name: Str,
}

impl BlobKey {
    pub(crate) fn new(cx: &Context, dialect: &str, name: Str) -> Self {
        let dialect = Str::new(cx, dialect);
        Self { dialect, name }
    }
}

#[derive(Clone)]
pub(crate) enum ExternalValue {
    Bool(bool),
    String(Str),
    Blob(Arc<Blob>),
}

/// The entries that some other tool keeps under its name.
#[derive(Clone)]
pub(crate) struct ExternalGroup {
    pub(crate) name: Str,
    pub(crate) entries: Vec<(Str, ExternalValue)>,
}

#[derive(Clone, Default)]
pub(crate) struct Resources {
    pub(crate) blobs: HashMap<BlobKey, Arc<Blob>>,
    /// In source order.
    pub(crate) external: Vec<ExternalGroup>,
    /// Whether a body that is kept as text names a blob. The printer cannot see which, so it keeps all.
    pub(crate) is_named_in_text: bool,
}

impl Ir {
    /// The data that `dense_resource<name>` stands for, if there is any.
    pub fn resource(&self, name: Str) -> Option<&[u8]> {
        self.blob("builtin", name)
    }

    pub(crate) fn blob(&self, dialect: &str, name: Str) -> Option<&[u8]> {
        let key = BlobKey::new(&self.cx, dialect, name);
        self.resources.blobs.get(&key).map(|blob| &*blob.data)
    }

    /// Gives `dense_resource<name>` its data. `alignment` is printed for other tools to use.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn set_resource(&mut self, name: Str, alignment: u32, data: impl Into<Vec<u8>>) {
        self.set_blob("builtin", name, alignment, data.into());
    }

    pub(crate) fn set_blob(&mut self, dialect: &str, name: Str, alignment: u32, data: Vec<u8>) {
        assert!(
            alignment.is_power_of_two(),
            "an alignment must be a power of two"
        );
        let key = BlobKey::new(&self.cx, dialect, name);
        self.resources
            .blobs
            .insert(key, Arc::new(Blob { alignment, data }));
    }
}
