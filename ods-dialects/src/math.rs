//! The `math` dialect: the functions of a maths library, on scalars, vectors and tensors.

use ods_runtime::constraints::{BoolLike, FloatLike, SignlessIntegerOrIndexLike};
use ods_runtime::prelude::*;

use crate::arith::{ArithDialect, FastMath, FastMathAttr};
use crate::support::bool_like;

dialect! {
    /// An op of the `math` dialect.
    #[ods(name = "math", depends(ArithDialect))]
    pub enum MathDialect {
        AbsF, AbsI, Acos, Acosh, Asin, Asinh, Atan, Atan2, Atanh, Cbrt, Ceil, ClampF, CopySign, Cos,
        Cosh, Ctlz, Ctpop, Cttz, Erf, Erfc, Exp, Exp2, ExpM1, Floor, Fma, FPowI, IPowI, IsFinite,
        IsInf, IsNaN, IsNormal, Log, Log10, Log1p, Log2, PowF, Round, RoundEven, Rsqrt, Sin, Sincos,
        Sinh, Sqrt, Tan, Tanh, Trunc,
    }
}

float_ops! {
    "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (operand)
    /// The absolute value.
    AbsF = "math.absf";
    /// The inverse cosine.
    Acos = "math.acos";
    /// The inverse hyperbolic cosine.
    Acosh = "math.acosh";
    /// The inverse sine.
    Asin = "math.asin";
    /// The inverse hyperbolic sine.
    Asinh = "math.asinh";
    /// The inverse tangent.
    Atan = "math.atan";
    /// The inverse hyperbolic tangent.
    Atanh = "math.atanh";
    /// The cube root.
    Cbrt = "math.cbrt";
    /// Rounds up to a whole number.
    Ceil = "math.ceil";
    /// The cosine.
    Cos = "math.cos";
    /// The hyperbolic cosine.
    Cosh = "math.cosh";
    /// The error function.
    Erf = "math.erf";
    /// One minus the error function.
    Erfc = "math.erfc";
    /// Raises e to the operand.
    Exp = "math.exp";
    /// Raises 2 to the operand.
    Exp2 = "math.exp2";
    /// One less than [`Exp`], accurate near zero.
    ExpM1 = "math.expm1";
    /// Rounds down to a whole number.
    Floor = "math.floor";
    /// The natural logarithm.
    Log = "math.log";
    /// The logarithm to base 10.
    Log10 = "math.log10";
    /// The [`Log`] of one more than the operand, accurate near zero.
    Log1p = "math.log1p";
    /// The logarithm to base 2.
    Log2 = "math.log2";
    /// Rounds to the nearest whole number, and away from zero at a tie.
    Round = "math.round";
    /// Rounds to the nearest whole number, and to the even one at a tie.
    RoundEven = "math.roundeven";
    /// One over the square root.
    Rsqrt = "math.rsqrt";
    /// The sine.
    Sin = "math.sin";
    /// The hyperbolic sine.
    Sinh = "math.sinh";
    /// The square root.
    Sqrt = "math.sqrt";
    /// The tangent.
    Tan = "math.tan";
    /// The hyperbolic tangent.
    Tanh = "math.tanh";
    /// Rounds toward zero to a whole number.
    Trunc = "math.trunc";
}

float_ops! {
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (lhs, rhs)
    /// The angle of the point whose y is `lhs` and whose x is `rhs`.
    Atan2 = "math.atan2";
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySign = "math.copysign";
    /// Raises `lhs` to `rhs`.
    PowF = "math.powf";
}

float_ops! {
    "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (a, b, c)
    /// `a * b + c`, rounded once.
    Fma = "math.fma";
}

float_ops! {
    "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (value, min, max)
    /// The nearest to `value` that lies between `min` and `max`.
    ClampF = "math.clampf";
}

same_type_ops! {
    "$operand attr-dict `:` type($result)" of SignlessIntegerOrIndexLike, Pure (operand) {}
    /// The absolute value.
    AbsI = "math.absi";
    /// Counts the zeros above the highest set bit.
    Ctlz = "math.ctlz";
    /// Counts the zeros below the lowest set bit.
    Cttz = "math.cttz";
    /// Counts the set bits.
    Ctpop = "math.ctpop";
}

same_type_ops! {
    "$lhs `,` $rhs attr-dict `:` type($result)" of SignlessIntegerOrIndexLike, Pure (lhs, rhs) {}
    /// Raises `lhs` to `rhs`, both signed.
    IPowI = "math.ipowi";
}

macro_rules! classifications {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(Elementwise, Pure))]
        #[ods(type_of(result = bool_like(operand), summary = "result type has i1 element type and same shape as operands"))]
        #[assembly_format("$operand attr-dict `:` type($operand)")]
        pub struct $Op {
            /// What is tested.
            #[operand(FloatLike)]
            pub operand: Value,
            /// What may be assumed.
            #[attr(FastMathAttr, default = FastMath::None)]
            pub fastmath: Bits<FastMath>,
            /// The answer.
            #[result(BoolLike)]
            pub result: Value,
        }
    )*};
}

classifications! {
    /// Whether a float is neither infinite nor a NaN.
    IsFinite = "math.isfinite";
    /// Whether a float is infinite.
    IsInf = "math.isinf";
    /// Whether a float is a NaN.
    IsNaN = "math.isnan";
    /// Whether a float is finite, and neither zero nor subnormal.
    IsNormal = "math.isnormal";
}

/// Raises a float to a signed integer.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "math.fpowi",
    same_types(lhs, result),
    traits(SameOperandsAndResultShape, Elementwise, Pure)
)]
#[assembly_format(
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)"
)]
pub struct FPowI {
    /// The base.
    #[operand(FloatLike)]
    pub lhs: Value,
    /// The exponent.
    #[operand(SignlessIntegerOrIndexLike)]
    pub rhs: Value,
    /// What may be assumed and approximated.
    #[attr(FastMathAttr, default = FastMath::None)]
    pub fastmath: Bits<FastMath>,
    /// The power.
    #[result(FloatLike)]
    pub result: Value,
}

/// The sine and the cosine at once.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "math.sincos",
    same_types(operand, sin, cos),
    traits(SameOperandsAndResultShape, Elementwise, Pure)
)]
#[assembly_format("$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")]
pub struct Sincos {
    /// The angle, in radians.
    #[operand(FloatLike)]
    pub operand: Value,
    /// What may be assumed and approximated.
    #[attr(FastMathAttr, default = FastMath::None)]
    pub fastmath: Bits<FastMath>,
    /// Its sine.
    #[result(FloatLike)]
    pub sin: Value,
    /// Its cosine.
    #[result(FloatLike)]
    pub cos: Value,
}
