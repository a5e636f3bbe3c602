//! MLIR text, read and written by derived parsers and printers.

mod builtin;
mod context;
mod definition;
mod diagnostic;
mod limits;
mod parse;
mod print;

pub use builtin::{
    AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, AttrKind, Attribute, DYNAMIC,
    DenseArray, DenseElements, FloatKind, Integer, IntegerSet, Location, NamedAttribute,
    Signedness, Type, TypeKind,
};
pub use context::{Context, Str};
pub use definition::{
    AttrConstraint, AttrDef, DefaultConstraint, DialectDef, Instance, Stores, StoresList, Tokens,
    TypeConstraint, TypeDef,
};
pub use diagnostic::{Diagnostic, Position, Result, Source};
pub use parse::AsmParser;
pub use print::{AsmPrinter, PrintOptions};

/// What only generated code uses. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::definition::{DialectSpec, ParametricSpec, Params};
}
