//! The `irdl` dialect itself.

mod constraints;
mod definitions;
mod directives;
mod lists;
mod names;

pub(super) use constraints::referenced_definition;
pub use constraints::{AllOf, Any, AnyOf, Base, CPred, Is, Parametric, RegionOp};
pub use definitions::{AttributeOp, DialectOp, OperationOp, TypeOp};
pub use lists::{Attributes, Operands, Parameters, Regions, Results};
pub(super) use names::name_fault;
use ods_runtime::prelude::*;

/// The `irdl` dialect.
#[derive(Dialect, Debug)]
#[ods(
    name = "irdl",
    types(AttributeType, RegionType),
    attrs(VariadicityAttr, VariadicityArrayAttr)
)]
#[non_exhaustive]
pub enum IrdlDialect {
    /// See [`AllOf`].
    AllOf(AllOf),
    /// See [`Any`].
    Any(Any),
    /// See [`AnyOf`].
    AnyOf(AnyOf),
    /// See [`AttributeOp`].
    Attribute(AttributeOp),
    /// See [`Attributes`].
    Attributes(Attributes),
    /// See [`Base`].
    Base(Base),
    /// See [`CPred`].
    CPred(CPred),
    /// See [`DialectOp`].
    Dialect(DialectOp),
    /// See [`Is`].
    Is(Is),
    /// See [`Operands`].
    Operands(Operands),
    /// See [`OperationOp`].
    Operation(OperationOp),
    /// See [`Parameters`].
    Parameters(Parameters),
    /// See [`Parametric`].
    Parametric(Parametric),
    /// See [`RegionOp`].
    Region(RegionOp),
    /// See [`Regions`].
    Regions(Regions),
    /// See [`Results`].
    Results(Results),
    /// See [`TypeOp`].
    Type(TypeOp),
}

/// The type of a constraint on a type or an attribute.
#[derive(Type, Clone, Copy, Debug)]
#[ods(
    name = "irdl.attribute",
    summary = "IRDL handle to an `mlir::Attribute`"
)]
pub struct AttributeType;

/// The type of a constraint on a region.
#[derive(Type, Clone, Copy, Debug)]
#[ods(name = "irdl.region", summary = "IRDL handle to a region definition")]
pub struct RegionType;

/// How many values an operand or result stands for.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(
    summary = "variadicity kind",
    display_name = "::mlir::irdl::Variadicity"
)]
pub enum Variadicity {
    /// Exactly one.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
}

/// A [`Variadicity`] as an attribute.
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "irdl.variadicity")]
#[assembly_format("$value")]
pub struct VariadicityAttr {
    /// The variadicity.
    #[param(type_name = "::mlir::irdl::Variadicity")]
    pub value: Variadicity,
}

/// The variadicities of a list of operands or results.
#[derive(Attr, Clone, Debug, PartialEq, Eq)]
#[ods(name = "irdl.variadicity_array")]
#[assembly_format("`[` (`]`) : ($value^ `]`)?")]
pub struct VariadicityArrayAttr {
    /// One for each entry of the list.
    #[param(default = [], type_name = "::llvm::ArrayRef<VariadicityAttr>")]
    pub value: Vec<VariadicityAttr>,
}
