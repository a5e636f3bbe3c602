//! Arithmetic and logic on integers, floats and vectors of them.

use crate::llvm::prelude::*;

ops! {
    [
        #[ods(same_types(operands, results), traits(Pure))]
        #[assembly_format("$lhs `,` $rhs ($overflowFlags^)? attr-dict `:` type($res)")]
    ] (lhs: Ints, rhs: Ints) {
        /// The ways of wrapping that make the result poison.
        #[prop(rename = "overflowFlags", default = OverflowFlags::NONE)]
        pub overflow_flags: OverflowFlags,
    } -> (Ints) {
        /// The sum.
        Add = "add", traits(Commutative);
        /// The difference.
        Sub = "sub";
        /// The product.
        Mul = "mul", traits(Commutative);
        /// Shifts left.
        Shl = "shl";
    }

    [
        #[ods(same_types(operands, results))]
        #[assembly_format("(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)")]
    ] (lhs: Ints, rhs: Ints) {
        /// Whether the result is poison if it is rounded.
        #[attr(UnitAttr, rename = "isExact")]
        pub is_exact: bool,
    } -> (Ints) {
        /// The signed quotient, rounded towards zero.
        SDiv = "sdiv", traits(NoMemoryEffect);
        /// The unsigned quotient.
        UDiv = "udiv", traits(NoMemoryEffect);
        /// Shifts right, and copies the sign in.
        AShr = "ashr", traits(Pure);
        /// Shifts right, and brings zeros in.
        LShr = "lshr", traits(Pure);
    }

    [
        #[ods(same_types(operands, results))]
        #[assembly_format("$lhs `,` $rhs attr-dict `:` type($res)")]
    ] (lhs: Ints, rhs: Ints) {} -> (Ints) {
        /// The signed remainder, which has the sign of `lhs`.
        SRem = "srem", traits(NoMemoryEffect);
        /// The unsigned remainder.
        URem = "urem", traits(NoMemoryEffect);
        /// The bits that both have.
        And = "and", traits(Pure);
        /// The bits that only one has.
        Xor = "xor", traits(Pure);
    }

    [
        #[ods(same_types(operands, results), traits(Pure))]
        #[assembly_format("(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)")]
    ] (lhs: Ints, rhs: Ints) {
        /// Whether the result is poison if both have the same bit.
        #[attr(UnitAttr, rename = "isDisjoint")]
        pub is_disjoint: bool,
    } -> (Ints) {
        /// The bits that either has.
        Or = "or";
    }

    [
        #[ods(same_types(operands, results), traits(Pure))]
        #[assembly_format("$val attr-dict `:` type($val)")]
    ] (val: Compatible) {} -> (Compatible) {
        /// Its operand, or some fixed value in place of undef and poison.
        Freeze = "freeze";
    }
}

fastmath_ops! {
    [
        #[ods(same_types(operands, results), traits(Pure))]
        #[assembly_format("$lhs `,` $rhs attr-dict `:` type($res)")]
    ] (lhs: Floats, rhs: Floats) {} -> (Floats) {
        /// The sum of floats.
        FAdd = "fadd";
        /// The difference of floats.
        FSub = "fsub";
        /// The product of floats.
        FMul = "fmul";
        /// The quotient of floats.
        FDiv = "fdiv";
        /// The remainder of floats, which has the sign of `lhs`.
        FRem = "frem";
    }

    [
        #[ods(same_types(operands, results), traits(Pure))]
        #[assembly_format("$operand attr-dict `:` type($res)")]
    ] (operand: Floats) {} -> (Floats) {
        /// Flips the sign.
        FNeg = "fneg";
    }

    [
        #[ods(same_types(true_value, false_value, res), traits(Pure))]
        #[assembly_format("operands attr-dict `:` type($condition) `,` type($res)")]
    ] (condition: Bools, true_value as "trueValue": Compatible, false_value as "falseValue": Compatible) {} -> (Compatible) {
        /// One of two values, or of each pair of lanes.
        Select = "select";
    }
}
