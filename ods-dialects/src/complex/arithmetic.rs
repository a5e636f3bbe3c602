//! Functions of complex numbers.

use ods_runtime::constraints::{AnyFloat, AnySignlessInteger, Complex, I1};
use ods_runtime::prelude::*;

use super::part_type;
use crate::arith::{FastMath, FastMathAttr};

type ComplexFloat = Complex<AnyFloat>;

same_type_ops! {
    "$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)" of ComplexFloat, Pure (complex) {
        /// What may be assumed and approximated.
        #[attr(FastMathAttr, default = FastMath::None)]
        pub fastmath: Bits<FastMath>,
    }
    /// Negates the imaginary part.
    Conj = "complex.conj";
    /// The cosine.
    Cos = "complex.cos";
    /// Raises e to the operand.
    Exp = "complex.exp";
    /// One less than [`Exp`], accurate near zero.
    Expm1 = "complex.expm1";
    /// The natural logarithm.
    Log = "complex.log";
    /// The [`Log`] of one more than the operand, accurate near zero.
    Log1p = "complex.log1p";
    /// Negates both parts.
    Neg = "complex.neg";
    /// One over the square root.
    Rsqrt = "complex.rsqrt";
    /// The operand divided by its magnitude.
    Sign = "complex.sign";
    /// The sine.
    Sin = "complex.sin";
    /// The square root.
    Sqrt = "complex.sqrt";
    /// The tangent.
    Tan = "complex.tan";
    /// The hyperbolic tangent.
    Tanh = "complex.tanh";
}

same_type_ops! {
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" of ComplexFloat, Pure (lhs, rhs) {
        /// What may be assumed and approximated.
        #[attr(FastMathAttr, default = FastMath::None)]
        pub fastmath: Bits<FastMath>,
    }
    /// The sum.
    Add = "complex.add";
    /// The inverse tangent of `lhs` over `rhs`, extended to complex numbers.
    Atan2 = "complex.atan2";
    /// The quotient.
    Div = "complex.div";
    /// The product.
    Mul = "complex.mul";
    /// Raises `lhs` to `rhs`.
    Pow = "complex.pow";
    /// The difference.
    Sub = "complex.sub";
}

/// Each op is `Struct = name -> the name of its result`.
macro_rules! coordinates {
    ($($(#[$doc:meta])* $Op:ident = $name:literal -> $result:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(Elementwise, Pure))]
        #[ods(type_of($result = part_type(complex), summary = "complex element type matches result type"))]
        #[assembly_format("$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")]
        pub struct $Op {
            /// The number.
            #[operand(ComplexFloat)]
            pub complex: Value,
            /// What may be assumed and approximated.
            #[attr(FastMathAttr, default = FastMath::None)]
            pub fastmath: Bits<FastMath>,
            /// A float of the type of its parts.
            #[result(AnyFloat)]
            pub $result: Value,
        }
    )*};
}

coordinates! {
    /// The distance from zero.
    Abs = "complex.abs" -> result;
    /// The angle from the positive real axis, in radians.
    Angle = "complex.angle" -> result;
    /// The imaginary part.
    Im = "complex.im" -> imaginary;
    /// The real part.
    Re = "complex.re" -> real;
}

macro_rules! comparisons {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, same_types(lhs, rhs), traits(Elementwise, Pure))]
        #[assembly_format("$lhs `,` $rhs attr-dict `:` type($lhs)")]
        pub struct $Op {
            /// One number.
            #[operand(ComplexFloat)]
            pub lhs: Value,
            /// The other.
            #[operand(ComplexFloat)]
            pub rhs: Value,
            /// The answer.
            #[result(I1)]
            pub result: Value,
        }
    )*};
}

comparisons! {
    /// Whether both parts are equal.
    Equal = "complex.eq";
    /// Whether either part differs.
    NotEqual = "complex.neq";
}

/// Raises a complex number to a signed integer.
#[derive(Op, Clone, Debug)]
#[ods(name = "complex.powi", same_types(lhs, result))]
#[ods(traits(Elementwise, SameOperandsAndResultShape, Pure))]
#[assembly_format(
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)"
)]
pub struct Powi {
    /// The base.
    #[operand(ComplexFloat)]
    pub lhs: Value,
    /// The exponent.
    #[operand(AnySignlessInteger)]
    pub rhs: Value,
    /// What may be assumed and approximated.
    #[attr(FastMathAttr)]
    pub fastmath: Option<Bits<FastMath>>,
    /// The power.
    #[result(ComplexFloat)]
    pub result: Value,
}
