//! Ops that show operands, results and their types.

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

use super::types::{CompoundNestedOuterType, TestTypeOptionalValueType};

#[derive(Op)]
#[ods(name = "test.else_anchor")]
#[assembly_format("`(` (`?`) : (`` $a^ `:` type($a))? `)` attr-dict")]
pub struct ElseAnchor {
    #[operand]
    pub a: Option<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_cpmd_nested_type")]
#[assembly_format("$nested `nested` type($nested) attr-dict-with-keyword")]
pub struct FormatCpmdNestedType {
    #[operand(CompoundNestedOuterType)]
    pub nested: Value,
}

#[derive(Op)]
#[ods(name = "test.format_qual_cpmd_nested_type")]
#[assembly_format("$nested `nested` qualified(type($nested)) attr-dict-with-keyword")]
pub struct FormatQualCpmdNestedType {
    #[operand(CompoundNestedOuterType)]
    pub nested: Value,
}

#[derive(Op)]
#[ods(name = "test.format_maybe_empty_type")]
#[assembly_format("$in `:` type($in) attr-dict")]
pub struct FormatMaybeEmptyType {
    #[operand(TestTypeOptionalValueType)]
    pub r#in: Value,
}

#[derive(Op)]
#[ods(name = "test.format_buildable_type_op")]
#[assembly_format("$buildable attr-dict")]
pub struct FormatBuildableTypeOp {
    #[operand(I64)]
    pub buildable: Value,
    #[result(I64)]
    pub buildable_res: Value,
}

#[derive(Op)]
#[ods(name = "test.format_operand_a_op")]
#[assembly_format("operands `:` type(operands) attr-dict")]
pub struct FormatOperandAOp {
    #[operand(I64)]
    pub buildable: Value,
    #[operand(AnyMemRef)]
    pub operand: Value,
}

#[derive(Op)]
#[ods(name = "test.format_operand_b_op")]
#[assembly_format("operands `:` type($operand) attr-dict")]
pub struct FormatOperandBOp {
    #[operand(I64)]
    pub buildable: Value,
    #[operand(AnyMemRef)]
    pub operand: Value,
}

#[derive(Op)]
#[ods(name = "test.format_operand_c_op")]
#[assembly_format("$buildable `,` $operand `:` type(operands) attr-dict")]
pub struct FormatOperandCOp {
    #[operand(I64)]
    pub buildable: Value,
    #[operand(AnyMemRef)]
    pub operand: Value,
}

#[derive(Op)]
#[ods(name = "test.format_operand_e_op")]
#[assembly_format("$buildable `,` $operand `:` type($buildable) `,` type($operand) attr-dict")]
pub struct FormatOperandEOp {
    #[operand(I64)]
    pub buildable: Value,
    #[operand(AnyMemRef)]
    pub operand: Value,
}

#[derive(Op)]
#[ods(name = "test.format_result_a_op")]
#[assembly_format("type($result) attr-dict")]
pub struct FormatResultAOp {
    #[result(I64)]
    pub buildable_res: Value,
    #[result(AnyMemRef)]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_result_b_op")]
#[assembly_format("type(results) attr-dict")]
pub struct FormatResultBOp {
    #[result(I64)]
    pub buildable_res: Value,
    #[result(AnyMemRef)]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_result_c_op")]
#[assembly_format("functional-type($buildable_res, $result) attr-dict")]
pub struct FormatResultCOp {
    #[result(I64)]
    pub buildable_res: Value,
    #[result(AnyMemRef)]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_variadic_result")]
#[assembly_format("`:` type($result) attr-dict")]
pub struct FormatVariadicResult {
    #[result(I64)]
    pub result: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_multiple_variadic_results")]
#[assembly_format("`:` `(` type($result0) `)` `,` `(` type($result1) `)` attr-dict")]
pub struct FormatMultipleVariadicResults {
    #[result(I64)]
    pub result0: Vec<Value>,
    #[result]
    pub result1: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_variadic_operand")]
#[assembly_format("$operand `:` type($operand) attr-dict")]
pub struct FormatVariadicOperand {
    #[operand(I64)]
    pub operand: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_variadic_of_variadic_operand")]
#[assembly_format("$operand `:` type($operand) attr-dict")]
pub struct FormatVariadicOfVariadicOperand {
    #[operand(I64, segments = "operand_segments")]
    pub operand: Vec<Vec<Value>>,
}

#[derive(Op)]
#[ods(name = "test.format_multiple_variadic_operands")]
#[assembly_format("` ` `(` $operand0 `)` `,` `(` $operand1 `:` type($operand1) `)` attr-dict")]
pub struct FormatMultipleVariadicOperands {
    #[operand(I64)]
    pub operand0: Vec<Value>,
    #[operand]
    pub operand1: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_two_variadic_operands_no_buildable_type_op")]
#[assembly_format("`(` $a `:` type($a) `)` `->` `(` $b `:` type($b) `)` attr-dict")]
pub struct FormatTwoVariadicOperandsNoBuildableTypeOp {
    #[operand]
    pub a: Vec<Value>,
    #[operand]
    pub b: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_operand_result_a_op")]
#[assembly_format(
    "`(` $optional `:` type($optional) `)` `:` type($optional_res) (`[` $variadic^ `]`)? attr-dict"
)]
pub struct FormatOptionalOperandResultAOp {
    #[operand(I64)]
    pub optional: Option<Value>,
    #[operand(I64)]
    pub variadic: Vec<Value>,
    #[result(I64)]
    pub optional_res: Option<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_operand_result_b_op")]
#[assembly_format(
    "(`(` $optional^ `:` type($optional) `)`)? `:` type($optional_res) (`[` $variadic^ `]`)? attr-dict"
)]
pub struct FormatOptionalOperandResultBOp {
    #[operand(I64)]
    pub optional: Option<Value>,
    #[operand(I64)]
    pub variadic: Vec<Value>,
    #[result(I64)]
    pub optional_res: Option<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_result_a_op")]
#[assembly_format("(`:` type($optional)^ `->` type($variadic))? attr-dict")]
pub struct FormatOptionalResultAOp {
    #[result(I64)]
    pub optional: Option<Value>,
    #[result(I64)]
    pub variadic: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_result_b_op")]
#[assembly_format("(`:` type($optional) `->` type($variadic)^)? attr-dict")]
pub struct FormatOptionalResultBOp {
    #[result(I64)]
    pub optional: Option<Value>,
    #[result(I64)]
    pub variadic: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_result_c_op")]
#[assembly_format("(`:` functional-type($optional, $variadic)^)? attr-dict")]
pub struct FormatOptionalResultCOp {
    #[result(I64)]
    pub optional: Option<Value>,
    #[result(I64)]
    pub variadic: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_result_d_op")]
#[assembly_format("(`:` type($optional)^)? attr-dict")]
pub struct FormatOptionalResultDOp {
    #[result(F80)]
    pub optional: Option<Value>,
}
