//! Vector ops on only some lanes: those before `evl` whose bit in `mask` is set.

use ods_runtime::constraints::AnyFloat;

use crate::llvm::prelude::*;

/// Each op has `mask` and `evl` after the operands that are listed.
macro_rules! predicated_ops {
    ($($shared:tt ($($operand:tt)*) -> $result:tt $ops:tt)*) => {
        ops! {$( $shared ($($operand)*, mask: Mask, evl: I32) {} -> $result $ops )*}
    };
}

predicated_ops! {
    [#[ods(traits(Pure))]] (lhs: IntVector, rhs: IntVector) -> (Compatible) {
        VpAdd = "intr.vp.add"; VpSub = "intr.vp.sub"; VpMul = "intr.vp.mul";
        VpSDiv = "intr.vp.sdiv"; VpUDiv = "intr.vp.udiv"; VpSRem = "intr.vp.srem"; VpURem = "intr.vp.urem";
        VpShl = "intr.vp.shl"; VpAShr = "intr.vp.ashr"; VpLShr = "intr.vp.lshr";
        VpAnd = "intr.vp.and"; VpOr = "intr.vp.or"; VpXor = "intr.vp.xor";
        VpSMax = "intr.vp.smax"; VpSMin = "intr.vp.smin"; VpUMax = "intr.vp.umax"; VpUMin = "intr.vp.umin";
    }
    [#[ods(traits(Pure))]] (op: FloatVector) -> (Compatible) {
        VpFNeg = "intr.vp.fneg";
    }
    [#[ods(traits(Pure))]] (lhs: FloatVector, rhs: FloatVector) -> (Compatible) {
        VpFAdd = "intr.vp.fadd"; VpFSub = "intr.vp.fsub"; VpFMul = "intr.vp.fmul";
        VpFDiv = "intr.vp.fdiv"; VpFRem = "intr.vp.frem";
    }
    [#[ods(traits(Pure))]] (op1: FloatVector, op2: FloatVector, op3: FloatVector) -> (Compatible) {
        VpFma = "intr.vp.fma"; VpFMulAdd = "intr.vp.fmuladd";
    }
    [#[ods(traits(Pure))]] (src: IntVector) -> (Compatible) {
        VpTrunc = "intr.vp.trunc"; VpSExt = "intr.vp.sext"; VpZExt = "intr.vp.zext";
        VpSIToFP = "intr.vp.sitofp"; VpUIToFP = "intr.vp.uitofp"; VpIntToPtr = "intr.vp.inttoptr";
    }
    [#[ods(traits(Pure))]] (src: FloatVector) -> (Compatible) {
        VpFPTrunc = "intr.vp.fptrunc"; VpFPExt = "intr.vp.fpext";
        VpFPToSI = "intr.vp.fptosi"; VpFPToUI = "intr.vp.fptoui";
    }
    [#[ods(traits(Pure))]] (src: PointerVector) -> (Compatible) {
        VpPtrToInt = "intr.vp.ptrtoint";
    }
    [#[ods(traits(Pure))]] (start_value: AnySignlessInteger, val: IntVector) -> (Compatible) {
        VpReduceAdd = "intr.vp.reduce.add"; VpReduceMul = "intr.vp.reduce.mul";
        VpReduceAnd = "intr.vp.reduce.and"; VpReduceOr = "intr.vp.reduce.or"; VpReduceXor = "intr.vp.reduce.xor";
        VpReduceSMax = "intr.vp.reduce.smax"; VpReduceSMin = "intr.vp.reduce.smin";
        VpReduceUMax = "intr.vp.reduce.umax"; VpReduceUMin = "intr.vp.reduce.umin";
    }
    [#[ods(traits(Pure))]] (start_value: AnyFloat, val: FloatVector) -> (Compatible) {
        VpReduceFAdd = "intr.vp.reduce.fadd"; VpReduceFMul = "intr.vp.reduce.fmul";
        VpReduceFMax = "intr.vp.reduce.fmax"; VpReduceFMin = "intr.vp.reduce.fmin";
    }
    [] (ptr: PointerType) -> (Compatible) {
        VpLoad = "intr.vp.load";
    }
    [] (val: Vector, ptr: PointerType) -> () {
        VpStore = "intr.vp.store";
    }
    [] (ptr: PointerType, stride: AnySignlessInteger) -> (Compatible) {
        VpStridedLoad = "intr.experimental.vp.strided.load";
    }
    [] (val: Vector, ptr: PointerType, stride: AnySignlessInteger) -> () {
        VpStridedStore = "intr.experimental.vp.strided.store";
    }
}

ops! {
    [#[ods(traits(Pure))]] (cond: Mask, true_val: Vector, false_val: Vector, evl: I32) {} -> (Compatible) {
        VpSelect = "intr.vp.select"; VpMerge = "intr.vp.merge";
    }
}
