//! The data in a file's `{-# ... #-}` section.

use std::sync::Arc;

use foldhash::HashMap;

use crate::Str;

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
