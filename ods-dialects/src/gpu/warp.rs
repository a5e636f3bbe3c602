//! Code for a whole warp's vectors, inside code for one lane's share of them.

use ods_runtime::constraints::{Index, SizedRegion};
use ods_runtime::prelude::*;
use ods_runtime::{RegionStyle, Result};

use super::Yield;
use crate::support::{entry_arguments, entry_terminator, require};

/// Runs its body on lane 0 alone. A vector that goes in or out is divided among the warp's lanes.
///
/// ```mlir
/// %share = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<1xf32>) {
///   %all = arith.constant dense<1.0> : vector<32xf32>
///   gpu.yield %all : vector<32xf32>
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.warp_execute_on_lane_0", implicit_terminator = Yield, custom_syntax, verify)]
#[ods(traits(RecursiveMemoryEffects))]
pub struct WarpExecuteOnLane0 {
    /// This lane's number.
    #[operand(Index)]
    pub laneid: Value,
    /// The number of lanes.
    #[attr]
    pub warp_size: i64,
    /// This lane's share of the body's arguments.
    #[operand]
    pub args: Vec<Value>,
    /// This lane's share of what the body yields.
    #[result]
    pub results: Vec<Value>,
    /// The body.
    #[region(SizedRegion<1>, rename = "warpRegion")]
    pub warp_region: Region,
}

impl Verify for WarpExecuteOnLane0 {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let arguments = entry_arguments(op.ir(), op.warp_region());
        require(
            *op,
            op.args().len() == arguments.len(),
            "expected same number op arguments and block arguments.",
        )?;
        // Another terminator is refused later, with the region.
        let Some(exit) =
            entry_terminator(op.ir(), op.warp_region()).filter(|last| last.is::<Yield>())
        else {
            return Ok(());
        };
        require(
            *op,
            exit.operands().len() == op.results().len(),
            "expected same number of yield operands and return values.",
        )?;
        let inward = arguments.iter().zip(op.args());
        let outward = exit.operands().iter().zip(op.results());
        inward
            .chain(outward)
            .try_for_each(|(&whole, &share)| verify_share(op, op.type_of(whole), op.type_of(share)))
    }
}

/// Each lane has the `whole` value, or an equal part of a vector.
fn verify_share(op: View<'_, WarpExecuteOnLane0>, whole: Type, share: Type) -> Result<()> {
    let cx = op.context();
    if whole == share {
        return Ok(());
    }
    let vector_shape = |ty: Type| {
        ty.shape(cx)
            .filter(|_| matches!(ty.kind(cx), TypeKind::Vector { .. }))
    };
    let (Some(whole_sizes), Some(share_sizes)) = (vector_shape(whole), vector_shape(share)) else {
        return Err(op.error("expected vector type for distributed operands."));
    };
    require(
        *op,
        whole_sizes.len() == share_sizes.len() && whole.element_type(cx) == share.element_type(cx),
        "expected distributed vectors to have same rank and element type.",
    )?;
    let mut lanes = Some(1_i64);
    for (axis, (&all, &part)) in whole_sizes.iter().zip(share_sizes).enumerate() {
        require(
            *op,
            all.checked_rem(part) == Some(0),
            format_args!(
                "expected expanded vector dimension #{axis} ({all}) to be a multipler of the distributed vector dimension ({part})"
            ),
        )?;
        lanes = lanes.and_then(|lanes| lanes.checked_mul(all / part));
    }
    require(
        *op,
        lanes == Some(op.warp_size()),
        format_args!(
            "incompatible distribution dimensions from '{}' to '{}' with warp size = {}",
            whole.display(cx),
            share.display(cx),
            op.warp_size()
        ),
    )
}

impl CustomSyntax for WarpExecuteOnLane0 {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parser.literal("(")?;
        let lane = parser.operand()?;
        parser.literal(")")?;
        parser.literal("[")?;
        let size = Attribute::integer(parser.context(), Type::I64, parser.integer()?);
        state.add_attribute("warp_size", size);
        parser.literal("]")?;
        state.operands.push(parser.resolve(lane, Type::INDEX)?);

        if parser.optional_literal("args") {
            let (mut operands, mut types) = (Vec::new(), Vec::new());
            parser.literal("(")?;
            let start = parser.position();
            parser.operands(&mut operands)?;
            parser.literal(":")?;
            parser.types(&mut types)?;
            parser.literal(")")?;
            parser.resolve_all(&operands, &types, start, &mut state.operands)?;
        }
        parser.optional_arrow_types(&mut state.results)?;
        let body = parser.region()?;
        parser.ensure_terminator::<Yield>(body);
        state.regions.push(body);
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write("(");
        printer.operand(op.laneid());
        write!(printer, ")[{}]", op.warp_size());
        if !op.args().is_empty() {
            printer.write(" args(");
            printer.operands(op.args());
            printer.write(" : ");
            printer.types_of(op.args());
            printer.write(")");
        }
        if !op.results().is_empty() {
            printer.write(" -> (");
            printer.types_of(op.results());
            printer.write(")");
        }
        printer.write(" ");
        printer.region_with(
            op.warp_region(),
            RegionStyle::new().without_bare_terminator(),
        );
        printer.attr_dict(&["warp_size"]);
    }
}
