//! `ods-import` as a user runs it, and its output as a user compiles it.
//!
//! `fixtures/refresh` writes the .json and .rs files from the .td files.

mod command_line;
mod exact;
mod imported;
mod manifest;
mod project;
mod support;

#[allow(dead_code, reason = "the tests read few fields")]
#[rustfmt::skip]
mod fixtures {
    pub(crate) mod cart;
    pub(crate) mod lab;
    pub(crate) mod mall;
    pub(crate) mod odd;
    pub(crate) mod shop;
    pub(crate) mod till;

    /// What release 0.1.0 wrote. It is never refreshed.
    pub(crate) mod released {
        pub(crate) mod odd;
        pub(crate) mod shop;
    }
}
