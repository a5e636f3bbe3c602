//! The functions of floats.

use crate::llvm::prelude::*;

functions! { fastmath_ops:
    [#[ods(same_types(operands, results))]] (input as "in": Floats) -> (Compatible) {
        Sin = "intr.sin"; Cos = "intr.cos"; Tan = "intr.tan";
        ASin = "intr.asin"; ACos = "intr.acos"; ATan = "intr.atan";
        Sinh = "intr.sinh"; Cosh = "intr.cosh"; Tanh = "intr.tanh";
        Exp = "intr.exp"; Exp2 = "intr.exp2"; Exp10 = "intr.exp10";
        Log = "intr.log"; Log2 = "intr.log2"; Log10 = "intr.log10";
        Ceil = "intr.ceil"; Floor = "intr.floor"; FTrunc = "intr.trunc";
        Round = "intr.round"; RoundEven = "intr.roundeven"; Rint = "intr.rint"; NearbyInt = "intr.nearbyint";
        FAbs = "intr.fabs"; Sqrt = "intr.sqrt";
    }
    [#[ods(same_types(operands, results))]] (a: Floats, b: Floats) -> (Compatible) {
        ATan2 = "intr.atan2"; CopySign = "intr.copysign"; Pow = "intr.pow";
        MaxNum = "intr.maxnum"; MinNum = "intr.minnum"; Maximum = "intr.maximum"; Minimum = "intr.minimum";
    }
    [#[ods(same_types(operands, results))]] (a: Floats, b: Floats, c: Floats) -> (Compatible) {
        Fma = "intr.fma"; FMulAdd = "intr.fmuladd";
    }
    [] (val: Floats, power: AnySignlessInteger) -> (Compatible) {
        Ldexp = "intr.ldexp"; PowI = "intr.powi";
    }
    [
        /// It gives a struct of two values.
    ] (val: Floats) -> (Compatible) {
        Frexp = "intr.frexp"; SinCos = "intr.sincos", verify;
    }
}

functions! { ops:
    [] (val: Floats) -> (Compatible) {
        LRint = "intr.lrint"; LlRint = "intr.llrint"; LRound = "intr.lround";
    }
    [] (val: Float) -> (Compatible) {
        LlRound = "intr.llround";
    }
}

impl Verify for SinCos {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let result = op.type_of(op.res());
        if fields(cx, result).is_some_and(|fields| fields.iter().eq([op.type_of(op.val()); 2])) {
            return Ok(());
        }
        Err(op.error(format_args!(
            "expected result type to be an homogeneous struct with two elements matching the operand type, but got {}",
            quoted(cx, result)
        )))
    }
}

ops! {
    [#[ods(traits(Pure))]] (input as "in": Floats) {
        /// A bit for each class to test for, such as a quiet NaN or a negative zero.
        #[attr(I32Attr)]
        pub bit: u32,
    } -> (Compatible) {
        IsFpClass = "intr.is.fpclass";
    }

    [
        #[ods(traits(Pure))]
        #[assembly_format("$arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)")]
    ] (arg as "arg_0": Compatible) {
        /// How much of its exceptions must be kept.
        #[attr(rename = "fpExceptionBehavior")]
        pub fp_exception_behavior: FpExceptionBehavior,
    } -> (Compatible) {
        ConstrainedFPExt = "intr.experimental.constrained.fpext";
    }

    [
        #[ods(traits(Pure, Rounds))]
        #[assembly_format("$arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type(results)")]
    ] (arg as "arg_0": Compatible) {
        /// How it rounds.
        #[attr(rename = "roundingmode")]
        pub rounding_mode: RoundingMode,
        /// How much of its exceptions must be kept.
        #[attr(rename = "fpExceptionBehavior")]
        pub fp_exception_behavior: FpExceptionBehavior,
    } -> (Compatible) {
        ConstrainedFPTrunc = "intr.experimental.constrained.fptrunc";
        ConstrainedSIToFP = "intr.experimental.constrained.sitofp";
        ConstrainedUIToFP = "intr.experimental.constrained.uitofp";
    }
}

/// The op's rounding mode is not the case that stands for none.
struct Rounds;

impl OpTrait for Rounds {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let mode = op
            .attribute("roundingmode")
            .and_then(|mode| RoundingMode::from_attribute(op.context(), mode));
        require(
            op,
            mode != Some(RoundingMode::Invalid),
            "attribute 'roundingmode' failed to satisfy constraint: LLVM Rounding Mode whose minimum value is 0",
        )
    }
}
