//! The ops in which the threads of a block or of a subgroup take part together.

use ods_runtime::constraints::families::{FixedVectorOfRankAndType, Ints};
use ods_runtime::constraints::{
    AnyFloat, AnyOf, AnySignlessInteger, ConfinedAttr, I1, I32, I32Attr, IntMinValue, IntPowerOf2,
    UnitAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result, type_constraint};

use super::{
    AllReduceOperation, AllReduceOperationAttr, BroadcastType, BroadcastTypeAttr, ShuffleMode,
    ShuffleModeAttr,
};
use crate::support::{entry_arguments, require};

type_constraint! {
    pub(super) Number: AnyOf<(AnySignlessInteger, AnyFloat)> = "Integer or Float";
}

type Numbers = AnyOf<(Number, FixedVectorOfRankAndType<Number, Ints<1>>)>;

/// Waits until each thread of the block has come here.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.barrier")]
#[assembly_format("attr-dict")]
pub struct Barrier;

/// Ends the body of an [`AllReduce`] or a [`WarpExecuteOnLane0`](super::WarpExecuteOnLane0).
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.yield", traits(Terminator, ReturnLike, Pure))]
#[assembly_format("attr-dict ($values^ `:` type($values))?")]
pub struct Yield {
    /// What the body gives.
    #[operand]
    pub values: Vec<Value>,
}

/// Combines a value from each thread of the block, and gives all of them the outcome.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "gpu.all_reduce",
    same_types(operands, results),
    traits(IsolatedFromAbove),
    verify_regions
)]
#[assembly_format(
    "custom<Operation>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)"
)]
pub struct AllReduce {
    /// This thread's value.
    #[operand(Number)]
    pub value: Value,
    /// How two values are combined, unless the body says so.
    #[attr(AllReduceOperationAttr)]
    pub op: Option<AllReduceOperation>,
    /// Whether all threads come here, or none.
    #[attr(UnitAttr)]
    pub uniform: bool,
    /// The outcome.
    #[result(Number)]
    pub result: Value,
    /// Code that combines its two arguments, or no block.
    #[region]
    pub body: Region,
}

impl VerifyRegions for AllReduce {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let ty = op.type_of(op.result());
        let fault = match (op.op(), op.ir().entry_block(op.body())) {
            (Some(operation), None) => return verify_operation(*op, operation, ty),
            (None, Some(_)) => combiner_fault(op.ir(), op.body(), ty),
            _ => Some("expected either an op attribute or a non-empty body"),
        };
        fault.map_or(Ok(()), |fault| Err(op.plain_error(fault)))
    }
}

/// What keeps `body` from making one value of type `ty` out of two.
fn combiner_fault(ir: &Ir, body: Region, ty: Type) -> Option<&'static str> {
    let arguments = entry_arguments(ir, body);
    if arguments.len() != 2 {
        return Some("expected two region arguments");
    }
    if ir.types_of(arguments).any(|argument| argument != ty) {
        return Some("incorrect region argument type");
    }
    let last_ops = ir
        .blocks(body)
        .iter()
        .filter_map(|&block| Some(ir.op(ir.last_op(block)?)));
    let mut exits = last_ops.filter(|last| last.is::<Yield>()).peekable();
    if exits.peek().is_none() {
        return Some("expected gpu.yield op in region");
    }
    exits.find_map(|exit| match *exit.operands() {
        [value] => (ir.type_of(value) != ty).then_some("incorrect gpu.yield type"),
        _ => Some("expected one gpu.yield operand"),
    })
}

/// `operation` applies to `ty`, or to its elements.
fn verify_operation(op: OpRef<'_>, operation: AllReduceOperation, ty: Type) -> Result<()> {
    use AllReduceOperation::*;

    let cx = op.context();
    let is_float = ty.element_type(cx).unwrap_or(ty).as_float(cx).is_some();
    let applies = match operation {
        Add | Mul => true,
        Minnumf | Maxnumf | Minimumf | Maximumf => is_float,
        Minui | Minsi | Maxui | Maxsi | And | Or | Xor => !is_float,
    };
    if applies {
        return Ok(());
    }
    Err(op.plain_error(format_args!(
        "`{}` reduction operation is not compatible with type '{}'",
        operation.name(),
        ty.display(cx)
    )))
}

/// The name of an [`AllReduceOperation`], if there is one.
struct Operation;

impl Directive for Operation {
    const STARTS_WITH: Tokens = Tokens::KEYWORD.or_nothing();
}

impl ParseCustom<Option<AllReduceOperation>> for Operation {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<AllReduceOperation>> {
        let word = parser.optional_keyword();
        word.map(|word| {
            AllReduceOperation::from_name(word).ok_or_else(|| parser.error("invalid op kind"))
        })
        .transpose()
    }
}

impl ParseCustom<AllReduceOperation> for Operation {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<AllReduceOperation> {
        let operation: Option<AllReduceOperation> = Self::parse(parser, ())?;
        operation.ok_or_else(|| {
            Diagnostic::new(format_args!(
                "'{}' op requires attribute 'op'",
                SubgroupReduce::NAME
            ))
        })
    }
}

