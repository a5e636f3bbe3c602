//! Ops whose result types follow from the rest.

use ods_runtime::Result;
use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(
    name = "test.format_infer_variadic_type_from_non_variadic",
    same_types(operands, results)
)]
#[assembly_format("operands attr-dict `:` type($result)")]
pub struct FormatInferVariadicTypeFromNonVariadic {
    #[operand]
    pub args: Vec<Value>,
    #[result]
    pub result: Value,
}

#[derive(Op)]
#[ods(
    name = "test.format_all_types_match_var",
    same_types(value1, value2, result)
)]
#[assembly_format("attr-dict $value1 `,` $value2 `:` type($value1)")]
pub struct FormatAllTypesMatchVar {
    #[operand]
    pub value1: Value,
    #[operand]
    pub value2: Value,
    #[result]
    pub result: Value,
}

#[derive(Op)]
#[ods(
    name = "test.format_all_types_match_attr",
    same_types(value1, value2, result)
)]
#[assembly_format("attr-dict $value1 `,` $value2")]
pub struct FormatAllTypesMatchAttr {
    #[attr(TypedAttrInterface)]
    pub value1: Attribute,
    #[operand]
    pub value2: Value,
    #[result]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_types_match_var", type_of(result = value, summary = "result type matches operand"))]
#[assembly_format("attr-dict $value `:` type($value)")]
pub struct FormatTypesMatchVar {
    #[operand]
    pub value: Value,
    #[result]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_types_match_variadic", type_of(result = value, summary = "result type matches operand"))]
#[assembly_format("attr-dict $value `:` type($value)")]
pub struct FormatTypesMatchVariadic {
    #[operand]
    pub value: Vec<Value>,
    #[result]
    pub result: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_types_match_attr", type_of(result = value, summary = "result type matches constant"))]
#[assembly_format("attr-dict $value")]
pub struct FormatTypesMatchAttr {
    #[attr(TypedAttrInterface)]
    pub value: Attribute,
    #[result]
    pub result: Value,
}

#[derive(Op)]
#[ods(name = "test.format_types_match_context", type_of(result = in_tuple(value), summary = "tuple result type matches operand type"))]
#[assembly_format("attr-dict $value `:` type($value)")]
pub struct FormatTypesMatchContext {
    #[operand]
    pub value: Value,
    #[result]
    pub result: Value,
}

fn in_tuple(cx: &Context, ty: Type) -> Type {
    Type::tuple(cx, &[ty])
}

#[derive(Op)]
#[ods(name = "test.format_infer_type", infer_types)]
#[assembly_format("attr-dict")]
pub struct FormatInferType {
    #[result(rename = "")]
    pub value: Value,
}

impl InferTypes for FormatInferType {
    fn infer_types(_: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        results.push(Type::I16);
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "test.format_infer_type_regions", infer_types)]
#[assembly_format("$region attr-dict")]
pub struct FormatInferTypeRegions {
    #[result]
    pub outs: Vec<Value>,
    #[region]
    pub region: Region,
}

impl InferTypes for FormatInferTypeRegions {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let ir = op.ir();
        results.extend(
            ir.entry_block(op.region())
                .into_iter()
                .flat_map(|entry| ir.types_of(ir.arguments(entry))),
        );
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "test.format_infer_type_all_operands_and_types", infer_types)]
#[assembly_format("`(` operands `)` attr-dict `:` type(operands)")]
pub struct FormatInferTypeAllOperandsAndTypes {
    #[operand]
    pub args: Vec<Value>,
    #[result]
    pub outs: Vec<Value>,
}

#[derive(Op)]
#[ods(
    name = "test.format_infer_type_all_types_two_operands",
    same_variadic_operand_size,
    infer_types
)]
#[assembly_format("`(` $args0 `)` `(` $args1 `)` attr-dict `:` type(operands)")]
pub struct FormatInferTypeAllTypesTwoOperands {
    #[operand]
    pub args0: Vec<Value>,
    #[operand]
    pub args1: Vec<Value>,
    #[result]
    pub outs: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_infer_type_variadic_operands", infer_types)]
#[assembly_format("`(` $a `:` type($a) `)` `(` $b `:` type($b) `)` attr-dict")]
pub struct FormatInferTypeVariadicOperands {
    #[operand(I32)]
    pub a: Vec<Value>,
    #[operand(I64)]
    pub b: Vec<Value>,
    #[result]
    pub outs: Vec<Value>,
}

macro_rules! results_mirror_operands {
    ($($Op:ty),*) => {$(
        impl InferTypes for $Op {
            fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
                results.extend(op.ir().types_of(op.operands()));
                Ok(())
            }
        }
    )*};
}

results_mirror_operands!(
    FormatInferTypeAllOperandsAndTypes,
    FormatInferTypeAllTypesTwoOperands,
    FormatInferTypeVariadicOperands
);
