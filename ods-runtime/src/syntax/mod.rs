//! The words of MLIR's text, which the parser, the printer and the derives must agree on.

pub(crate) mod keywords;
pub(crate) mod lexer;
mod literals;
pub(crate) mod tokens;

pub(crate) use literals::{Literals, equal};
pub use tokens::Tokens;
pub(crate) use tokens::starts_word;
