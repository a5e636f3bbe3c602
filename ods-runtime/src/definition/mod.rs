//! What a dialect declares: every trait that a derive or a user implements, and the data behind them.

mod arguments;
mod bits;
mod build;
mod constraint;
mod dialect;
mod dialect_hooks;
mod directive;
mod enumeration;
mod handle;
mod hooks;
mod identified;
mod op;
mod op_info;
mod op_trait;
mod param_spec;
mod parameter;
mod parametric;
mod parametric_hooks;
mod record;
mod region;
mod resource;
mod rust_type;
mod wide_parameters;

pub use arguments::Arguments;
pub use bits::Bits;
pub use build::Build;
pub use constraint::{AttrConstraint, DefaultConstraint, Stores, StoresList, TypeConstraint};
pub(crate) use dialect::DialectInfo;
pub use dialect::{DialectDef, DialectSpec};
pub use dialect_hooks::{Aliases, AttributeChecks, DialectSyntax, SyntaxHooks, VerifyAttributes};
pub use directive::{Directive, ParseCustom, ParseOptionalCustom, PrintCustom};
pub use enumeration::{EnumDef, EnumSpec};
pub use hooks::{
    BlockArgNames, CustomSyntax, InferTypes, ResultNames, SharedSyntax, Verify, VerifyRegions,
    VerifySymbolUses,
};
pub use identified::Identified;
pub use op::{
    Arity, AttrSpec, Inference, InterfaceCast, Member, OpDef, OpSpec, RegionSpec, Relation,
    TypeList, ValueSpec, View,
};
pub(crate) use op_info::{Groups, OpInfo, OpName, Origin, Slot, dialect_of};
pub(crate) use op_trait::Checks;
pub use op_trait::{Flags, OpTrait, Phase, TraitSpec};
pub use param_spec::{ParamSpec, Spelling};
pub use parameter::Parameter;
pub(crate) use parameter::{load_from_array, store_as_array};
pub(crate) use parametric::ParametricInfo;
pub use parametric::{AttrDef, Instance, ParametricCast, ParametricSpec, Params, TypeDef};
pub use parametric_hooks::{Alias, CustomBody, VerifyParams};
pub(crate) use record::{Record, RecordMember};
pub use region::{
    AnyRegion, GraphRegion, MaxSizedRegion, MinSizedRegion, RegionConstraint, SizedRegion,
};
pub use resource::{HasResources, Resource};
pub use rust_type::RustType;
