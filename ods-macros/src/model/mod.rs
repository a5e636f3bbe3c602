//! What an item declares, read from its fields and keys.

mod dialect;
mod enumeration;
mod keys;
mod members;
mod op;
mod op_fields;
mod parametric;
mod relations;
mod shape;

pub(crate) use dialect::Dialect;
pub(crate) use enumeration::Enum;
pub(crate) use keys::Lints;
pub(crate) use members::{Arity, Members, Part, Slot, SlotKind, Var};
pub(crate) use op::Op;
pub(crate) use parametric::{Flavor, Parametric};
pub(crate) use relations::Relation;
