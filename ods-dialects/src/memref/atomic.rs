//! Changing an element in one indivisible step.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyFloat, AnyOf, AnySignlessInteger, Index, MemRefOf};
use ods_runtime::prelude::*;

use crate::arith::AtomicRmwKind;
use crate::shaped::subscripted::Subscripted;
use crate::shaped::{element_type, quoted, verify_indices};

type Number = AnyOf<(AnySignlessInteger, AnyFloat)>;

/// Atomically combines an element with `value`, and gives the old element.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.atomic_rmw", same_types(value, result), verify)]
#[ods(type_of(value = element_type(memref), summary = "value type matches element type of memref"))]
#[assembly_format(
    "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)"
)]
pub struct AtomicRmw {
    /// How to combine.
    #[attr]
    pub kind: AtomicRmwKind,
    /// What to combine the element with.
    #[operand(Number)]
    pub value: Value,
    /// The buffer.
    #[operand(MemRefOf<Number>)]
    pub memref: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The element as it was.
    #[result(Number)]
    pub result: Value,
}

impl Verify for AtomicRmw {
    fn verify(op: View<'_, Self>) -> Result<()> {
        use AtomicRmwKind::*;
        verify_indices(
            *op,
            op.memref(),
            op.indices(),
            "expects the number of subscripts to be equal to memref rank",
        )?;
        let is_float = op.type_of(op.value()).as_float(op.context()).is_some();
        let expected = match op.kind() {
            Addf | Maximumf | Minimumf | Mulf if !is_float => "a floating-point",
            Addi | Andi | Maxs | Maxu | Mins | Minu | Muli | Ori | Xori if is_float => "an integer",
            _ => return Ok(()),
        };
        Err(op.error(format_args!(
            "with kind '{}' expects {expected} type",
            op.kind().name()
        )))
    }
}

/// Atomically replaces an element by what its body computes from it.
///
/// ```mlir
/// %new = memref.generic_atomic_rmw %buffer[%i] : memref<8xf32> {
/// ^bb0(%old: f32):
///   %doubled = arith.addf %old, %old : f32
///   memref.atomic_yield %doubled : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.generic_atomic_rmw", implicit_terminator = AtomicYield, custom_syntax, verify)]
#[ods(type_of(result = element_type(memref), summary = "result type matches element type of memref"))]
pub struct GenericAtomicRmw {
    /// The buffer.
    #[operand(MemRefOf<Number>)]
    pub memref: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// The element that was stored.
    #[result(Number)]
    pub result: Value,
    /// Takes the old element and yields the new one. It may run several times.
    #[region]
    pub atomic_body: Region,
}

impl Verify for GenericAtomicRmw {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let Some(&[old]) = ir
            .entry_block(op.atomic_body())
            .map(|block| ir.arguments(block))
        else {
            return Err(op.error("expected single number of entry block arguments"));
        };
        if op.type_of(old) != op.type_of(op.result()) {
            return Err(op.error("expected block argument of the same type result type"));
        }
        let is_harmless = |op: &OpRef<'_>| {
            op.has_trait::<Pure>()
                || op.has_trait::<NoMemoryEffect>()
                || op.has_trait::<RecursiveMemoryEffects>()
        };
        match ir.walk(op.id()).skip(1).map(|nested| ir.op(nested)).find(|nested| !is_harmless(nested)) {
            Some(nested) => Err(nested.plain_error("body of 'memref.generic_atomic_rmw' should contain only operations with no side effects")),
            None => Ok(()),
        }
    }
}

impl CustomSyntax for GenericAtomicRmw {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let element = Subscripted::parse(parser)?;
        parser.literal(":")?;
        let ty = parser.ty()?;
        element.resolve(parser, ty, state)?;
        state.regions.push(parser.region()?);
        state
            .results
            .push(ty.element_type(parser.context()).unwrap_or(ty));
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        Subscripted::print(printer, op.memref(), op.indices());
        printer.write(" : ");
        printer.type_of(op.memref());
        printer.write(" ");
        printer.region(op.atomic_body());
        printer.attr_dict(&[]);
    }
}

/// Ends the body of a [`GenericAtomicRmw`].
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.atomic_yield", traits(HasParent<GenericAtomicRmw>, Pure, Terminator, ReturnLike), verify)]
#[assembly_format("$result attr-dict `:` type($result)")]
pub struct AtomicYield {
    /// The new element.
    #[operand]
    pub result: Value,
}

impl Verify for AtomicYield {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let Some(parent) = op.parent().and_then(OpRef::view::<GenericAtomicRmw>) else {
            return Ok(());
        };
        let (own, expected) = (op.type_of(op.result()), op.type_of(parent.result()));
        if own != expected {
            return Err(op.error(format_args!(
                "types mismatch between yield op: {} and its parent: {}",
                quoted(*op, own),
                quoted(*op, expected)
            )));
        }
        Ok(())
    }
}
