//! What an op accepts as a type, an attribute or a region, under the names that ODS uses.
//!
//! Where ODS takes a list, these take a tuple or a single constraint: `TensorOf<F32>`,
//! `TensorOf<(F32, F64)>`, `AnyOf<(I32, Index)>`. Each has ODS's summary, so the verifier's
//! messages are MLIR's. [`type_constraint!`](crate::type_constraint) and
//! [`attr_constraint!`](crate::attr_constraint) declare others.

// A dialect uses few of these. Their functions are `#[inline]`, so that only a crate that names a
// constraint compiles its code.

mod arrays;
mod attributes;
mod bounds;
mod declare;
pub mod families;
mod lists;
mod numbers;
mod scalars;
mod shaped;

pub use arrays::*;
pub use attributes::*;
pub use bounds::*;
pub use lists::{AllAttrOf, AllOf, AnyAttrOf, AnyOf, AttrList, ConfinedAttr, TypeList};
pub use numbers::*;
pub use scalars::*;
pub use shaped::*;

pub use crate::definition::{AnyRegion, MaxSizedRegion, MinSizedRegion, SizedRegion};

use crate::{AsmParser, Attribute, Context, Result, Type, TypeKind};

/// The kind of type that a constraint is drawn from. The parser refuses a type of another kind, and
/// leaves the rest of the constraint to the verifier.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Any,
    Integer,
    Index,
    Float,
    None,
    Complex,
    Function,
    Tuple,
    Shaped,
    Vector,
    Tensor,
    RankedTensor,
    UnrankedTensor,
    AnyMemRef,
    MemRef,
    UnrankedMemRef,
}

impl Kind {
    #[inline]
    fn has(self, cx: &Context, ty: Type) -> bool {
        let kind = ty.kind(cx);
        if let (Self::Shaped, TypeKind::Dialect(_)) = (self, kind) {
            return ty.element_type(cx).is_some();
        }
        matches!(
            (self, kind),
            (Self::Any, _)
                | (Self::Integer, TypeKind::Integer { .. })
                | (Self::Index, TypeKind::Index)
                | (Self::Float, TypeKind::Float(_))
                | (Self::None, TypeKind::None)
                | (Self::Complex, TypeKind::Complex(_))
                | (Self::Function, TypeKind::Function { .. })
                | (Self::Tuple, TypeKind::Tuple(_))
                | (Self::Shaped | Self::Vector, TypeKind::Vector { .. })
                | (
                    Self::Shaped | Self::Tensor | Self::RankedTensor,
                    TypeKind::Tensor { .. }
                )
                | (
                    Self::Shaped | Self::Tensor | Self::UnrankedTensor,
                    TypeKind::UnrankedTensor { .. }
                )
                | (
                    Self::Shaped | Self::AnyMemRef | Self::MemRef,
                    TypeKind::MemRef { .. }
                )
                | (
                    Self::Shaped | Self::AnyMemRef | Self::UnrankedMemRef,
                    TypeKind::UnrankedMemRef { .. }
                )
        )
    }

    /// The name of the builtin type, if the kind is just one.
    const fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Integer => "builtin.integer",
            Self::Index => "builtin.index",
            Self::None => "builtin.none",
            Self::Complex => "builtin.complex",
            Self::Function => "builtin.function",
            Self::Tuple => "builtin.tuple",
            Self::Vector => "builtin.vector",
            Self::RankedTensor => "builtin.tensor",
            Self::UnrankedTensor => "builtin.unranked_tensor",
            Self::MemRef => "builtin.memref",
            Self::UnrankedMemRef => "builtin.unranked_memref",
            Self::Any | Self::Float | Self::Shaped | Self::Tensor | Self::AnyMemRef => return None,
        })
    }

    fn parse(self, parser: &mut AsmParser<'_>) -> Result<Type> {
        let (cx, start) = (parser.context(), parser.position());
        let ty = parser.ty()?;
        if self.has(cx, ty) {
            return Ok(ty);
        }
        let detail = self
            .name()
            .map(|name| format!(": expected {name}, but found '{}'", ty.display(cx)));
        Err(parser.error_at(
            start,
            format_args!(
                "invalid kind of type specified{}",
                detail.unwrap_or_default()
            ),
        ))
    }
}

/// Reads an attribute whose type is `ty`, and so is not written.
fn parse_typed(
    parser: &mut AsmParser<'_>,
    ty: Type,
    is_kind: fn(&Context, Attribute) -> bool,
) -> Result<Attribute> {
    let start = parser.position();
    let attribute = parser.attribute_of_type(ty)?;
    if is_kind(parser.context(), attribute) {
        Ok(attribute)
    } else {
        Err(parser.error_at(start, "invalid kind of attribute specified"))
    }
}

