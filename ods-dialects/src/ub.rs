//! The `ub` dialect: undefined behaviour, made explicit.

use ods_runtime::AttrConstraint;
use ods_runtime::prelude::*;

dialect! {
    /// An op of the `ub` dialect.
    #[ods(name = "ub", attrs(PoisonAttr))]
    pub enum UbDialect { Poison, Unreachable }
}

/// `#ub.poison`: all of the value is poison.
#[derive(Attr, Clone, Debug)]
#[ods(name = "ub.poison")]
pub struct PoisonAttr;

/// The attributes that describe poison, which are written in full.
struct AnyPoison;

impl AttrConstraint for AnyPoison {
    const FIRST: Tokens = Tokens::HASH;

    fn summary() -> String {
        "PoisonAttrInterface instance".into()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        attribute.is::<PoisonAttr>(cx)
    }

    fn is_kind(cx: &Context, attribute: Attribute) -> bool {
        Self::matches(cx, attribute)
    }
}

/// Makes a value whose use may be undefined behaviour.
#[derive(Op, Clone, Debug)]
#[ods(name = "ub.poison", traits(ConstantLike, Pure))]
#[assembly_format("attr-dict (`<` $value^ `>`)? `:` type($result)")]
pub struct Poison {
    /// The kind of poison.
    #[attr(AnyPoison, default = |cx| PoisonAttr.intern(cx))]
    pub value: Attribute,
    /// The value.
    #[result]
    pub result: Value,
}

/// Ends a block that control never reaches the end of.
#[derive(Op, Clone, Debug)]
#[ods(name = "ub.unreachable", traits(Terminator))]
#[assembly_format("attr-dict")]
pub struct Unreachable;
