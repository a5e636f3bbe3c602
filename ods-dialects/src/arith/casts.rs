//! Conversions, which keep the shape and change the element type.

use std::cmp::Ordering;

use ods_runtime::constraints::{
    AnyFloat, AnyOf, AnySignlessInteger, FloatLike, Index, MemRefOf, SignlessIntegerLike,
    SignlessIntegerOrFloatLike, SignlessIntegerOrIndexLike,
};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Phase, Result, type_constraint};

use super::{FastMath, FastMathAttr, Overflow, OverflowAttr, RoundingMode};
use crate::traits::{CastLike, CastRule};

type_constraint! {
    FixedWidth: SignlessIntegerLike = "signless-fixed-width-integer-like";
    IndexCastable: AnyOf<(SignlessIntegerOrIndexLike, MemRefOf<(AnySignlessInteger, Index)>)> =
        "signless-integer-like or memref of signless-integer";
    Bitcastable: AnyOf<(SignlessIntegerOrFloatLike, MemRefOf<(AnySignlessInteger, AnyFloat)>)> =
        "signless-integer-or-float-like or memref of signless-integer or float";
}

/// A dynamic size matches only another, in tensors.
struct SameTensorSizes;

impl OpTrait for SameTensorSizes {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        let sizes = |value| match op.type_of(value).kind(op.context()) {
            TypeKind::Tensor { shape, .. } => &shape[..],
            _ => &[],
        };
        if sizes(op.operands()[0]) == sizes(op.results()[0]) {
            return Ok(());
        }
        Err(op.error("failed to verify that input and output have the same tensor dimensions"))
    }
}

/// The element types, if the two types could differ in nothing else that a cast must keep.
fn elements(cx: &Context, from: Type, to: Type) -> Option<(Type, Type)> {
    let elements = match (from.element_type(cx), to.element_type(cx)) {
        (None, None) => return Some((from, to)),
        (from, to) => from.zip(to)?,
    };
    let (Some(before), Some(after)) = (from.shape(cx), to.shape(cx)) else {
        return Some(elements);
    };
    let is_tensor = |ty: Type| matches!(ty.kind(cx), TypeKind::Tensor { .. });
    let fits = |(&before, &after)| before == after || before == DYNAMIC || after == DYNAMIC;
    (before.len() == after.len()
        && before.iter().zip(after).all(fits)
        && (!is_tensor(from) || !is_tensor(to) || from.encoding(cx) == to.encoding(cx)))
    .then_some(elements)
}

fn change_of_width(cx: &Context, from: Type, to: Type) -> Option<Ordering> {
    let (from, to) = elements(cx, from, to)?;
    Some(to.bit_width(cx)?.cmp(&from.bit_width(cx)?))
}

macro_rules! rules {
    (|$cx:ident, $from:ident, $to:ident| $($Rule:ident = $allows:expr;)*) => {$(
        struct $Rule;

        impl CastRule for $Rule {
            fn allows($cx: &Context, $from: Type, $to: Type) -> bool {
                $allows
            }
        }
    )*};
}

rules! { |cx, from, to|
    Widens = change_of_width(cx, from, to) == Some(Ordering::Greater);
    Narrows = change_of_width(cx, from, to) == Some(Ordering::Less);
    KeepsWidth = change_of_width(cx, from, to) == Some(Ordering::Equal);
    KeepsShape = elements(cx, from, to).is_some();
    HasOneIndex = elements(cx, from, to).is_some_and(|(from, to)| (from == Type::INDEX) != (to == Type::INDEX));
}

