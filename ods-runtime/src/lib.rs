//! MLIR text, read and written by derived parsers and printers.

mod builtin;
pub mod constraints;
mod context;
mod definition;
mod diagnostic;
pub mod dynamic;
mod format;
mod ir;
mod limits;
mod parse;
pub mod prelude;
mod print;
#[cfg(feature = "testing")]
pub mod testing;
mod threads;
pub mod traits;
mod verify;

pub use builtin::{
    AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, AttrKind, Attribute, DYNAMIC,
    DenseArray, DenseElements, FloatKind, Integer, IntegerSet, Location, NamedAttribute,
    Signedness, Type, TypeKind,
};
pub use builtin::{Builtin, Module, UnrealizedConversionCast};
pub use context::{Context, Str};
pub use definition::{
    AnyRegion, BlockArgNames, CustomSyntax, InferTypes, MaxSizedRegion, MinSizedRegion, OpDef,
    OpTrait, Phase, RegionConstraint, ResultNames, SizedRegion, Verify, VerifyRegions,
    VerifySymbolUses, View,
};
pub use definition::{
    AttrConstraint, AttrDef, DefaultConstraint, DialectDef, Instance, Stores, StoresList, Tokens,
    TypeConstraint, TypeDef,
};
pub use diagnostic::{Diagnostic, Position, Result, Source};
pub use format::{
    Alias, Aliases, Bits, CustomBody, EnumDef, Parameter, ParseCustom, ParseOptionalCustom,
    PrintCustom, VerifyParams,
};
pub use ir::{At, Block, Ir, OpId, OpRef, OpState, Region, SymbolTables, Typed, Use, Value};
pub use ods_macros::{Attr, Dialect, Enum, Op, Type};
pub use parse::{Argument, AsmParser, ParseOptions, UnresolvedOperand};
pub use print::{AsmPrinter, Names, PrintOptions, RegionStyle};

/// What only generated code uses. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::definition::{
        Arity, AttrSpec, DialectSpec, Flags, Inference, InterfaceCast, Member, OpSpec,
        ParametricSpec, Params, RegionSpec, Relation, TraitSpec, TypeList, ValueSpec, erased,
    };
    pub use crate::format::generated::*;
}
