//! The `builtin` dialect: the types and attributes that every other dialect uses.

mod attributes;
mod types;

pub use attributes::{AttrKind, Attribute, NamedAttribute};
pub use types::{DYNAMIC, FloatKind, Signedness, Type, TypeKind};

use crate::Context;

/// Interns the values that `Type` and `Attribute` have constants for, at their fixed ids.
pub(crate) fn intern_constants(cx: &Context) {
    types::intern_constants(cx);
    attributes::intern_constants(cx);
}
