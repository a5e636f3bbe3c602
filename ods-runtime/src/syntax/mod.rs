//! The words of MLIR's text, which the parser, the printer and the derives must agree on.

pub(crate) mod keywords;
pub(crate) mod lexer;
pub(crate) mod tokens;

pub use tokens::Tokens;
pub(crate) use tokens::{equal, starts_word};
