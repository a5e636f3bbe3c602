//! The functions of integers.

use crate::llvm::prelude::*;

functions! { ops:
    [#[ods(same_types(operands, results))]] (input as "in": Ints) -> (Compatible) {
        BitReverse = "intr.bitreverse"; ByteSwap = "intr.bswap"; CtPop = "intr.ctpop";
    }
    [#[ods(same_types(operands, results))]] (a: Ints, b: Ints) -> (Compatible) {
        SMax = "intr.smax"; SMin = "intr.smin"; UMax = "intr.umax"; UMin = "intr.umin";
        SAddSat = "intr.sadd.sat"; SSubSat = "intr.ssub.sat"; SShlSat = "intr.sshl.sat";
        UAddSat = "intr.uadd.sat"; USubSat = "intr.usub.sat"; UShlSat = "intr.ushl.sat";
    }
    [#[ods(same_types(operands, results))]] (a: Ints, b: Ints, c: Ints) -> (Compatible) {
        FShl = "intr.fshl"; FShr = "intr.fshr";
    }
    [
        /// It gives -1, 0 or 1.
        #[ods(same_types(operands))]
    ] (a: Ints, b: Ints) -> (Ints) {
        SCmp = "intr.scmp"; UCmp = "intr.ucmp";
    }
}

ops! {
    [
        /// It gives a struct of the wrapped result and whether it wrapped.
        #[ods(traits(Pure, SameOperandsElementType))]
    ] (lhs as "": Ints, rhs as "": Ints) {} -> (Compatible) {
        SAddWithOverflow = "intr.sadd.with.overflow"; UAddWithOverflow = "intr.uadd.with.overflow";
        SSubWithOverflow = "intr.ssub.with.overflow"; USubWithOverflow = "intr.usub.with.overflow";
        SMulWithOverflow = "intr.smul.with.overflow"; UMulWithOverflow = "intr.umul.with.overflow";
    }

    [#[ods(traits(Pure))]] (input as "in": Ints) {
        /// Whether the least integer gives poison, and not itself.
        #[attr(I1Attr)]
        pub is_int_min_poison: bool,
    } -> (Compatible) {
        Abs = "intr.abs";
    }

    [#[ods(traits(Pure), same_types(operands, results))]] (input as "in": Ints) {
        /// Whether zero gives poison, and not the number of bits.
        #[attr(I1Attr)]
        pub is_zero_poison: bool,
    } -> (Compatible) {
        CountLeadingZeros = "intr.ctlz"; CountTrailingZeros = "intr.cttz";
    }
}
