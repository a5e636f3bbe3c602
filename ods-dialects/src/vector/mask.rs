//! Running an op on some of its lanes.

use ods_runtime::Result;
use ods_runtime::constraints::SizedRegion;
use ods_runtime::prelude::*;

use super::types::{AnyMask, is_vector};
use super::{
    Contract, Gather, MultiReduction, OuterProduct, Reduction, TransferRead, TransferWrite,
};
use crate::shaped::quoted;
use crate::support::require;

/// An op that may stand in a [`Mask`]. List it under `interfaces(...)`.
pub trait Maskable {
    /// The type of the mask that the op needs. The op has not been verified yet, and gives `None`
    /// if it is too wrong to say.
    fn mask_type(&self, ir: &Ir) -> Option<Type>;

    /// Whether the [`Mask`] may give values for the lanes that are off.
    fn supports_passthru(&self) -> bool {
        false
    }
}

/// Runs one [`Maskable`] op on the lanes that a mask selects.
///
/// ```mlir
/// %sum = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 }
///     : vector<4xi1> -> f32
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.mask", implicit_terminator = Yield, traits(RecursiveMemoryEffects, NoRegionArguments))]
#[ods(custom_syntax, verify)]
pub struct Mask {
    /// Which lanes take part.
    #[operand(AnyMask)]
    pub mask: Value,
    /// Gives the other lanes of the result.
    #[operand]
    pub passthru: Option<Value>,
    /// What the region yields.
    #[result]
    pub results: Vec<Value>,
    /// The op and a [`Yield`] of its results, or a [`Yield`] alone.
    #[region(SizedRegion<1>, rename = "maskRegion")]
    pub mask_region: Region,
}

impl CustomSyntax for Mask {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mask = parser.operand()?;
        let passthru = parser
            .optional_literal(",")
            .then(|| parser.operand())
            .transpose()?;
        let region = parser.region()?;
        ensure_yield(parser, region)?;
        state.regions.push(region);
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let mask_type = parser.ty()?;
        parser.optional_arrow_types(&mut state.results)?;
        state.operands.push(parser.resolve(mask, mask_type)?);
        if let Some(passthru) = passthru {
            let &ty = state.results.first().ok_or_else(|| {
                parser.error_at(
                    parser.op_position(),
                    "expects a result if passthru operand is provided",
                )
            })?;
            state.operands.push(parser.resolve(passthru, ty)?);
        }
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.operands(op.operands());
        printer.write(" { ");
        if let Some(first) = op.children().next() {
            printer.nested_op(first.id());
        }
        printer.write(" }");
        printer.attr_dict(&[]);
        printer.write(" : ");
        printer.type_of(op.mask());
        if !op.results().is_empty() {
            printer.arrow_types(op.ir().types_of(op.results()));
        }
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let first_result = op.results().first().map(|&result| op.type_of(result));
        let mut hidden = op.children().skip(1);
        op.passthru()
            .is_none_or(|passthru| Some(op.type_of(passthru)) == first_result)
            && hidden.all(|terminator| terminator.discardable_attributes().is_empty())
    }
}

/// An op that stands alone in the region has its results yielded.
fn ensure_yield(parser: &mut AsmParser<'_>, region: Region) -> Result<()> {
    let ir = parser.ir();
    if let Some(block) = ir.entry_block(region)
        && let Some(only) = ir.last_op(block).map(|last| ir.op(last))
        && ir.ops(block).nth(1).is_none()
        && !only.is::<Yield>()
    {
        let results = only.results().to_vec();
        parser.append_op::<Yield>(block, |state| state.operands = results)?;
    } else {
        parser.ensure_terminator::<Yield>(region);
    }
    Ok(())
}

impl Verify for Mask {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let mut body = op.children();
        let (first, second) = (body.next(), body.next());
        require(
            *op,
            body.next().is_none(),
            "expects only one operation to mask",
        )?;
        let Some(terminator) = second.or(first).filter(|last| last.is::<Yield>()) else {
            return Err(op.error("expects a terminator within the mask region"));
        };
        require(
            *op,
            terminator.operands().len() == op.results().len(),
            "expects number of results to match mask region yielded values",
        )?;
        match second.and(first) {
            Some(masked) => verify_masked(op, masked, terminator.operands()),
            None => Ok(()),
        }
    }
}

fn verify_masked(op: View<'_, Mask>, masked: OpRef<'_>, yielded: &[Value]) -> Result<()> {
    let ir = op.ir();
    let maskable = ir.interface::<dyn Maskable>(masked.id());
    require(
        *op,
        maskable.is_some() || is_maskable_if_well_formed(masked),
        "expects a MaskableOpInterface within the mask region",
    )?;
    require(
        *op,
        masked.results().len() == op.results().len(),
        "expects number of results to match maskable operation number of results",
    )?;
    require(
        *op,
        masked.results() == yielded,
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator",
    )?;
    let results = ir.types_of(op.results());
    require(
        *op,
        ir.types_of(masked.results()).eq(results.clone()),
        "expects result type to match maskable operation result type",
    )?;
    let vectors = results.filter(|&ty| is_vector(op.context(), ty));
    require(
        *op,
        vectors.count() <= 1,
        "multiple vector results not supported",
    )?;

    // What cannot be asked of a faulty op is left to its own verifier, which runs next.
    let Some(maskable) = maskable else {
        return Ok(());
    };
    if let Some(expected) = maskable
        .mask_type(ir)
        .filter(|&ty| ty != op.type_of(op.mask()))
    {
        return Err(op.error(format_args!(
            "expects a {} mask for the maskable operation",
            quoted(*op, expected)
        )));
    }
    let Some(passthru) = op.passthru() else {
        return Ok(());
    };
    require(
        *op,
        maskable.supports_passthru(),
        "doesn't expect a passthru argument for this maskable operation",
    )?;
    let &[result] = op.results() else {
        return Err(op.error("expects result when passthru argument is provided"));
    };
    require(
        *op,
        op.type_of(passthru) == op.type_of(result),
        "expects passthru type to match result type",
    )
}

/// An op that lacks one of its fields has no interfaces, but that is not the fault to report.
fn is_maskable_if_well_formed(op: OpRef<'_>) -> bool {
    op.is::<Contract>()
        || op.is::<Gather>()
        || op.is::<MultiReduction>()
        || op.is::<OuterProduct>()
        || op.is::<Reduction>()
        || op.is::<TransferRead>()
        || op.is::<TransferWrite>()
}

/// Ends the region of a [`Mask`].
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.yield", traits(Pure, ReturnLike, Terminator))]
#[assembly_format("attr-dict ($operands^ `:` type($operands))?")]
pub struct Yield {
    /// The parent's results.
    #[operand]
    pub operands: Vec<Value>,
}