/// A table of type constraints: `Name<parameters> in Kind = summary, test, builds type;`.
macro_rules! types {
    (|$cx:ident, $ty:ident| $(
        $(#[$doc:meta])*
        $Name:ident $(<$($E:ident)? $(; $N:ident: $Int:ty)?>)? in $kind:ident = $summary:expr, $test:expr $(, builds $built:expr)?;
    )*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name $(<$($E,)? $(const $N: $Int)?> $((std::marker::PhantomData<$E>))?)?;

        impl $(<$($E: super::TypeList,)? $(const $N: $Int)?>)? crate::TypeConstraint for $Name $(<$($E,)? $($N)?>)? {
            const DEFINITION: Option<&'static str> = super::Kind::$kind.name();

            #[inline]
            fn summary() -> String {
                $summary.into()
            }

            #[inline]
            fn matches($cx: &crate::Context, $ty: crate::Type) -> bool {
                super::Kind::$kind.has($cx, $ty) && $test
            }

            #[inline]
            fn parse(parser: &mut crate::AsmParser<'_>) -> crate::Result<crate::Type> {
                super::Kind::$kind.parse(parser)
            }

            $(
                const BUILDABLE: bool = true;

                #[allow(unused_variables)]
                #[inline]
                fn build($cx: &crate::Context) -> Option<crate::Type> {
                    Some($built)
                }
            )?
        }
    )*};
}

/// A table of attribute constraints: `Name = summary, kind, test, typed type, facts;`.
macro_rules! attribute_table {
    (|$cx:ident, $attribute:ident| $(
        $(#[$doc:meta])*
        $Name:ident $(<$($E:ident: $Bound:path)? $(; $N:ident: $Int:ty)?>)? = $summary:expr, $kind:expr
        $(, where $test:expr)? $(, typed $ty:expr)? $(, with { $($item:item)* })?;
    )*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name $(<$($E,)? $(const $N: $Int)?> $((std::marker::PhantomData<$E>))?)?;

        #[allow(unused_variables)]
        impl $(<$($E: $Bound,)? $(const $N: $Int)?>)? crate::AttrConstraint for $Name $(<$($E,)? $($N)?>)? {
            #[inline]
            fn summary() -> String {
                $summary.into()
            }

            #[inline]
            fn is_kind($cx: &crate::Context, $attribute: crate::Attribute) -> bool {
                $kind
            }

            #[inline]
            fn matches($cx: &crate::Context, $attribute: crate::Attribute) -> bool {
                Self::is_kind($cx, $attribute) $(&& $test)?
            }

            $(
                const HAS_VALUE_TYPE: bool = true;

                #[inline]
                fn parse(parser: &mut crate::AsmParser<'_>) -> crate::Result<crate::Attribute> {
                    let $cx = parser.context();
                    super::parse_typed(parser, $ty, Self::is_kind)
                }

                #[inline]
                fn print(printer: &mut crate::AsmPrinter<'_>, attribute: crate::Attribute) {
                    printer.attribute_without_type(attribute);
                }
            )?

            $($($item)*)?
        }
    )*};
}

/// A table of the plain values that constraints hold: `Constraint: Value = store, load;`.
macro_rules! stores {
    (|$cx:ident, $value:ident, $attribute:ident| $($Name:ty: $Value:ty = $store:expr, $load:expr;)*) => {$(
        #[allow(unused_variables)]
        impl crate::Stores<$Value> for $Name {
            #[inline]
            fn store($cx: &crate::Context, $value: &$Value) -> crate::Attribute {
                $store
            }

            #[inline]
            fn load($cx: &crate::Context, $attribute: crate::Attribute) -> Option<$Value> {
                $load
            }
        }
    )*};
}

/// A table of what a bare `#[attr]` means: `Value => Constraint,`.
macro_rules! defaults {
    ($($Value:ty => $Name:ty,)*) => {$(
        impl crate::DefaultConstraint for $Value {
            type Constraint = $Name;
        }
    )*};
}

/// A table of short names: `Name = Constraint;`.
macro_rules! aliases {
    ($($Name:ident = $Target:ty;)*) => {$(
        #[doc = concat!("Short for `", stringify!($Target), "`.")]
        pub type $Name = $Target;
    )*};
}

use {aliases, attribute_table, defaults, stores, types};
