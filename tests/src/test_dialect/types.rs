//! The dialect's types.

use ods_runtime::constraints::{AnyInteger, AnyOf, I16, I32};
use ods_runtime::prelude::*;

use super::parameter_directives::{
    BarString, CustomTypeA, CustomTypeB, FooString, compound_syntax,
};

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.smpla")]
pub struct SimpleA;

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_a", custom_syntax)]
pub struct CompoundAType {
    pub width: i32,
    pub r#type: Type,
    pub ints: Vec<i32>,
}

compound_syntax!(CompoundAType);

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_inner")]
#[assembly_format("`<` $some_int $cmpdA `>`")]
pub struct CompoundNestedInnerType {
    pub some_int: i32,
    #[param(rename = "cmpdA")]
    pub cmpd_a: CompoundAType,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_nested_outer")]
#[assembly_format("`<` `i` $inner `>`")]
pub struct CompoundNestedOuterType {
    pub inner: CompoundNestedInnerType,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_nested_outer_qual")]
#[assembly_format("`<` `i` qualified($inner) `>`")]
pub struct CompoundNestedOuterTypeQual {
    pub inner: CompoundNestedInnerType,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.type_with_format")]
#[assembly_format("`<` $one `,` struct($three, $two) `>`")]
pub struct TestTypeWithFormat {
    pub one: i64,
    pub two: Str,
    pub three: Attribute,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.struct_capture_all")]
#[assembly_format("`<` struct(params) `>`")]
pub struct TestTypeStructCaptureAll {
    pub v0: i32,
    pub v1: i32,
    pub v2: i32,
    pub v3: i32,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_param")]
#[assembly_format("`<` $a `,` $b (`,` $c^)? `>`")]
pub struct TestTypeOptionalParam {
    pub a: Option<i32>,
    pub b: i32,
    pub c: Option<Attribute>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_params")]
#[assembly_format("`<` params `>`")]
pub struct TestTypeOptionalParams {
    pub a: Option<i32>,
    pub b: Str,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_struct")]
#[assembly_format("`<` struct(params) `>`")]
pub struct TestTypeOptionalStruct {
    pub a: Option<i32>,
    pub b: Str,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.all_optional_params", allow(ambiguous_format))]
#[assembly_format("`<` params `>`")]
pub struct TestTypeAllOptionalParams {
    pub a: Option<i32>,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.all_optional_struct")]
#[assembly_format("`<` struct(params) `>`")]
pub struct TestTypeAllOptionalStruct {
    pub a: Option<i32>,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_group")]
#[assembly_format("`<` (`(` $b^ `)`) : (`x`)? $a `>`")]
pub struct TestTypeOptionalGroup {
    pub a: i32,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_group_params", allow(ambiguous_format))]
#[assembly_format("`<` (`(` params^ `)`) : (`x`)? `>`")]
pub struct TestTypeOptionalGroupParams {
    #[param(default = 10)]
    pub a: i32,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.spaces")]
#[assembly_format(r"`<` ` ` $a `\n` `(` `)` `` `(` `)` $b `>`")]
pub struct TestTypeSpaces {
    pub a: i32,
    pub b: i32,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_value_type")]
#[assembly_format("(`<` $value^ `>`)?")]
pub struct TestTypeOptionalValueType {
    pub value: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.default_valued_type")]
#[assembly_format("`<` (`(` $type^ `)`)? `>`")]
pub struct TestTypeDefaultValuedType {
    #[param(AnyInteger, default = Type::I32, type_name = "mlir::IntegerType")]
    pub r#type: Type,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.optional_type_string")]
#[assembly_format("(`<` $str^ `>`)?")]
pub struct TestTypeOptionalString {
    #[param(default = "default")]
    pub str: Str,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.else_anchor_struct")]
#[assembly_format("`<` (`?`) : (struct($a, $b)^)? `>`")]
pub struct TestTypeElseAnchorStruct {
    pub a: Option<i32>,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.custom_type")]
#[assembly_format("`<` custom<CustomTypeA>($a) `` custom<CustomTypeB>(ref($a), $b) `>`")]
pub struct TestTypeCustom {
    pub a: i32,
    pub b: Option<i32>,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.custom_type_string")]
#[assembly_format("`<` custom<FooString>($foo) custom<BarString>(ref($foo)) `>`")]
pub struct TestTypeCustomString {
    pub foo: Str,
}

#[derive(Type, Clone, Debug, PartialEq)]
#[ods(name = "test.type_verification")]
#[assembly_format("`<` $param `>`")]
pub struct TestTypeVerification {
    #[param(AnyOf<(I16, I32)>)]
    pub param: Type,
}
