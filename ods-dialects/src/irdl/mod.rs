//! IRDL, which describes a dialect in MLIR text.
//!
//! [`load`] registers the dialects that such a text defines, and [`export`] describes a derived one.

mod export;
mod load;
mod syntax;

pub use export::{Export, Loss, export};
pub use load::load;
pub use syntax::*;
