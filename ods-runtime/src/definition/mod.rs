//! What a dialect declares: the traits that the derives implement, and the data behind them.

mod constraint;
mod dialect;
mod parametric;
mod tokens;

pub use constraint::{AttrConstraint, DefaultConstraint, Stores, StoresList, TypeConstraint};
pub(crate) use dialect::DialectInfo;
pub use dialect::{DialectDef, DialectSpec};
pub(crate) use parametric::ParametricInfo;
pub use parametric::{AttrDef, Instance, ParametricSpec, Params, TypeDef};
pub use tokens::Tokens;
