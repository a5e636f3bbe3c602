//! Where an exception lands, and how it goes on. [`Invoke`](super::Invoke) is the call that may throw.

use super::{AddressOf, Bitcast, Func, Zero};
use crate::llvm::prelude::*;

/// Starts the block that an [`Invoke`](super::Invoke) unwinds to.
///
/// ```mlir
/// llvm.func @personality(...) -> i32
/// llvm.func @handler() attributes {personality = @personality} {
///   %any = llvm.mlir.zero : !llvm.ptr
///   %exception = llvm.landingpad cleanup (catch %any : !llvm.ptr) : !llvm.struct<(ptr, i32)>
///   llvm.return
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.landingpad", custom_syntax, verify)]
pub struct LandingPad {
    /// Whether any exception lands here.
    #[attr(UnitAttr)]
    pub cleanup: bool,
    /// An array is a filter, and any other value a kind of exception to catch.
    #[operand(Compatible, rename = "")]
    pub clauses: Vec<Value>,
    /// The exception.
    #[result(Compatible)]
    pub res: Value,
}

impl CustomSyntax for LandingPad {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        if parser.optional_literal("cleanup") {
            state.add_attribute("cleanup", Attribute::UNIT);
        }
        while parser.optional_literal("(") {
            if !parser.optional_literal("filter") && !parser.optional_literal("catch") {
                return Err(parser.error("expected 'catch' or 'filter'"));
            }
            let clause = parser.operand()?;
            parser.literal(":")?;
            let ty = parser.ty()?;
            state.operands.push(parser.resolve(clause, ty)?);
            parser.literal(")")?;
        }
        parser.attr_dict(state)?;
        parser.literal(":")?;
        state.results.push(parser.ty()?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(if op.cleanup() { " cleanup " } else { " " });
        for &clause in op.clauses() {
            printer.write(if is_filter(*op, clause) {
                "(filter "
            } else {
                "(catch "
            });
            printer.operand(clause);
            printer.write(" : ");
            printer.type_of(clause);
            printer.write(") ");
        }
        printer.attr_dict(&["cleanup"]);
        printer.write(": ");
        printer.type_of(op.res());
    }
}

fn is_filter(op: OpRef<'_>, clause: Value) -> bool {
    op.type_of(clause).is::<ArrayType>(op.context())
}

impl Verify for LandingPad {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let function = op
            .ancestors()
            .find(|op| op.is::<Func>())
            .and_then(OpRef::view::<Func>);
        ensure(
            *op,
            function.is_none_or(|function| function.personality().is_some()),
            "llvm.landingpad needs to be in a function with a personality",
        )?;
        ensure(
            *op,
            op.cleanup() || !op.clauses().is_empty(),
            "landingpad instruction expects at least one clause or cleanup attribute",
        )?;
        let mut catches = op
            .clauses()
            .iter()
            .enumerate()
            .filter(|&(_, &clause)| !is_filter(*op, clause));
        catches.try_for_each(|(index, &clause)| verify_catch(*op, index, clause))
    }
}

fn verify_catch(op: OpRef<'_>, index: usize, clause: Value) -> Result<()> {
    let ir = op.ir();
    let source = |value| ir.defining_op(value).map(|source| ir.op(source));
    match source(clause) {
        Some(constant) if constant.is::<Zero>() || constant.is::<AddressOf>() => Ok(()),
        Some(cast) if cast.is::<Bitcast>() => {
            let address = cast.operands().first().copied().and_then(source);
            if address.is_some_and(|address| address.is::<AddressOf>()) {
                return Ok(());
            }
            let note = cast.diagnostic(
                "global addresses expected as operand to bitcast used in clauses for landingpad",
            );
            Err(op.plain_error("constant clauses expected").with_note(note))
        }
        _ => Err(op.plain_error(format_args!(
            "clause #{index} is not a known constant - null, addressof, bitcast"
        ))),
    }
}

ops! {
    [
        #[ods(traits(Terminator))]
        #[assembly_format("$value attr-dict `:` type($value)")]
    ] (value: Compatible) {} -> () {
        /// Goes on unwinding with what a [`LandingPad`] gave.
        Resume = "resume";
    }
}
