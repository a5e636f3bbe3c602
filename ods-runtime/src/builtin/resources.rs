//! The data in a file's `{-# ... #-}` section.

use std::sync::Arc;

use foldhash::HashMap;

use crate::{Ir, Str};

/// Bytes with an alignment, which is only recorded.
pub(crate) struct Blob {
    pub(crate) alignment: u32,
    pub(crate) data: Vec<u8>,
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
    /// What `dense_resource` attributes name.
    pub(crate) blobs: HashMap<Str, Arc<Blob>>,
    /// In source order.
    pub(crate) external: Vec<ExternalGroup>,
}

impl Ir {
    /// The data that `dense_resource<name>` stands for, if there is any.
    pub fn resource(&self, name: Str) -> Option<&[u8]> {
        self.resources.blobs.get(&name).map(|blob| &*blob.data)
    }

    /// Gives `dense_resource<name>` its data. `alignment` is printed for other tools to use.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn set_resource(&mut self, name: Str, alignment: u32, data: impl Into<Vec<u8>>) {
        assert!(
            alignment.is_power_of_two(),
            "an alignment must be a power of two"
        );
        self.resources.blobs.insert(
            name,
            Arc::new(Blob {
                alignment,
                data: data.into(),
            }),
        );
    }
}
