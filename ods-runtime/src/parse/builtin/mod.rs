//! The syntax of types, attributes and locations.

use crate::{AsmParser, Attribute, Result, Type};

/// Aliases, resources and caches.
#[derive(Default)]
pub(super) struct BuiltinState {}

impl AsmParser<'_> {
    /// Reads a type.
    pub fn ty(&mut self) -> Result<Type> {
        Err(self.wrong_token("expected non-function type"))
    }

    /// Reads an attribute.
    pub fn attribute(&mut self) -> Result<Attribute> {
        Err(self.wrong_token("expected attribute value"))
    }
}
