//! What an item declares, read from its fields and keys.

mod declaration;
mod dialect;
mod enumeration;
mod keys;
mod lints;
mod name;
mod op;
mod op_fields;
mod parametric;
mod relations;
mod shape;

pub(crate) use declaration::{Declaration, PartField, SlotField};
pub(crate) use dialect::Dialect;
pub(crate) use enumeration::Enum;
pub(crate) use keys::Flag;
pub(crate) use lints::{Allow, Lint, Warning};
pub(crate) use name::Name;
pub(crate) use op::Op;
pub(crate) use parametric::{Flavor, Parametric};
pub(crate) use relations::RelationCode;
pub(crate) use shape::without_self;
