//! Dialects as data: defining one at run time, and reading the definition of a derived one.
//!
//! This is what IRDL's loader and exporter are built on.

// Few programs use this, so its functions are `#[inline]`: only a crate that calls them compiles them.

mod define;
mod outline;

pub use define::{DialectDefinition, Grouped};
pub(crate) use define::{LoadedOp, print_params};
pub use outline::{
    AttrOutline, DialectOutline, OpOutline, ParametricOutline, TypeBound, ValueOutline,
};

/// How many values one declared operand or result stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Exactly one.
    One,
    /// None or one.
    Optional,
    /// Any number.
    Many,
}
