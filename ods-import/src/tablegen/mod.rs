//! Reading TableGen: its records, the C++ in them, and assembly formats.

pub(crate) mod cpp;
pub(crate) mod format;
mod records;
mod tool;

pub(crate) use records::{Argument, Record, RecordId, Records};
pub(crate) use tool::json;
