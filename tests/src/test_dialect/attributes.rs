//! The dialect's attributes.

use ods_runtime::constraints::AnyInteger;
use ods_runtime::prelude::*;

use super::enums::{SimpleEnum, TestBitEnum, TestBitEnumVerticalBar, TestEnum};
use super::parameter_directives::{TrueFalse, compound_syntax};

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_a", custom_syntax)]
pub struct CompoundAAttr {
    pub width: i32,
    pub r#type: Type,
    pub ints: Vec<i32>,
}

compound_syntax!(CompoundAAttr);

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_nested_inner")]
#[assembly_format("`<` $some_int $cmpdA `>`")]
pub struct CompoundNestedInner {
    pub some_int: i32,
    #[param(rename = "cmpdA")]
    pub cmpd_a: CompoundAAttr,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_nested_outer")]
#[assembly_format("`<` `i` $inner `>`")]
pub struct CompoundNestedOuter {
    pub inner: CompoundNestedInner,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.cmpnd_nested_outer_qual")]
#[assembly_format("`<` `i` qualified($inner) `>`")]
pub struct CompoundNestedOuterQual {
    pub inner: CompoundNestedInner,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_params")]
#[assembly_format("`<` params `>`")]
pub struct TestAttrParams {
    pub v0: i32,
    pub v1: i32,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_with_type")]
#[assembly_format("`<` $int_type `,` $any_type `>`")]
pub struct TestAttrWithTypeParam {
    #[param(AnyInteger)]
    pub int_type: Type,
    pub any_type: Type,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_ugly")]
#[assembly_format("`begin` $attr `end`")]
pub struct TestAttrUgly {
    pub attr: Attribute,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_self_type_format")]
#[assembly_format("`<` $a `>`")]
pub struct TestAttrSelfTypeParameterFormat {
    pub a: i32,
    #[param(self_type)]
    pub r#type: Type,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_self_type_struct_format")]
#[assembly_format("`<` struct(params) `>`")]
pub struct TestAttrSelfTypeParameterStructFormat {
    pub a: i32,
    #[param(self_type)]
    pub r#type: Type,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.attr_with_optional_signed")]
#[assembly_format("`<` $value `>`")]
pub struct TestAttrWithOptionalSigned {
    pub value: Option<i64>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.custom_anchor")]
#[assembly_format("`<` $a (`>`) : (`,` custom<TrueFalse>($b)^ `>`)?")]
pub struct TestCustomAnchor {
    pub a: i32,
    pub b: Option<i32>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.enum")]
#[assembly_format("$value")]
pub struct TestEnumAttr {
    pub value: TestEnum,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.simple_enum", allow(ambiguous_format))]
#[assembly_format("`` $value")]
pub struct TestSimpleEnumAttr {
    pub value: SimpleEnum,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.bit_enum")]
#[assembly_format("`<` $value `>`")]
pub struct TestBitEnumAttr {
    pub value: Bits<TestBitEnum>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.bit_enum_vbar")]
#[assembly_format("`<` $value `>`")]
pub struct TestBitEnumVerticalBarAttr {
    pub value: Bits<TestBitEnumVerticalBar>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.array_of_ints")]
#[assembly_format("`[` (`]`) : ($value^ `]`)?")]
pub struct TestArrayOfInts {
    #[param(default = [])]
    pub value: Vec<i32>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.array_of_enums")]
#[assembly_format("`[` (`]`) : ($value^ `]`)?")]
pub struct TestArrayOfEnums {
    #[param(default = [])]
    pub value: Vec<TestSimpleEnumAttr>,
}

#[derive(Attr, Clone, Debug, PartialEq)]
#[ods(name = "test.array_of_ugly")]
#[assembly_format("`[` (`]`) : ($value^ ` ` `]`)?")]
pub struct TestArrayOfUglyAttrs {
    #[param(default = [])]
    pub value: Vec<TestAttrUgly>,
}
