//! Arithmetic on integers. They have no sign, so an op that needs one says how it reads them.

use ods_runtime::constraints::{BoolLike, SignlessIntegerOrIndexLike, UnitAttr};
use ods_runtime::prelude::*;

use super::{Overflow, OverflowAttr};
use crate::support::constant_integer;

same_type_ops! {
    "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)" of SignlessIntegerOrIndexLike, Pure (lhs, rhs) {
        /// The ways in which the op promises not to wrap.
        #[attr(OverflowAttr, rename = "overflowFlags", default = Overflow::None)]
        pub overflow_flags: Bits<Overflow>,
    }
    /// Adds.
    AddI = "arith.addi", traits(Commutative);
    /// Subtracts.
    SubI = "arith.subi";
    /// Multiplies.
    MulI = "arith.muli", traits(Commutative), result_names;
    /// Shifts `lhs` left by `rhs` bits.
    ShLI = "arith.shli";
}

/// A constant multiple of `vector.vscale` is named as in `%c4_vscale`.
impl ResultNames for MulI {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        let ir = op.ir();
        if ir.type_of(op.result()) != Type::INDEX {
            return;
        }
        let is_vscale = |value| {
            ir.defining_op(value)
                .is_some_and(|source| ir.op(source).name() == "vector.vscale")
        };
        let multiple = |factor, other| constant_integer(ir, factor).filter(|_| is_vscale(other));
        if let Some(factor) = multiple(op.lhs(), op.rhs()).or_else(|| multiple(op.rhs(), op.lhs()))
        {
            names.set(op.result(), format_args!("c{factor}_vscale"));
        }
    }
}

same_type_ops! {
    "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)" of SignlessIntegerOrIndexLike, NoMemoryEffect (lhs, rhs) {
        /// Whether the op promises to drop no remainder and no set bit.
        #[attr(UnitAttr, rename = "isExact")]
        pub is_exact: bool,
    }
    /// Divides as signed, rounding toward zero.
    DivSI = "arith.divsi";
    /// Divides as unsigned, rounding down.
    DivUI = "arith.divui";
    /// Shifts `lhs` right by `rhs` bits, copying the top bit.
    ShRSI = "arith.shrsi", traits(Pure);
    /// Shifts `lhs` right by `rhs` bits, filling with zeros.
    ShRUI = "arith.shrui", traits(Pure);
}

same_type_ops! {
    "$lhs `,` $rhs attr-dict `:` type($result)" of SignlessIntegerOrIndexLike, NoMemoryEffect (lhs, rhs) {}
    /// Bitwise and.
    AndI = "arith.andi", traits(Pure, Commutative, Idempotent);
    /// Bitwise or.
    OrI = "arith.ori", traits(Pure, Commutative, Idempotent);
    /// Bitwise exclusive or.
    XOrI = "arith.xori", traits(Pure, Commutative);
    /// Divides as signed, rounding up.
    CeilDivSI = "arith.ceildivsi";
    /// Divides as unsigned, rounding up.
    CeilDivUI = "arith.ceildivui";
    /// Divides as signed, rounding down.
    FloorDivSI = "arith.floordivsi";
    /// The remainder of [`DivSI`].
    RemSI = "arith.remsi";
    /// The remainder of [`DivUI`].
    RemUI = "arith.remui";
    /// The greater operand, as signed.
    MaxSI = "arith.maxsi", traits(Pure, Commutative);
    /// The greater operand, as unsigned.
    MaxUI = "arith.maxui", traits(Pure, Commutative);
    /// The lesser operand, as signed.
    MinSI = "arith.minsi", traits(Pure, Commutative);
    /// The lesser operand, as unsigned.
    MinUI = "arith.minui", traits(Pure, Commutative);
}

/// Adds as unsigned, and gives the carry too.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "arith.addui_extended",
    same_types(lhs, rhs, sum),
    traits(Elementwise, Pure, Commutative)
)]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")]
pub struct AddUIExtended {
    /// One term.
    #[operand(SignlessIntegerOrIndexLike)]
    pub lhs: Value,
    /// The other term.
    #[operand(SignlessIntegerOrIndexLike)]
    pub rhs: Value,
    /// The sum, wrapped.
    #[result(SignlessIntegerOrIndexLike)]
    pub sum: Value,
    /// Whether it wrapped.
    #[result(BoolLike)]
    pub overflow: Value,
}

macro_rules! wide_products {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, same_types(lhs, rhs, low, high), traits(Elementwise, Pure, Commutative))]
        #[assembly_format("$lhs `,` $rhs attr-dict `:` type($lhs)")]
        pub struct $Op {
            /// One factor.
            #[operand(SignlessIntegerOrIndexLike)]
            pub lhs: Value,
            /// The other factor.
            #[operand(SignlessIntegerOrIndexLike)]
            pub rhs: Value,
            /// The product's lower half.
            #[result(SignlessIntegerOrIndexLike)]
            pub low: Value,
            /// The product's upper half.
            #[result(SignlessIntegerOrIndexLike)]
            pub high: Value,
        }
    )*};
}

wide_products! {
    /// Multiplies as signed, to twice the width.
    MulSIExtended = "arith.mulsi_extended";
    /// Multiplies as unsigned, to twice the width.
    MulUIExtended = "arith.mului_extended";
}
