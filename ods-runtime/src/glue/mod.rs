//! What only generated code calls. `generated` lists it, under the names that the derives use.

// It is public, but no part of the documented API.
#![allow(missing_docs)]

mod body;
mod directive;
mod enumeration;
pub mod erased;
mod field;
pub(crate) mod generated;
mod hook_probes;
mod listing;
mod native;
mod op;
mod probes;
mod reader;
mod sigils;
mod term;

pub(crate) use body::{BodySpec, Values};
pub(crate) use op::PartLists;
