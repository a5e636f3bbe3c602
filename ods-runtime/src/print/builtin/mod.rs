//! The text of types, attributes and locations.

mod display;

use crate::{AsmPrinter, Attribute, Type};

/// Aliases, resources and caches.
#[derive(Default)]
pub(super) struct BuiltinState {}

impl AsmPrinter<'_> {
    /// Writes a type.
    pub fn ty(&mut self, _ty: Type) {}

    /// Writes an attribute.
    pub fn attribute(&mut self, _attribute: Attribute) {}
}
