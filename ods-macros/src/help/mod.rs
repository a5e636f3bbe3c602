//! What to write in place of a mistake.
//!
//! This is where the macro goes by the names of types. A name only chooses the words of an error:
//! whether there is one is for the traits to say.

pub(crate) mod fields;
pub(crate) mod keys;
pub(crate) mod source;
pub(crate) mod spelling;
pub(crate) mod tokens;

/// A message with its help, laid out as rustc lays out its own.
pub(crate) fn with_help(message: impl std::fmt::Display, help: impl std::fmt::Display) -> String {
    format!("{message}\n  = help: {help}")
}
