//! Ops that show literals, attributes and properties.

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

use super::attributes::*;
use super::enums::*;

#[derive(Op)]
#[ods(name = "test.format_literal_op")]
#[assembly_format(r"`keyword_$.` `->` `:` `,` `=` `<` `>` `(` `)` `[` `]` `` `(` ` ` `)` `?` `+` `*` `{` `\n` `}` attr-dict")]
pub struct FormatLiteralOp;

#[derive(Op)]
#[ods(name = "test.ellipsis")]
#[assembly_format("`(` $operands (`...` $variadic^)? `)` attr-dict `:` type($operands) `...`")]
pub struct Ellipsis {
    #[operand]
    pub operands: Vec<Value>,
    #[attr(UnitAttr)]
    pub variadic: bool,
}

#[derive(Op)]
#[ods(name = "test.format_attr_op")]
#[assembly_format("$attr attr-dict")]
pub struct FormatAttrOp {
    #[attr]
    pub attr: i64,
}

#[derive(Op)]
#[ods(name = "test.format_opt_attr_op_a")]
#[assembly_format("(`(` $opt_attr^ `)`)? attr-dict")]
pub struct FormatOptAttrOpA {
    #[attr]
    pub opt_attr: Option<i64>,
}

#[derive(Op)]
#[ods(name = "test.format_opt_attr_op_b")]
#[assembly_format("($opt_attr^)? attr-dict")]
pub struct FormatOptAttrOpB {
    #[attr]
    pub opt_attr: Option<i64>,
}

#[derive(Op)]
#[ods(name = "test.format_symbol_name_attr_op")]
#[assembly_format("$attr attr-dict")]
pub struct FormatSymbolNameAttrOp {
    #[attr(SymbolNameAttr)]
    pub attr: Str,
}

#[derive(Op)]
#[ods(name = "test.format_opt_symbol_name_attr_op")]
#[assembly_format("($opt_attr^)? attr-dict")]
pub struct FormatOptSymbolNameAttrOp {
    #[attr(SymbolNameAttr)]
    pub opt_attr: Option<Str>,
}

