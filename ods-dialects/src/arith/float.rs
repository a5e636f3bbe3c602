//! Arithmetic on floats.

use ods_runtime::constraints::FloatLike;
use ods_runtime::prelude::*;

use super::{FastMath, FastMathAttr};

float_ops! {
    "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (operand)
    /// Flips the sign.
    NegF = "arith.negf";
}

float_ops! {
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)" (lhs, rhs)
    /// Adds.
    AddF = "arith.addf", traits(Commutative);
    /// Subtracts.
    SubF = "arith.subf";
    /// Multiplies.
    MulF = "arith.mulf", traits(Commutative);
    /// Divides.
    DivF = "arith.divf";
    /// The remainder of a division, with the sign of `lhs`.
    RemF = "arith.remf";
    /// The greater operand, or a NaN if either is one.
    MaximumF = "arith.maximumf", traits(Commutative);
    /// The lesser operand, or a NaN if either is one.
    MinimumF = "arith.minimumf", traits(Commutative);
    /// The greater operand, ignoring a NaN.
    MaxNumF = "arith.maxnumf", traits(Commutative);
    /// The lesser operand, ignoring a NaN.
    MinNumF = "arith.minnumf", traits(Commutative);
}
