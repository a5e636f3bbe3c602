//! Multiplying vectors and adding to the product.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyFloat, AnyVectorOfNonZeroRank, VectorOfAnyRankOf};
use ods_runtime::prelude::*;

use super::types::{
    dims, dims_of, is_vector, keeps_element, mask_like, predicates, vector_element, vector_of,
};
use super::{CombiningKind, CombiningKindAttr, Maskable};
use crate::shaped::{element, shape};
use crate::support::require;

type FloatVector = VectorOfAnyRankOf<AnyFloat>;

/// `lhs * rhs + acc` in each lane, rounded once.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.fma",
    same_types(lhs, rhs, acc, result),
    traits(Pure, Elementwise)
)]
#[assembly_format("$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")]
pub struct Fma {
    /// One factor.
    #[operand(FloatVector)]
    pub lhs: Value,
    /// The other.
    #[operand(FloatVector)]
    pub rhs: Value,
    /// What is added.
    #[operand(FloatVector)]
    pub acc: Value,
    /// The sum.
    #[result(FloatVector)]
    pub result: Value,
}

predicates! { |op|
    LhsElementKept = "lhs operand and result have same element type", keeps_element(op, 0);
    RhsElementKept = "rhs operand and result have same element type", keeps_element(op, 1);
}

/// Multiplies each element of one vector by each of another, or by a scalar.
///
/// ```mlir
/// %table = vector.outerproduct %a, %b, %sum : vector<2xf32>, vector<3xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "vector.outerproduct",
    traits(Pure, LhsElementKept, RhsElementKept),
    interfaces(Maskable)
)]
#[ods(custom_syntax, verify)]
pub struct OuterProduct {
    /// A vector of rank 1, along the result's first dimension.
    #[operand(AnyVectorOfNonZeroRank)]
    pub lhs: Value,
    /// A vector of rank 1, along the result's second dimension, or a scalar.
    #[operand]
    pub rhs: Value,
    /// What the products are combined with.
    #[operand(AnyVectorOfNonZeroRank)]
    pub acc: Option<Value>,
    /// How they are combined with it.
    #[attr(CombiningKindAttr, default = CombiningKind::Add)]
    pub kind: CombiningKind,
    /// The products.
    #[result(AnyVectorOfNonZeroRank, rename = "")]
    pub result: Value,
}

/// The type of the result, which the text leaves out.
fn product_type(cx: &Context, lhs: Type, rhs: Type) -> Option<Type> {
    let dims = dims_of(cx, lhs).take(1).chain(dims_of(cx, rhs).take(1));
    Some(vector_of(cx, dims, vector_element(cx, lhs)?))
}

impl CustomSyntax for OuterProduct {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut operands = Vec::new();
        parser.operands(&mut operands)?;
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let lhs = parser.ty()?;
        parser.literal(",")?;
        let rhs = parser.ty()?;
        if operands.len() < 2 {
            return Err(parser.error_at(parser.op_position(), "expected at least 2 operands"));
        }
        let result = product_type(parser.context(), lhs, rhs).ok_or_else(|| {
            parser.error_at(parser.op_position(), "expected vector type for operand #1")
        })?;
        // Like MLIR, this ignores any operand after the third.
        for (operand, ty) in operands.into_iter().zip([lhs, rhs, result]) {
            state.operands.push(parser.resolve(operand, ty)?);
        }
        state.results.push(result);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.operands(op.operands());
        // MLIR writes the dictionary only with an accumulator, and loses it otherwise.
        let is_plain = op.acc().is_none() && op.kind() == CombiningKind::Add;
        printer.attr_dict(if is_plain { &["kind"] } else { &[] });
        printer.write(" : ");
        printer.types_of(&[op.lhs(), op.rhs()]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let implied = product_type(op.context(), op.type_of(op.lhs()), op.type_of(op.rhs()));
        implied == Some(op.type_of(op.result()))
    }
}

impl Verify for OuterProduct {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let [lhs, rhs, result] = [op.lhs(), op.rhs(), op.result()].map(|value| shape(*op, value));
        let has_columns = is_vector(cx, op.type_of(op.rhs()));
        require(*op, lhs.len() == 1, "expected 1-d vector for operand #1")?;
        require(
            *op,
            !has_columns || rhs.len() == 1,
            "expected 1-d vector for operand #2",
        )?;
        let rank = 1 + usize::from(has_columns);
        require(
            *op,
            result.len() == rank,
            format_args!("expected {rank}-d vector result"),
        )?;
        require(
            *op,
            lhs[0] == result[0],
            "expected #1 operand dim to match result dim #1",
        )?;
        if has_columns {
            require(
                *op,
                rhs[0] == result[1],
                "expected #2 operand dim to match result dim #2",
            )?;
            let is_scalable = |value| dims(*op, value).any(|dim| dim.is_scalable);
            require(
                *op,
                !is_scalable(op.lhs()) || is_scalable(op.rhs()),
                "expected either both or only #2 operand dim to be scalable",
            )?;
        }
        require(
            *op,
            op.acc()
                .is_none_or(|acc| op.type_of(acc) == op.type_of(op.result())),
            "expected operand #3 of same type as result type",
        )?;
        require(
            *op,
            op.kind().applies_to(cx, element(*op, op.result())),
            "unsupported outerproduct type",
        )
    }
}

impl Maskable for OuterProduct {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        mask_like(ir, self.result)
    }
}
