//! `ods-import` as a user runs it, and its output as a user compiles it.
//!
//! `fixtures/refresh` writes the .json and .rs files from the .td files.

mod command_line;
mod imported;

#[allow(dead_code, reason = "the tests read few fields")]
mod fixtures {
    pub(crate) mod odd;
    pub(crate) mod shop;
}
