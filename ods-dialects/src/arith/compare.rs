//! Comparing and choosing.

use ods_runtime::constraints::{BoolLike, FloatLike, SignlessIntegerOrIndexLike};
use ods_runtime::prelude::*;
use ods_runtime::{Phase, Result};

use super::{CmpFPredicate, CmpIPredicate, FastMath, FastMathAttr};
use crate::support::bool_like;

/// Compares integers.
#[derive(Op, Clone, Debug)]
#[ods(name = "arith.cmpi", same_types(operands), traits(Elementwise, Pure))]
#[ods(type_of(result = bool_like(lhs), summary = "result type has i1 element type and same shape as operands"))]
#[assembly_format("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct CmpI {
    /// The test.
    #[attr]
    pub predicate: CmpIPredicate,
    /// Its left side.
    #[operand(SignlessIntegerOrIndexLike)]
    pub lhs: Value,
    /// Its right side.
    #[operand(SignlessIntegerOrIndexLike)]
    pub rhs: Value,
    /// Whether it holds.
    #[result(BoolLike)]
    pub result: Value,
}

/// Compares floats.
#[derive(Op, Clone, Debug)]
#[ods(name = "arith.cmpf", same_types(operands), traits(Elementwise, Pure))]
#[ods(type_of(result = bool_like(lhs), summary = "result type has i1 element type and same shape as operands"))]
#[assembly_format(
    "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"
)]
pub struct CmpF {
    /// The test.
    #[attr]
    pub predicate: CmpFPredicate,
    /// Its left side.
    #[operand(FloatLike)]
    pub lhs: Value,
    /// Its right side.
    #[operand(FloatLike)]
    pub rhs: Value,
    /// What may be assumed.
    #[attr(FastMathAttr, default = FastMath::None)]
    pub fastmath: Bits<FastMath>,
    /// Whether it holds.
    #[result(BoolLike)]
    pub result: Value,
}

/// Chooses one of two values, as a whole or element by element.
///
/// ```mlir
/// %x = arith.select %condition, %a, %b : f32
/// %v = arith.select %mask, %u, %w : vector<4xi1>, vector<4xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "arith.select",
    same_types(true_value, false_value, result),
    custom_syntax,
    verify
)]
#[ods(traits(ConditionHasShape, Elementwise, Pure))]
pub struct Select {
    /// An `i1`, or one for each element.
    #[operand(BoolLike)]
    pub condition: Value,
    /// The choice where it holds.
    #[operand]
    pub true_value: Value,
    /// The choice where it does not.
    #[operand]
    pub false_value: Value,
    /// What is chosen.
    #[result]
    pub result: Value,
}

struct ConditionHasShape;

impl OpTrait for ConditionHasShape {
    const PHASE: Phase = Phase::Constraints;

    fn verify(op: OpRef<'_>) -> Result<()> {
        let (condition, result) = (op.type_of(op.operands()[0]), op.type_of(op.results()[0]));
        if condition == Type::I1 || condition.shape(op.context()) == result.shape(op.context()) {
            return Ok(());
        }
        Err(op.error("failed to verify that condition is signless i1 or has matching shape"))
    }
}

impl Verify for Select {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, condition) = (op.context(), op.type_of(op.condition()));
        if condition == Type::I1 {
            return Ok(());
        }
        let expected = bool_like(cx, op.type_of(op.result()));
        if condition == expected {
            return Ok(());
        }
        let (expected, condition) = (expected.display(cx), condition.display(cx));
        Err(op.error(format_args!(
            "expected condition type to have the same shape as the result type, expected '{expected}', but got '{condition}'"
        )))
    }
}

impl CustomSyntax for Select {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let operands: [_; 3] = parser.operand_array()?;
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let first = parser.ty()?;
        let (condition, ty) = if parser.optional_literal(",") {
            (first, parser.ty()?)
        } else {
            (Type::I1, first)
        };
        state.results.push(ty);
        parser.resolve_all(
            &operands,
            &[condition, ty, ty],
            parser.op_position(),
            &mut state.operands,
        )
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.operands(op.operands());
        printer.attr_dict(&[]);
        printer.write(" : ");
        if op.type_of(op.condition()) != Type::I1 {
            printer.type_of(op.condition());
            printer.write(", ");
        }
        printer.type_of(op.result());
    }
}
