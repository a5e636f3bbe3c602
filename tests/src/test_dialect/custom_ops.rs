//! Ops that show custom directives.

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

use super::directives::*;

#[derive(Op)]
#[ods(name = "test.format_custom_directive_operands")]
#[assembly_format("custom<CustomDirectiveOperands>($operand, $optOperand, $varOperands) attr-dict")]
pub struct FormatCustomDirectiveOperands {
    #[operand(I64)]
    pub operand: Value,
    #[operand(I64, rename = "optOperand")]
    pub opt_operand: Option<Value>,
    #[operand(I64, rename = "varOperands")]
    pub var_operands: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_operands_and_types")]
#[assembly_format(
    "custom<CustomDirectiveOperandsAndTypes>($operand, $optOperand, $varOperands, type($operand), type($optOperand), type($varOperands)) attr-dict"
)]
pub struct FormatCustomDirectiveOperandsAndTypes {
    #[operand]
    pub operand: Value,
    #[operand(rename = "optOperand")]
    pub opt_operand: Option<Value>,
    #[operand(rename = "varOperands")]
    pub var_operands: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_results")]
#[assembly_format(
    "custom<CustomDirectiveResults>(type($result), type($optResult), type($varResults)) attr-dict"
)]
pub struct FormatCustomDirectiveResults {
    #[result]
    pub result: Value,
    #[result(rename = "optResult")]
    pub opt_result: Option<Value>,
    #[result(rename = "varResults")]
    pub var_results: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_results_with_type_refs")]
#[assembly_format(
    "custom<CustomDirectiveResults>(type($result), type($optResult), type($varResults)) custom<CustomDirectiveWithTypeRefs>(ref(type($result)), ref(type($optResult)), ref(type($varResults))) attr-dict"
)]
pub struct FormatCustomDirectiveResultsWithTypeRefs {
    #[result]
    pub result: Value,
    #[result(rename = "optResult")]
    pub opt_result: Option<Value>,
    #[result(rename = "varResults")]
    pub var_results: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_with_optional_operand_ref")]
#[assembly_format(
    "($optOperand^)? `:` custom<CustomDirectiveOptionalOperandRef>(ref($optOperand)) attr-dict"
)]
pub struct FormatCustomDirectiveWithOptionalOperandRef {
    #[operand(I64, rename = "optOperand")]
    pub opt_operand: Option<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_regions")]
#[assembly_format("custom<CustomDirectiveRegions>($region, $other_regions) attr-dict")]
pub struct FormatCustomDirectiveRegions {
    #[region]
    pub region: Region,
    #[region]
    pub other_regions: Vec<Region>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_successors", traits(Terminator))]
#[assembly_format("custom<CustomDirectiveSuccessors>($successor, $successors) attr-dict")]
pub struct FormatCustomDirectiveSuccessors {
    #[successor]
    pub successor: Block,
    #[successor]
    pub successors: Vec<Block>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_attributes")]
#[assembly_format("custom<CustomDirectiveAttributes>($attr, $optAttr) attr-dict")]
pub struct FormatCustomDirectiveAttributes {
    #[attr(I64Attr)]
    pub attr: Attribute,
    #[attr(I64Attr, rename = "optAttr")]
    pub opt_attr: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_spacing")]
#[assembly_format(
    "custom<CustomDirectiveSpacing>($attr1) custom<CustomDirectiveSpacing>($attr2) attr-dict"
)]
pub struct FormatCustomDirectiveSpacing {
    #[attr]
    pub attr1: Str,
    #[attr]
    pub attr2: Str,
}

#[derive(Op)]
#[ods(name = "test.format_custom_directive_attrdict")]
#[assembly_format("custom<CustomDirectiveAttrDict>(attr-dict)")]
pub struct FormatCustomDirectiveAttrdict {
    #[attr]
    pub attr: i64,
    #[attr(rename = "optAttr")]
    pub opt_attr: Option<i64>,
}

#[derive(Op)]
#[ods(name = "test.typed_attr")]
#[assembly_format("attr-dict $type `=` custom<AttrElideType>(ref($type), $attr)")]
pub struct TypedAttr {
    #[attr]
    pub r#type: Type,
    #[attr]
    pub attr: Attribute,
}

#[derive(Op)]
#[ods(name = "test.optional_custom_attr")]
#[assembly_format("attr-dict (custom<OptionalCustomParser>($attr)^) : (`bar`)?")]
pub struct OptionalCustomAttr {
    #[attr(I1Attr)]
    pub attr: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "test.using_property_ref_in_custom")]
#[assembly_format(
    "custom<IntProperty>($first) `+` custom<SumProperty>($second, ref($first)) attr-dict"
)]
pub struct UsingPropertyRefInCustom {
    #[prop]
    pub first: i64,
    #[prop]
    pub second: i64,
}

#[derive(Op)]
#[ods(name = "test.switch_with_no_break", traits(NoTerminator))]
#[assembly_format("$arg attr-dict custom<SwitchCases>($cases, $caseRegions)")]
pub struct SwitchWithNoBreak {
    #[operand(Index)]
    pub arg: Value,
    #[attr(DenseI64ArrayAttr)]
    pub cases: Vec<i64>,
    #[region(SizedRegion<1>, rename = "caseRegions")]
    pub case_regions: Vec<Region>,
}