impl<O: Into<Option<AllReduceOperation>>> PrintCustom<O> for Operation {
    fn print(printer: &mut AsmPrinter<'_>, operation: O) {
        if let Some(operation) = operation.into() {
            write!(printer, " {}", operation.name());
        }
    }
}

/// Combines a value from each lane of the subgroup, or of each cluster of lanes.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.subgroup_reduce", same_types(operands, results), verify)]
#[assembly_format(
    "custom<Operation>($op) $value (`uniform` $uniform^)?
    (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?
    attr-dict `:` functional-type(operands, results)"
)]
pub struct SubgroupReduce {
    /// This lane's value.
    #[operand(Numbers)]
    pub value: Value,
    /// How two values are combined.
    #[attr(AllReduceOperationAttr)]
    pub op: AllReduceOperation,
    /// Whether all lanes come here, or none.
    #[attr(UnitAttr)]
    pub uniform: bool,
    /// The number of lanes in a cluster, a power of two.
    #[attr(I32Attr)]
    pub cluster_size: Option<u32>,
    /// The distance between the lanes of a cluster, a power of two.
    #[attr(I32Attr, default = 1)]
    pub cluster_stride: u32,
    /// The outcome.
    #[result(Numbers)]
    pub result: Value,
}

impl Verify for SubgroupReduce {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_operation(*op, op.op(), op.type_of(op.result()))?;
        let Some(size) = op.cluster_size() else {
            return require(
                *op,
                op.cluster_stride() == 1,
                "cluster stride can only be specified if cluster size is specified",
            );
        };
        for (name, count) in [("size", size), ("stride", op.cluster_stride())] {
            require(
                *op,
                count.is_power_of_two(),
                format_args!("cluster {name} {count} is not a power of two"),
            )?;
        }
        Ok(())
    }
}

/// Gives each lane the value of another.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "gpu.shuffle",
    same_types(value, shuffle_result),
    traits(Pure),
    result_names
)]
#[assembly_format("$mode $value `,` $offset `,` $width attr-dict `:` type($value)")]
pub struct Shuffle {
    /// This lane's value.
    #[operand(Numbers)]
    pub value: Value,
    /// What the mode finds the other lane with.
    #[operand(I32)]
    pub offset: Value,
    /// The number of lanes that take part.
    #[operand(I32)]
    pub width: Value,
    /// How the other lane is found.
    #[attr(ShuffleModeAttr)]
    pub mode: ShuffleMode,
    /// The other lane's value.
    #[result(Numbers, rename = "shuffleResult")]
    pub shuffle_result: Value,
    /// Whether that lane takes part.
    #[result(I1)]
    pub valid: Value,
}

impl ResultNames for Shuffle {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.shuffle_result(), "shuffleResult");
        names.set(op.valid(), "valid");
    }
}

/// Moves values round a ring of lanes.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "gpu.rotate",
    same_types(value, rotate_result),
    traits(Pure),
    verify,
    result_names
)]
#[assembly_format("$value `,` $offset `,` $width attr-dict `:` type($value)")]
pub struct Rotate {
    /// This lane's value.
    #[operand(Numbers)]
    pub value: Value,
    /// How far the values move.
    #[attr(ConfinedAttr<I32Attr, (IntMinValue<0>,)>)]
    pub offset: u32,
    /// The number of lanes in the ring, a power of two.
    #[attr(ConfinedAttr<I32Attr, (IntPowerOf2,)>)]
    pub width: u32,
    /// The value that arrives.
    #[result(Numbers, rename = "rotateResult")]
    pub rotate_result: Value,
    /// Whether this lane is in the ring.
    #[result(I1)]
    pub valid: Value,
}

impl Verify for Rotate {
    fn verify(op: View<'_, Self>) -> Result<()> {
        require(
            *op,
            op.offset() < op.width(),
            format_args!("offset must be in the range [0, {})", op.width()),
        )
    }
}

impl ResultNames for Rotate {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.rotate_result(), "rotateResult");
        names.set(op.valid(), "valid");
    }
}

/// Gives all lanes the value of one.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "gpu.subgroup_broadcast",
    same_types(result, src),
    traits(Elementwise, NoMemoryEffect),
    verify
)]
#[assembly_format("$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)")]
pub struct SubgroupBroadcast {
    /// This lane's value.
    #[operand]
    pub src: Value,
    /// The lane to read, for [`BroadcastType::SpecificLane`].
    #[operand(I32)]
    pub lane: Option<Value>,
    /// How that lane is chosen.
    #[attr(BroadcastTypeAttr)]
    pub broadcast_type: BroadcastType,
    /// That lane's value.
    #[result]
    pub result: Value,
}

impl Verify for SubgroupBroadcast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let rule = match (op.broadcast_type(), op.lane()) {
            (BroadcastType::FirstActiveLane, Some(_)) => "can only",
            (BroadcastType::SpecificLane, None) => "must",
            _ => return Ok(()),
        };
        Err(op.error(format_args!(
            "lane {rule} be specified for `specific_lane` broadcast"
        )))
    }
}
