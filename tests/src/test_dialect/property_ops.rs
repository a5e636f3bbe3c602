//! Ops that show native properties.

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

use super::enums::TestEnum;

#[derive(Op)]
#[ods(name = "test.format_optional_prop_dict")]
#[assembly_format("prop-dict attr-dict")]
pub struct FormatOptionalPropDict {
    #[prop]
    pub a: Option<String>,
    #[prop(default = 1)]
    pub b: i32,
}

#[derive(Op)]
#[ods(name = "test.with_properties_and_attr")]
#[assembly_format("$lhs prop-dict attr-dict")]
pub struct WithPropertiesAndAttr {
    #[attr(I32Attr)]
    pub lhs: i32,
    #[prop]
    pub rhs: i64,
}

#[derive(Op)]
#[ods(name = "test.variadic_segment_prop")]
#[assembly_format("$a1 `:` $a2 `:` type($b1) `:` type($b2) prop-dict attr-dict `end`")]
pub struct VariadicSegmentProp {
    #[operand(I64)]
    pub a1: Vec<Value>,
    #[operand(I64)]
    pub a2: Vec<Value>,
    #[result(I64)]
    pub b1: Vec<Value>,
    #[result(I64)]
    pub b2: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.with_properties")]
#[assembly_format(
    "`a` `=` $a `,` `b` `=` $b `,` `c` `=` $c `,` `flag` `=` $flag `,` `array` `=` $array `,` `array32` `=` $array32 attr-dict"
)]
pub struct WithProperties {
    #[prop]
    pub a: i64,
    #[attr]
    pub b: Str,
    #[prop]
    pub c: String,
    #[prop]
    pub flag: bool,
    #[prop]
    pub array: Vec<i64>,
    #[prop]
    pub array32: Vec<i32>,
}

#[derive(Op)]
#[ods(name = "test.with_default_valued_properties")]
#[assembly_format("($a^) : (`na`)? ($b^)? ($c^)? ($unit^)? attr-dict")]
pub struct WithDefaultValuedProperties {
    #[attr(I32Attr, default = 0)]
    pub a: i32,
    #[prop(default = "")]
    pub b: String,
    #[prop(default = -1)]
    pub c: i32,
    #[prop(unit)]
    pub unit: bool,
}

#[derive(Op)]
#[ods(name = "test.format_optional_unit_property")]
#[assembly_format("(`is_optional` $is_optional^)? attr-dict")]
pub struct FormatOptionalUnitProperty {
    #[prop(unit)]
    pub is_optional: bool,
}

#[derive(Op)]
#[ods(name = "test.op_with_enum_prop")]
#[assembly_format("$value attr-dict")]
pub struct OpWithEnumProp {
    #[prop]
    pub value: TestEnum,
}