#[derive(Op)]
#[ods(name = "test.format_opt_symbol_ref_attr_op")]
#[assembly_format("($opt_attr^)? attr-dict")]
pub struct FormatOptSymbolRefAttrOp {
    #[attr(SymbolRefAttr)]
    pub opt_attr: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.format_attr_dict_w_keyword")]
#[assembly_format("attr-dict-with-keyword")]
pub struct FormatAttrDictWKeyword {
    #[attr]
    pub attr: i64,
    #[attr]
    pub opt_attr: Option<i64>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_unit_attribute")]
#[assembly_format("(`is_optional` $is_optional^)? attr-dict")]
pub struct FormatOptionalUnitAttribute {
    #[attr(UnitAttr)]
    pub is_optional: bool,
}

#[derive(Op)]
#[ods(name = "test.format_optional_unit_attribute_no_elide")]
#[assembly_format("($is_optional^)? attr-dict")]
pub struct FormatOptionalUnitAttributeNoElide {
    #[attr(UnitAttr)]
    pub is_optional: bool,
}

#[derive(Op)]
#[ods(name = "test.format_optional_else")]
#[assembly_format("(`then` $isFirstBranchPresent^):(`else`)? attr-dict")]
pub struct FormatOptionalElse {
    #[attr(UnitAttr, rename = "isFirstBranchPresent")]
    pub is_first_branch_present: bool,
}

#[derive(Op)]
#[ods(name = "test.format_literal_following_optional_group")]
#[assembly_format("(`(` $value^ `)`)? `:` $type attr-dict")]
pub struct FormatLiteralFollowingOptionalGroup {
    #[attr]
    pub r#type: Type,
    #[attr]
    pub value: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.type_attr_of")]
#[assembly_format("attr-dict $type")]
pub struct TypeAttrOfOp {
    #[attr(TypeAttrOf<I64>)]
    pub r#type: Type,
}

#[derive(Op)]
#[ods(name = "test.dense_array_attr")]
#[assembly_format(
    "`i1attr` `=` $i1attr `i8attr` `=` $i8attr `i16attr` `=` $i16attr `i32attr` `=` $i32attr `i64attr` `=` $i64attr `f32attr` `=` $f32attr `f64attr` `=` $f64attr `emptyattr` `=` $emptyattr attr-dict"
)]
pub struct DenseArrayAttr {
    #[attr(DenseBoolArrayAttr)]
    pub i1attr: Vec<bool>,
    #[attr(DenseI8ArrayAttr)]
    pub i8attr: Vec<i8>,
    #[attr(DenseI16ArrayAttr)]
    pub i16attr: Vec<i16>,
    #[attr(DenseI32ArrayAttr)]
    pub i32attr: Vec<i32>,
    #[attr(DenseI64ArrayAttr)]
    pub i64attr: Vec<i64>,
    #[attr(DenseF32ArrayAttr)]
    pub f32attr: Vec<f32>,
    #[attr(DenseF64ArrayAttr)]
    pub f64attr: Vec<f64>,
    #[attr(DenseI32ArrayAttr)]
    pub emptyattr: Vec<i32>,
}

#[derive(Op)]
#[ods(name = "test.variadic_args_types_split")]
#[assembly_format("$str (`,` $args^)? attr-dict (`:` type($args)^)?")]
pub struct VariadicArgsTypesSplit {
    #[attr]
    pub str: Str,
    #[operand]
    pub args: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.default_value_print")]
#[assembly_format("attr-dict $operand")]
pub struct DefaultValuePrint {
    #[attr(I32Attr, default = 0)]
    pub value_with_default: i32,
    #[operand(I32)]
    pub operand: Value,
}

#[derive(Op)]
#[ods(name = "test.format_optional_enum_attr")]
#[assembly_format("($attr^)? attr-dict")]
pub struct FormatOptionalEnumAttr {
    #[attr]
    pub attr: Option<SomeI64Enum>,
}

#[derive(Op)]
#[ods(name = "test.format_optional_default_attrs")]
#[assembly_format("($str^)? ($sym^)? ($e^)? attr-dict")]
pub struct FormatOptionalDefaultAttrs {
    #[attr(default = "default")]
    pub str: Str,
    #[attr(SymbolNameAttr, default = "default")]
    pub sym: Str,
    #[attr(default = SomeI64Enum::Case5)]
    pub e: SomeI64Enum,
}

#[derive(Op)]
#[ods(name = "test.op_with_enum")]
#[assembly_format("$value (`tag` $tag^)? attr-dict")]
pub struct OpWithEnum {
    #[attr]
    pub value: TestEnumAttr,
    #[attr]
    pub tag: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.op_with_bit_enum")]
#[assembly_format("$value (`tag` $tag^)? attr-dict")]
pub struct OpWithBitEnum {
    #[attr]
    pub value: TestBitEnumAttr,
    #[attr]
    pub tag: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.op_with_bit_enum_vbar")]
#[assembly_format("$value (`tag` $tag^)? attr-dict")]
pub struct OpWithBitEnumVbar {
    #[attr]
    pub value: TestBitEnumVerticalBarAttr,
    #[attr]
    pub tag: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.array_of_attr_op")]
#[assembly_format("`a` `=` $a `,` `b` `=` $b `,` `c` `=` $c attr-dict")]
pub struct ArrayOfAttrOp {
    #[attr]
    pub a: TestArrayOfUglyAttrs,
    #[attr]
    pub b: TestArrayOfInts,
    #[attr]
    pub c: TestArrayOfEnums,
}

#[derive(Op)]
#[ods(name = "test.format_compound_attr")]
#[assembly_format("$compound attr-dict-with-keyword")]
pub struct FormatCompoundAttr {
    #[attr]
    pub compound: CompoundAAttr,
}

#[derive(Op)]
#[ods(name = "test.format_cpmd_nested_attr")]
#[assembly_format("`nested` $nested attr-dict-with-keyword")]
pub struct FormatCpmdNestedAttr {
    #[attr]
    pub nested: CompoundNestedOuter,
}

#[derive(Op)]
#[ods(name = "test.format_qual_cpmd_nested_attr")]
#[assembly_format("`nested` qualified($nested) attr-dict-with-keyword")]
pub struct FormatQualCpmdNestedAttr {
    #[attr]
    pub nested: CompoundNestedOuter,
}
