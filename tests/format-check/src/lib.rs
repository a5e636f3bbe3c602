//! What the crates that `format-check` generates are linked with.

#![allow(missing_docs)]

pub mod case;
pub mod instances;
pub mod vocabulary;
