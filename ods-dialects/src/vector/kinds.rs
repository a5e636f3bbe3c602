//! The enums that say how elements are combined.

use ods_runtime::prelude::*;

/// How two elements become one.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(display_name = "::mlir::vector::CombiningKind")]
pub enum CombiningKind {
    /// The sum.
    Add,
    /// The product.
    Mul,
    /// The lesser, as unsigned.
    Minui,
    /// The lesser, as signed.
    Minsi,
    /// The lesser float, ignoring a NaN.
    Minnumf,
    /// The greater, as unsigned.
    Maxui,
    /// The greater, as signed.
    Maxsi,
    /// The greater float, ignoring a NaN.
    Maxnumf,
    /// Bitwise and.
    And,
    /// Bitwise or.
    Or,
    /// Bitwise exclusive or.
    Xor,
    /// The greater float, or a NaN if either is one.
    #[ods(value = 12)]
    Maximumf,
    /// The lesser float, or a NaN if either is one.
    #[ods(value = 11)]
    Minimumf,
}

impl CombiningKind {
    pub(super) fn applies_to(self, cx: &Context, element: Type) -> bool {
        let is_float = element.as_float(cx).is_some();
        let is_integer = element == Type::INDEX || element.as_integer(cx).is_some();
        match self {
            Self::Add | Self::Mul => is_integer || is_float,
            Self::Minnumf | Self::Maxnumf | Self::Minimumf | Self::Maximumf => is_float,
            Self::Minui
            | Self::Minsi
            | Self::Maxui
            | Self::Maxsi
            | Self::And
            | Self::Or
            | Self::Xor => is_integer,
        }
    }
}

/// `#vector.kind<add>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "vector.kind",
    transparent,
    display_name = "Vector_CombiningKindAttr"
)]
#[ods(summary = "Kind of combining function for contractions and reductions")]
#[assembly_format("`<` $value `>`")]
pub struct CombiningKindAttr {
    /// The kind.
    #[param(type_name = "::mlir::vector::CombiningKind")]
    pub value: CombiningKind,
}

/// What a [`Contract`](super::Contract) does along one of its loops.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(display_name = "::mlir::vector::IteratorType")]
pub enum IteratorType {
    /// Each step gives its own elements of the result.
    Parallel,
    /// The steps are combined.
    Reduction,
}

/// `#vector.iterator_type<parallel>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "vector.iterator_type",
    transparent,
    display_name = "Vector_IteratorTypeEnum"
)]
#[ods(summary = "Iterator type")]
#[assembly_format("`<` $value `>`")]
pub struct IteratorTypeAttr {
    /// The kind of loop.
    #[param(type_name = "::mlir::vector::IteratorType")]
    pub value: IteratorType,
}