/// Each op is `Struct = name: From => To, its traits, its format { its other fields }`.
macro_rules! casts {
    ($($(#[$doc:meta])* $Op:ident = $name:literal: $From:ident => $To:ident, [$($Trait:ty),*], $format:literal { $($field:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(SameTensorSizes, $($Trait,)* Elementwise, Pure))]
        #[assembly_format($format)]
        pub struct $Op {
            /// What is converted.
            #[operand($From)]
            pub r#in: Value,
            $($field)*
            /// What it becomes.
            #[result($To)]
            pub out: Value,
        }
    )*};
    ($($(#[$doc:meta])* $Op:ident = $name:literal: $From:ident => $To:ident, $Rule:ident;)*) => {
        casts! {$(
            $(#[$doc])*
            $Op = $name: $From => $To, [SameOperandsAndResultShape, CastLike<$Rule>], "$in attr-dict `:` type($in) `to` type($out)" {}
        )*}
    };
}

casts! {
    /// Widens an integer, copying its top bit.
    ExtSI = "arith.extsi": FixedWidth => FixedWidth, Widens;
    /// Widens an integer, filling with zeros.
    ExtUI = "arith.extui": FixedWidth => FixedWidth, Widens;
    /// Converts a signed integer to a float.
    SIToFP = "arith.sitofp": FixedWidth => FloatLike, KeepsShape;
    /// Converts an unsigned integer to a float.
    UIToFP = "arith.uitofp": FixedWidth => FloatLike, KeepsShape;
    /// Converts a float to a signed integer, rounding toward zero.
    FPToSI = "arith.fptosi": FloatLike => FixedWidth, KeepsShape;
    /// Converts a float to an unsigned integer, rounding toward zero.
    FPToUI = "arith.fptoui": FloatLike => FixedWidth, KeepsShape;
    /// Converts between `index` and an integer, as signed.
    IndexCast = "arith.index_cast": IndexCastable => IndexCastable, HasOneIndex;
    /// Converts between `index` and an integer, as unsigned.
    IndexCastUI = "arith.index_castui": IndexCastable => IndexCastable, HasOneIndex;
    /// Reads the same bits as another type.
    Bitcast = "arith.bitcast": Bitcastable => Bitcastable, KeepsWidth;
}

casts! {
    /// Drops the top bits of an integer.
    TruncI = "arith.trunci": FixedWidth => FixedWidth, [SameOperandsAndResultShape, CastLike<Narrows>],
    "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)" {
        /// The ways in which the op promises to keep the value.
        #[attr(OverflowAttr, rename = "overflowFlags", default = Overflow::None)]
        pub overflow_flags: Bits<Overflow>,
    }

    /// Widens a float.
    ExtF = "arith.extf": FloatLike => FloatLike, [SameOperandsAndResultShape, CastLike<Widens>],
    "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)" {
        /// What may be assumed.
        #[attr(FastMathAttr)]
        pub fastmath: Option<Bits<FastMath>>,
    }

    /// Rounds a float to a narrower type.
    TruncF = "arith.truncf": FloatLike => FloatLike, [SameOperandsAndResultShape, CastLike<Narrows>],
    "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)" {
        /// How to round.
        #[attr]
        pub roundingmode: Option<RoundingMode>,
        /// What may be assumed.
        #[attr(FastMathAttr)]
        pub fastmath: Option<Bits<FastMath>>,
    }

    /// Widens a float and multiplies it by a scale, as the microscaling formats do.
    ScalingExtF = "arith.scaling_extf": FloatLike => FloatLike, [CastLike<Widens>],
    "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)" {
        /// The factor, of which only the exponent counts.
        #[operand(FloatLike)]
        pub scale: Value,
        /// What may be assumed.
        #[attr(FastMathAttr)]
        pub fastmath: Option<Bits<FastMath>>,
    }

    /// Divides a float by a scale and narrows it, as the microscaling formats do.
    ScalingTruncF = "arith.scaling_truncf": FloatLike => FloatLike, [CastLike<Narrows>],
    "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)" {
        /// The divisor, of which only the exponent counts.
        #[operand(FloatLike)]
        pub scale: Value,
        /// How to round.
        #[attr]
        pub roundingmode: Option<RoundingMode>,
        /// What may be assumed.
        #[attr(FastMathAttr)]
        pub fastmath: Option<Bits<FastMath>>,
    }
}
