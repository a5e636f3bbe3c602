//! What the code that a format expands to calls, and the traits through which users extend formats.

// What only generated code calls is public, but no part of the documented API.
#![allow(missing_docs)]

mod bits;
mod body;
mod custom;
mod enumeration;
mod field;
pub(crate) mod generated;
mod native;
mod op;
mod parameter;
mod reader;
mod term;

pub use bits::Bits;
pub(crate) use body::ParamSpec;
pub use custom::{
    Alias, Aliases, CustomBody, ParseCustom, ParseOptionalCustom, PrintCustom, VerifyParams,
};
pub use enumeration::EnumDef;
pub(crate) use op::PartLists;
pub use parameter::Parameter;
