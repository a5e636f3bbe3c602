//! A small language of arrays of `f64`, whose lengths are part of their types.

use ods_runtime::Result;
use ods_runtime::constraints::{F64, SizedRegion, SymbolNameAttr};
use ods_runtime::prelude::*;

/// An array of `length` numbers.
#[derive(Type)]
#[ods(name = "arr.array", summary = "array")]
#[assembly_format("`<` $length `>`")]
pub struct Array {
    pub length: u32,
}

/// An op that computes each element of its result from the same element of each operand.
pub trait Pointwise {
    fn apply(&self, elements: &[f64]) -> f64;
}

/// A computation that takes arrays and gives one number.
#[derive(Op)]
#[ods(
    name = "arr.kernel",
    traits(Symbol, IsolatedFromAbove),
    default_dialect = "arr"
)]
#[assembly_format("$sym_name attr-dict-with-keyword $body")]
pub struct Kernel {
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    #[region(SizedRegion<1>)]
    pub body: Region,
}

/// Gives the array of `elements`.
#[derive(Op)]
#[ods(name = "arr.constant", traits(Pure), infer_types)]
#[assembly_format("$elements attr-dict")]
pub struct Constant {
    #[attr]
    pub elements: Vec<f64>,
    #[result(Array)]
    pub result: Value,
}

impl InferTypes for Constant {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let length = op
            .elements()
            .len()
            .try_into()
            .map_err(|_| op.error("has too many elements"))?;
        results.push(Array { length }.intern(op.context()));
        Ok(())
    }
}

/// Adds two arrays.
#[derive(Op)]
#[ods(
    name = "arr.add",
    traits(Pure),
    interfaces(Pointwise),
    same_types(operands, results)
)]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($result)")]
pub struct Add {
    #[operand(Array)]
    pub lhs: Value,
    #[operand]
    pub rhs: Value,
    #[result(Array)]
    pub result: Value,
}

impl Pointwise for Add {
    fn apply(&self, elements: &[f64]) -> f64 {
        elements[0] + elements[1]
    }
}

/// Multiplies each element by `factor`.
#[derive(Op)]
#[ods(
    name = "arr.scale",
    traits(Pure),
    interfaces(Pointwise),
    same_types(operands, results)
)]
#[assembly_format("$input `by` $factor attr-dict `:` type($result)")]
pub struct Scale {
    #[operand(Array)]
    pub input: Value,
    #[attr]
    pub factor: f64,
    #[result(Array)]
    pub result: Value,
}

impl Pointwise for Scale {
    fn apply(&self, elements: &[f64]) -> f64 {
        elements[0] * self.factor
    }
}

/// Adds up the elements of an array.
#[derive(Op)]
#[ods(name = "arr.sum", traits(Pure))]
#[assembly_format("$input attr-dict `:` type($input)")]
pub struct Sum {
    #[operand(Array)]
    pub input: Value,
    #[result(F64)]
    pub result: Value,
}

/// Ends a kernel.
#[derive(Op)]
#[ods(name = "arr.output", traits(Terminator, HasParent<Kernel>))]
#[assembly_format("$value attr-dict")]
pub struct Output {
    #[operand(F64)]
    pub value: Value,
}

#[derive(Dialect)]
#[ods(name = "arr", types(Array))]
pub enum Arr {
    Kernel(Kernel),
    Constant(Constant),
    Add(Add),
    Scale(Scale),
    Sum(Sum),
    Output(Output),
}
