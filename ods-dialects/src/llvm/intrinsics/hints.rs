//! What tells the optimiser or another tool something, and computes nothing.

use ods_runtime::constraints::AnyType;

use crate::llvm::ops::{Bundles, verify_bundles};
use crate::llvm::prelude::*;

ops! {
    [
        #[ods(verify)]
        #[assembly_format(
            "$cond (custom<Bundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags)^)?
             `:` type($cond) attr-dict"
        )]
    ] (cond: I1) {
        /// The values of each operand bundle.
        #[operand(Compatible, segments = "op_bundle_sizes")]
        pub op_bundle_operands: Vec<Vec<Value>>,
        /// The name of each bundle, as a string.
        #[attr(ArrayAttr, default = [], optional)]
        pub op_bundle_tags: Vec<Attribute>,
    } -> () {
        Assume = "intr.assume";
    }

    [
        #[ods(traits(Pure), same_types(operands, results))]
        #[assembly_format("$val `,` $expected attr-dict `:` type($val)")]
    ] (val: AnySignlessInteger, expected: AnySignlessInteger) {} -> (Compatible) {
        Expect = "intr.expect";
    }

    [
        #[ods(traits(Pure), same_types(val, expected, res))]
        #[assembly_format("$val `,` $expected `,` $prob attr-dict `:` type($val)")]
    ] (val: AnySignlessInteger, expected: AnySignlessInteger) {
        /// How likely the two are to be equal, from 0 to 1.
        #[attr]
        pub prob: f64,
    } -> (Compatible) {
        ExpectWithProbability = "intr.expect.with.probability";
    }

    [#[ods(traits(Pure))]] (val: Compatible) {} -> (I1) {
        IsConstant = "intr.is.constant";
    }

    [
        #[ods(traits(Pure), same_types(operands, results))]
        #[assembly_format("$operand attr-dict `:` type($operand)")]
    ] (operand: AnyType) {} -> (Compatible) {
        SsaCopy = "intr.ssa.copy";
    }

    [#[assembly_format("$scope attr-dict")]] () {
        /// The scope that starts here.
        #[attr(AliasScopeAttr)]
        pub scope: Attribute,
    } -> () {
        NoAliasScopeDecl = "intr.experimental.noalias.scope.decl";
    }

    [#[ods(same_types(res, integer), same_types(annotation, file_name))]]
    (integer: AnySignlessInteger, annotation: PointerType, file_name as "fileName": PointerType, line: I32)
    {} -> (AnySignlessInteger) {
        Annotation = "intr.annotation";
    }

    [#[ods(same_types(res, ptr), same_types(annotation, file_name, attr))]]
    (ptr: PointerType, annotation: PointerType, file_name as "fileName": PointerType, line: I32, attr: PointerType)
    {} -> (PointerType) {
        PtrAnnotation = "intr.ptr.annotation";
    }

    [#[ods(same_types(annotation, file_name, attr))]]
    (val: PointerType, annotation: PointerType, file_name as "fileName": PointerType, line: I32, attr: PointerType)
    {} -> () {
        VarAnnotation = "intr.var.annotation";
    }
}

impl Verify for Assume {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_bundles(*op, op.op_bundle_operands().len(), &op.op_bundle_tags())
    }
}
