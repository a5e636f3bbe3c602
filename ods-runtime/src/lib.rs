//! MLIR's declarative assembly format as Rust derives, with the IR that they parse, print, verify and build.
//!
//! ```
//! use ods_runtime::constraints::AnySignlessInteger;
//! use ods_runtime::prelude::*;
//!
//! #[derive(Op)]
//! #[ods(name = "calc.add", same_types(operands, results))]
//! #[assembly_format("$lhs `,` $rhs attr-dict `:` type($sum)")]
//! pub struct Add {
//!     #[operand(AnySignlessInteger)]
//!     pub lhs: Value,
//!     #[operand]
//!     pub rhs: Value,
//!     #[result]
//!     pub sum: Value,
//! }
//!
//! #[derive(Dialect)]
//! #[ods(name = "calc")]
//! pub enum Calc {
//!     Add(Add),
//! }
//!
//! let context = Context::new().with::<Calc>();
//! let text = "%one = unrealized_conversion_cast to i32\n%two = calc.add %one, %one : i32";
//! let mut ir = Ir::parse(&context, Source::new("in.mlir", text))?;
//!
//! let two = ir.walk(ir.root()).find_map(|op| ir.cast::<Add>(op)).unwrap();
//! Add::build(two.sum, two.sum).insert(&mut ir, At::After(two.id()))?;
//! assert!(ir.to_string().contains("%2 = calc.add %1, %1 : i32"));
//! # Ok::<(), Diagnostic>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Declare a dialect | The derives [`Op`], [`Type`](macro@Type), [`Attr`], [`Enum`] and [`Dialect`]; [`constraints`] and [`traits`] |
//! | Add code to it | [`Verify`], [`InferTypes`], [`ParseCustom`], [`CustomSyntax`], with [`AsmParser`] and [`AsmPrinter`] |
//! | Give its types and attributes MLIR's interfaces | [`interfaces`] |
//! | Read, edit and print IR | [`Ir`], [`OpRef`], [`Type`](struct@Type), [`Attribute`] |
//! | Test round trips | `testing`, behind the feature of that name |

mod builtin;
mod bytes;
pub mod constraints;
mod context;
mod definition;
mod diagnostic;
pub mod dynamic;
mod glue;
mod handles;
mod hash_stack;
pub mod interfaces;
mod ir;
mod limits;
mod parse;
pub mod prelude;
mod print;
mod sort;
mod syntax;
#[cfg(feature = "testing")]
pub mod testing;
mod threads;
pub mod traits;
mod verify;

pub use builtin::{
    AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, AttrKind, Attribute,
    BuiltinDialect, DYNAMIC, DenseArray, DenseElements, FloatKind, Integer, IntegerSet, Location,
    Module, NamedAttribute, Signedness, Type, TypeKind, UnrealizedConversionCast,
};

pub use context::{Context, Str};
pub use definition::{
    Alias, Aliases, Arguments, AttrConstraint, AttrDef, Bits, BlockArgNames, Build, CustomBody,
    CustomSyntax, DefaultConstraint, DialectDef, DialectSyntax, Directive, EnumDef, GraphRegion,
    Identified, InferTypes, Instance, OpDef, OpTrait, Parameter, ParseCustom, ParseOptionalCustom,
    Phase, PrintCustom, RegionConstraint, Resource, ResultNames, SharedSyntax, Stores, StoresList,
    TypeConstraint, TypeDef, Verify, VerifyAttributes, VerifyParams, VerifyRegions,
    VerifySymbolUses, View,
};
pub use diagnostic::{Diagnostic, DisplayOptions, Position, Result, Severity, Source};
pub use ir::{
    At, Block, BlockAt, Dominance, Ir, OpId, OpRef, OpState, Region, SymbolTables, Typed, Use,
    Value,
};
pub use ods_macros::{Attr, Dialect, Enum, Op, Type};
pub use parse::{Argument, AsmParser, ParseOptions, UnresolvedOperand};
pub use print::{AsmPrinter, Names, PrintOptions, RegionStyle};
pub use syntax::Tokens;
pub use threads::Threading;

/// What only generated code uses. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::glue::generated::*;
}
