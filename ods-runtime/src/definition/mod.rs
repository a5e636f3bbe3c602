//! What a dialect declares: the traits that the derives implement, and the data behind them.

mod constraint;
mod dialect;
mod hooks;
mod op;
mod op_info;
mod op_trait;
mod parametric;
mod region;
mod tokens;

pub use constraint::{AttrConstraint, DefaultConstraint, Stores, StoresList, TypeConstraint};
pub(crate) use dialect::DialectInfo;
pub use dialect::{DialectDef, DialectSpec};
pub use hooks::{
    BlockArgNames, CustomSyntax, InferTypes, ResultNames, Verify, VerifyRegions, VerifySymbolUses,
    erased,
};
pub use op::{
    Arity, AttrSpec, Inference, InterfaceCast, Member, OpDef, OpSpec, RegionSpec, Relation,
    TypeList, ValueSpec, View,
};
pub(crate) use op_info::{Groups, OpInfo, OpName, Origin, dialect_of};
pub use op_trait::{Flags, OpTrait, Phase, TraitSpec};
pub(crate) use parametric::ParametricInfo;
pub use parametric::{AttrDef, Instance, ParametricSpec, Params, TypeDef};
pub use region::{AnyRegion, MaxSizedRegion, MinSizedRegion, RegionConstraint, SizedRegion};
pub use tokens::Tokens;
pub(crate) use tokens::{equal, starts_word};
