//! Ops that show regions, successors and `oilist`.

use ods_runtime::constraints::*;
use ods_runtime::prelude::*;

use super::directives::CustomOptionalOperand;

#[derive(Op)]
#[ods(name = "test.return", traits(Terminator))]
pub struct Return {
    #[operand(rename = "")]
    pub values: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.format_region_a_op")]
#[assembly_format("regions attr-dict")]
pub struct FormatRegionAOp {
    #[region]
    pub region: Region,
}

#[derive(Op)]
#[ods(name = "test.format_region_b_op")]
#[assembly_format("$region attr-dict")]
pub struct FormatRegionBOp {
    #[region]
    pub region: Region,
}

#[derive(Op)]
#[ods(name = "test.format_region_c_op")]
#[assembly_format("(`region` $region^)? attr-dict")]
pub struct FormatRegionCOp {
    #[region]
    pub region: Region,
}

#[derive(Op)]
#[ods(name = "test.format_variadic_region_a_op")]
#[assembly_format("$regions attr-dict")]
pub struct FormatVariadicRegionAOp {
    #[region]
    pub regions: Vec<Region>,
}

#[derive(Op)]
#[ods(name = "test.format_variadic_region_b_op")]
#[assembly_format("($regions^ `found_regions`)? attr-dict")]
pub struct FormatVariadicRegionBOp {
    #[region]
    pub regions: Vec<Region>,
}

#[derive(Op)]
#[ods(name = "test.format_implicit_terminator_region_a_op", implicit_terminator = Return)]
#[assembly_format("$region attr-dict")]
pub struct FormatImplicitTerminatorRegionAOp {
    #[region]
    pub region: Region,
}

#[derive(Op)]
#[ods(name = "test.single_no_terminator_op", traits(GraphRegionNoTerminator))]
#[assembly_format("attr-dict `:` $my_region")]
pub struct SingleNoTerminatorOp {
    #[region(SizedRegion<1>)]
    pub my_region: Region,
}

#[derive(Op)]
#[ods(name = "test.isolated_one_region_op", traits(IsolatedFromAbove))]
#[assembly_format(
    "attr-dict-with-keyword $operands $my_region `:` type($operands) `->` type($results)"
)]
pub struct IsolatedOneRegionOp {
    #[operand]
    pub operands: Vec<Value>,
    #[result]
    pub results: Vec<Value>,
    #[region]
    pub my_region: Region,
}

#[derive(Op)]
#[ods(name = "test.format_successor_a_op", traits(Terminator))]
#[assembly_format("$targets attr-dict")]
pub struct FormatSuccessorAOp {
    #[successor]
    pub targets: Vec<Block>,
}

#[derive(Op)]
#[ods(name = "test.oilist_with_keywords_only")]
#[assembly_format(
    "oilist(`keyword` $keyword | `otherKeyword` $otherKeyword | `thirdKeyword` $diffNameUnitAttrKeyword) attr-dict"
)]
pub struct OilistWithKeywordsOnly {
    #[attr(UnitAttr)]
    pub keyword: bool,
    #[attr(UnitAttr, rename = "otherKeyword")]
    pub other_keyword: bool,
    #[attr(UnitAttr, rename = "diffNameUnitAttrKeyword")]
    pub diff_name_unit_attr_keyword: bool,
}

#[derive(Op)]
#[ods(name = "test.oilist_with_simple_args")]
#[assembly_format(
    "oilist(`keyword` $arg0 `:` type($arg0) | `otherKeyword` $arg1 `:` type($arg1) | `thirdKeyword` $arg2 `:` type($arg2)) attr-dict"
)]
pub struct OilistWithSimpleArgs {
    #[operand]
    pub arg0: Option<Value>,
    #[operand]
    pub arg1: Option<Value>,
    #[operand]
    pub arg2: Option<Value>,
}

#[derive(Op)]
#[ods(name = "test.oilist_variadic_with_parens")]
#[assembly_format(
    "oilist(`keyword` `(` $arg0 `:` type($arg0) `)` | `otherKeyword` `(` $arg1 `:` type($arg1) `)` | `thirdKeyword` `(` $arg2 `:` type($arg2) `)`) attr-dict"
)]
pub struct OilistVariadicWithParens {
    #[operand]
    pub arg0: Vec<Value>,
    #[operand]
    pub arg1: Vec<Value>,
    #[operand]
    pub arg2: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "test.oilist_custom")]
#[assembly_format(
    "oilist(`private` `(` $arg0 `:` type($arg0) `)` | `reduction` custom<CustomOptionalOperand>($optOperand) | `nowait` $nowait) attr-dict"
)]
pub struct OilistCustom {
    #[operand]
    pub arg0: Vec<Value>,
    #[operand(I32, rename = "optOperand")]
    pub opt_operand: Option<Value>,
    #[attr(UnitAttr)]
    pub nowait: bool,
}

#[derive(Op)]
#[ods(name = "test.oilist_allowed_literal", allow(ambiguous_format))]
#[assembly_format("oilist(`foo` | `bar`) `buzz` attr-dict")]
pub struct OilistAllowedLiteral;
