//! Making and freeing buffers.

use ods_runtime::constraints::{
    AnyMemRef, AnyRankedOrUnrankedMemRef, AnyType, I64Attr, Index, IntValidAlignment, MemRefRankOf,
    SizedRegion,
};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, RegionStyle, Result};

use super::layout::{verify_identity, verify_same_element, verify_same_space};
use crate::control_flow::verify_yield;
use crate::shaped::{quoted, result_names, shape, symbol_count, verify_dynamic_sizes};

macro_rules! allocation {
    ($(#[$doc:meta])* $Op:ident = $name:literal) => {
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, verify, result_names)]
        #[assembly_format("`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)")]
        pub struct $Op {
            /// One for each `?` of the result's shape.
            #[operand(Index, rename = "dynamicSizes")]
            pub dynamic_sizes: Vec<Value>,
            /// One for each symbol of the result's layout.
            #[operand(Index, rename = "symbolOperands")]
            pub symbol_operands: Vec<Value>,
            /// In bytes.
            #[attr(IntValidAlignment<I64Attr>)]
            pub alignment: Option<i64>,
            /// The new buffer.
            #[result(AnyMemRef)]
            pub memref: Value,
        }
    };
}

allocation! {
    /// Allocates a buffer on the heap.
    Alloc = "memref.alloc"
}

allocation! {
    /// Allocates a buffer that lives until the nearest allocation scope ends.
    Alloca = "memref.alloca"
}

result_names!(Alloc = "alloc", Alloca = "alloca");

impl Verify for Alloc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_allocation(*op, op.memref(), op.dynamic_sizes(), op.symbol_operands())
    }
}

impl Verify for Alloca {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if !op
            .ancestors()
            .any(OpRef::has_trait::<AutomaticAllocationScope>)
        {
            return Err(op.error("requires an ancestor op with AutomaticAllocationScope trait"));
        }
        verify_allocation(*op, op.memref(), op.dynamic_sizes(), op.symbol_operands())
    }
}

fn verify_allocation(
    op: OpRef<'_>,
    memref: Value,
    sizes: &[Value],
    symbols: &[Value],
) -> Result<()> {
    verify_dynamic_sizes(op, memref, sizes)?;
    let expected = symbol_count(op.context(), op.type_of(memref));
    if symbols.len() != expected {
        return Err(op.error(format_args!(
            "symbol operand count does not equal memref symbol count: expected {expected}, got {}",
            symbols.len()
        )));
    }
    Ok(())
}

/// Gives a 1-D buffer another length, and keeps the elements that fit.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.realloc", verify)]
#[assembly_format(
    "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)"
)]
pub struct Realloc {
    /// The old buffer, which must not be used again.
    #[operand(MemRefRankOf<AnyType, 1>)]
    pub source: Value,
    /// The new length, if the result's type leaves it open.
    #[operand(Index, rename = "dynamicResultSize")]
    pub dynamic_result_size: Option<Value>,
    /// In bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
    /// The new buffer.
    #[result(MemRefRankOf<AnyType, 1>, rename = "")]
    pub result: Value,
}

impl Verify for Realloc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (source, result) = (
            (op.source(), "source memref"),
            (op.result(), "result memref"),
        );
        verify_identity(
            *op,
            op.source(),
            "unsupported layout for source memref type",
        )?;
        verify_identity(
            *op,
            op.result(),
            "unsupported layout for result memref type",
        )?;
        verify_same_space(*op, source, result)?;
        verify_same_element(*op, source, result)?;
        let fault = match (
            shape(*op, op.result()) == [DYNAMIC],
            op.dynamic_result_size(),
        ) {
            (true, None) => "missing",
            (false, Some(_)) => "unnecessary",
            _ => return Ok(()),
        };
        Err(op.plain_error(format_args!(
            "{fault} dimension operand for result type {}",
            quoted(*op, op.type_of(op.result()))
        )))
    }
}

/// Frees a buffer that [`Alloc`] made.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.dealloc")]
#[assembly_format("$memref attr-dict `:` type($memref)")]
pub struct Dealloc {
    /// The buffer.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub memref: Value,
}

/// Runs its body once, then frees what [`Alloca`] allocated in it.
///
/// ```mlir
/// %x = memref.alloca_scope -> f32 {
///   %slot = memref.alloca() : memref<f32>
///   %value = memref.load %slot[] : memref<f32>
///   memref.alloca_scope.return %value : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.alloca_scope",
    traits(AutomaticAllocationScope, RecursiveMemoryEffects, NoRegionArguments)
)]
#[ods(implicit_terminator = AllocaScopeReturn, custom_syntax, verify_regions)]
pub struct AllocaScope {
    /// What the body returns.
    #[result]
    pub results: Vec<Value>,
    /// The scope.
    #[region(SizedRegion<1>, rename = "bodyRegion")]
    pub body: Region,
}

impl CustomSyntax for AllocaScope {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        parser.optional_arrow_types(&mut state.results)?;
        let body = parser.region()?;
        parser.ensure_terminator::<AllocaScopeReturn>(body);
        state.regions.push(body);
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let mut style = RegionStyle::new();
        printer.write(" ");
        if op.results().is_empty() {
            style = style.without_bare_terminator();
        } else {
            printer.write(" -> (");
            printer.types_of(op.results());
            printer.write(")");
        }
        printer.write(" ");
        printer.region_with(op.body(), style);
        printer.attr_dict(&[]);
    }
}

impl VerifyRegions for AllocaScope {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        verify_yield(*op, op.body())
    }
}

/// Ends an [`AllocaScope`].
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.alloca_scope.return", traits(HasParent<AllocaScope>, Pure, ReturnLike, Terminator))]
#[assembly_format("attr-dict ($results^ `:` type($results))?")]
pub struct AllocaScopeReturn {
    /// The results of the scope.
    #[operand]
    pub results: Vec<Value>,
}
