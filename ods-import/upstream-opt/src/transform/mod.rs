//! The syntax of `transform` and its extensions.

pub mod matching;
pub mod operands;
pub mod options;
pub mod types;
