//! The names that generated code uses.

pub use std::borrow::Cow;
pub use std::boxed::Box;
pub use std::clone::Clone;
pub use std::convert::Into;
pub use std::iter::IntoIterator;
pub use std::marker::Copy;
pub use std::ops::{BitOr, Deref};
pub use std::option::Option::{self, None, Some};
pub use std::result::Result::Ok;
pub use std::string::String;
pub use std::vec::Vec;

pub use ods_macros::op_page;

pub use super::body::*;
pub use super::directive::{Described, Probe, Undeclared};
pub use super::erased;
pub use super::field::*;
pub use super::hook_probes::unused_hook;
pub use super::listing::*;
pub use super::native::{Constrains, Native, NativeList, Qualified, TypeIn, UnitProperty};
pub use super::op::Part::{Attr as AttrPart, Operand as OperandPart, Result as ResultPart};
pub use super::op::*;
pub use super::probes::{Check, FromOds, Is, Then, refuse};
pub use super::sigils::Variable;
pub use super::term::Term;
pub use crate::constraints::{AnyRegion, AnyType, DenseI32ArrayAttr, UnitAttr};
pub use crate::definition::Arity::{Nested, Optional, Single, Variadic};
pub use crate::definition::{
    Arity, AttrSpec, AttributeChecks, DialectSpec, EnumSpec, Flags, HasResources, Inference,
    InterfaceCast, Member, OpSpec, ParamSpec, ParametricCast, ParametricSpec, Params, RegionSpec,
    Relation, RustType as TypeId, SharedSyntax, Spelling, SyntaxHooks, TraitSpec, TypeList,
    ValueSpec,
};
pub use crate::{
    __attr_constraint_items as attr_constraint_items, __bit_enum_impls as bit_enum_impls,
    __enum_impls as enum_impls, __parameter_items as parameter_items,
    __plain_enum_impls as plain_enum_impls, __type_constraint_items as type_constraint_items,
};
pub use crate::{
    Alias, Aliases, AsmParser, AsmPrinter, At, AttrConstraint, AttrDef, Attribute, Bits, Block,
    Build, Context, CustomBody, DefaultConstraint, DialectDef, EnumDef, Ir, NamedAttribute, OpDef,
    OpId, OpRef, OpState, Parameter, ParseCustom, ParseOptionalCustom, PrintCustom, Region, Result,
    Stores, StoresList, Tokens, Type, TypeConstraint, TypeDef, Typed, UnresolvedOperand, Value,
    VerifyParams,
};

pub use crate::interfaces;
pub use crate::ir::Stored;
pub use crate::traits::Symbol;

pub type ByDefault<T> = <T as DefaultConstraint>::Constraint;

// Each op names these a dozen times, and a constant is less for rustc to check than a call.
pub const OPERAND_0: Part = OperandPart(0);
pub const OPERAND_1: Part = OperandPart(1);
pub const OPERAND_2: Part = OperandPart(2);
pub const RESULT_0: Part = ResultPart(0);

// Rustc would make a constant of its own of each such list in a function.
pub const NO_PARTS: &[Part] = &[];
pub const ANY_VALUE: &[[Term; 2]] = &[[Term::VALUE, Term::Any]];
pub const NO_PATHS: &[[Term; 2]] = &[];

// A user's items may have the names of primitive types.
pub type Text = str;
pub type Flag = bool;
pub type Count = usize;
pub type CaseValue = i128;

/// The traits that answer a probe where its inherent item does not.
pub mod fallbacks {
    pub use crate::glue::hook_probes::NoHook as _;
    pub use crate::glue::probes::Otherwise as _;
}
