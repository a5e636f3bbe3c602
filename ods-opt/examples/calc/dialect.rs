//! The `calc` dialect: integer arithmetic, a jump, and a fixed-point type.

use ods_runtime::constraints::{APIntAttr, AnySignlessInteger, I1};
use ods_runtime::prelude::*;

/// Gives an integer.
#[derive(Op)]
#[ods(name = "calc.const", same_types(value, result))]
#[assembly_format("$value attr-dict")]
pub struct Const {
    #[attr(APIntAttr)]
    pub value: Attribute,
    #[result(AnySignlessInteger)]
    pub result: Value,
}

/// Adds two integers.
#[derive(Op)]
#[ods(name = "calc.add", same_types(operands, results))]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($sum)")]
pub struct Add {
    #[operand(AnySignlessInteger)]
    pub lhs: Value,
    #[operand]
    pub rhs: Value,
    #[result]
    pub sum: Value,
}

/// Reads an integer as a fixed-point number.
#[derive(Op)]
#[ods(name = "calc.to_fixed")]
#[assembly_format("$input attr-dict `:` type($input) `to` type($result)")]
pub struct ToFixed {
    #[operand(AnySignlessInteger)]
    pub input: Value,
    #[result(Fixed)]
    pub result: Value,
}

/// Shows a value.
#[derive(Op)]
#[ods(name = "calc.print")]
#[assembly_format("$value (`as` $label^)? attr-dict `:` type($value)")]
pub struct Print {
    #[operand]
    pub value: Value,
    #[attr]
    pub label: Option<Str>,
}

/// Jumps to `dest` when `condition` holds.
#[derive(Op)]
#[ods(name = "calc.jump_if", traits(Terminator))]
#[assembly_format(
    "$condition `,` $dest (`(` $args^ `:` type($args) `)`)? (`weight` $weight^)? attr-dict"
)]
pub struct JumpIf {
    #[operand(I1)]
    pub condition: Value,
    #[operand]
    pub args: Vec<Value>,
    #[attr]
    pub weight: Option<i64>,
    #[successor]
    pub dest: Block,
}

/// A number of `bits` bits, `scale` of which follow the point.
#[derive(Type)]
#[ods(name = "calc.fixed")]
#[assembly_format("`<` struct($bits, $scale) `>`")]
pub struct Fixed {
    pub bits: u32,
    #[param(default = 0)]
    pub scale: i32,
}

#[derive(Dialect)]
#[ods(name = "calc", types(Fixed))]
pub enum Calc {
    Const(Const),
    Add(Add),
    ToFixed(ToFixed),
    Print(Print),
    JumpIf(JumpIf),
}
