//! The enums and attributes of `arith`.

use ods_runtime::prelude::*;

/// A liberty that may be taken with a float op.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(
    bits,
    separator = ",",
    prefer_groups,
    summary = "Floating point fast math flags",
    display_name = "::mlir::arith::FastMathFlags"
)]
pub enum FastMath {
    /// IEEE 754 holds.
    None = 0,
    /// Operations may be regrouped.
    Reassoc = 1,
    /// No operand or result is a NaN.
    Nnan = 2,
    /// No operand or result is infinite.
    Ninf = 4,
    /// The sign of a zero does not matter.
    Nsz = 8,
    /// A division may become a multiplication by the reciprocal.
    Arcp = 16,
    /// Operations may be fused.
    Contract = 32,
    /// Functions may be approximated.
    Afn = 64,
    /// All of these.
    Fast = 127,
}

/// `#arith.fastmath<nnan,ninf>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "arith.fastmath",
    transparent,
    display_name = "Arith_FastMathAttr"
)]
#[assembly_format("`<` $value `>`")]
pub struct FastMathAttr {
    /// The flags.
    #[param(type_name = "::mlir::arith::FastMathFlags")]
    pub value: Bits<FastMath>,
}

/// A promise that an integer op does not wrap. If it does, its result is poison.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(
    bits,
    separator = ", ",
    prefer_groups,
    summary = "Integer overflow arith flags",
    display_name = "::mlir::arith::IntegerOverflowFlags"
)]
pub enum Overflow {
    /// No promise.
    None = 0,
    /// It does not wrap as a signed op.
    Nsw = 1,
    /// It does not wrap as an unsigned op.
    Nuw = 2,
}

/// `#arith.overflow<nsw, nuw>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "arith.overflow",
    transparent,
    display_name = "Arith_IntegerOverflowAttr"
)]
#[assembly_format("`<` $value `>`")]
pub struct OverflowAttr {
    /// The flags.
    #[param(type_name = "::mlir::arith::IntegerOverflowFlags")]
    pub value: Bits<Overflow>,
}

/// Which neighbour stands for a float that the result type lacks.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(summary = "Floating point rounding mode")]
pub enum RoundingMode {
    /// The nearer, or the even one at a tie.
    ToNearestEven,
    /// The lower.
    Downward,
    /// The higher.
    Upward,
    /// The one of smaller magnitude.
    TowardZero,
    /// The nearer, or the one of greater magnitude at a tie.
    ToNearestAway,
}

/// What [`CmpI`](super::CmpI) tests.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(width = 64)]
pub enum CmpIPredicate {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Less, as signed.
    Slt,
    /// Less or equal, as signed.
    Sle,
    /// Greater, as signed.
    Sgt,
    /// Greater or equal, as signed.
    Sge,
    /// Less, as unsigned.
    Ult,
    /// Less or equal, as unsigned.
    Ule,
    /// Greater, as unsigned.
    Ugt,
    /// Greater or equal, as unsigned.
    Uge,
}

/// What [`CmpF`](super::CmpF) tests. Two floats are ordered if neither is a NaN.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(width = 64)]
pub enum CmpFPredicate {
    /// Never true.
    False,
    /// Ordered and equal.
    Oeq,
    /// Ordered and greater.
    Ogt,
    /// Ordered and greater or equal.
    Oge,
    /// Ordered and less.
    Olt,
    /// Ordered and less or equal.
    Ole,
    /// Ordered and not equal.
    One,
    /// Ordered.
    Ord,
    /// Unordered or equal.
    Ueq,
    /// Unordered or greater.
    Ugt,
    /// Unordered or greater or equal.
    Uge,
    /// Unordered or less.
    Ult,
    /// Unordered or less or equal.
    Ule,
    /// Unordered or not equal.
    Une,
    /// Unordered.
    Uno,
    /// Always true.
    True,
}

/// How an atomic update combines the stored value with the new one.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(width = 64)]
pub enum AtomicRmwKind {
    /// Float sum.
    Addf,
    /// Integer sum.
    Addi,
    /// Bitwise and.
    Andi,
    /// The new value.
    Assign,
    /// The greater float, or a NaN if either is one.
    Maximumf,
    /// The greater float, ignoring a NaN.
    Maxnumf,
    /// The greater, as signed.
    Maxs,
    /// The greater, as unsigned.
    Maxu,
    /// The lesser float, or a NaN if either is one.
    Minimumf,
    /// The lesser float, ignoring a NaN.
    Minnumf,
    /// The lesser, as signed.
    Mins,
    /// The lesser, as unsigned.
    Minu,
    /// Float product.
    Mulf,
    /// Integer product.
    Muli,
    /// Bitwise or.
    Ori,
    /// Bitwise exclusive or.
    Xori,
}
