//! The op traits that ODS defines, under its names.

// The checks that few dialects ask for are `#[inline]`, so that only a crate that names a trait
// compiles its code.

mod markers;
pub mod predicates;
mod shapes;
mod structure;

pub use markers::*;
pub use shapes::{
    Elementwise, SameOperandsAndResultElementType, SameOperandsAndResultRank,
    SameOperandsAndResultShape, SameOperandsElementType, SameOperandsShape,
};
pub(crate) use shapes::{agree, compatible_sizes, element_or_self};
pub use structure::{
    GraphRegionNoTerminator, HasOnlyGraphRegion, HasParent, IsolatedFromAbove, NoRegionArguments,
    NoTerminator, OpSet, ParentOneOf, SingleBlock, Symbol, SymbolTable, Terminator,
};
