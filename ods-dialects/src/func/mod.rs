//! The `func` dialect: functions, calls and returns.

mod calls;

pub use calls::*;

use ods_runtime::Result;
use ods_runtime::constraints::{DictArrayAttr, FunctionType, SymbolNameAttr, TypeAttrOf, UnitAttr};
use ods_runtime::prelude::*;

use crate::function::{self, Function};
use crate::interfaces::FunctionLike;
use crate::support::first_mismatch;

dialect! {
    /// An op of the `func` dialect.
    #[ods(name = "func")]
    pub enum FuncDialect { Call, CallIndirect, Constant, Func, Return }
}

/// Defines a function, or declares one if its body has no block.
///
/// ```mlir
/// func.func private @log(i32)
/// func.func @twice(%x: i32) -> i32 attributes {hot} {
///   %sum = arith.addi %x, %x : i32
///   return %sum : i32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "func.func",
    custom_syntax,
    default_dialect = "func",
    interfaces(FunctionLike)
)]
#[ods(traits(
    Function,
    Symbol,
    IsolatedFromAbove,
    AffineScope,
    AutomaticAllocationScope
))]
pub struct Func {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// The types of the arguments and results.
    #[attr(TypeAttrOf<FunctionType>)]
    pub function_type: Type,
    /// `public`, which is the default, `private` or `nested`.
    #[attr]
    pub sym_visibility: Option<Str>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// Whether calls of it must stay calls.
    #[attr(UnitAttr)]
    pub no_inline: bool,
    /// The code. Its entry block has the arguments.
    #[region]
    pub body: Region,
}

impl CustomSyntax for Func {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        function::parse(parser, state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        function::print(printer, *op);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        function::prints_faithfully(*op)
    }
}

impl FunctionLike for Func {
    fn name(&self) -> Str {
        self.sym_name
    }

    fn signature(&self) -> Type {
        self.function_type
    }

    fn body(&self) -> Region {
        self.body
    }
}

/// Leaves the function.
#[derive(Op, Clone, Debug)]
#[ods(name = "func.return", traits(HasParent<Func>, Terminator, ReturnLike, Pure), verify)]
#[assembly_format("attr-dict ($operands^ `:` type($operands))?")]
pub struct Return {
    /// The function's results.
    #[operand]
    pub operands: Vec<Value>,
}

impl Verify for Return {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let Some(func) = op.parent().and_then(OpRef::view::<Func>) else {
            return Ok(());
        };
        let (_, results) = func.function_type().as_function(cx).unwrap_or_default();
        let name = || func.sym_name().text(cx);
        let (given, wanted) = (op.operands().len(), results.len());
        if given != wanted {
            return Err(op.error(format_args!(
                "has {given} operands, but enclosing function (@{}) returns {wanted}",
                name()
            )));
        }
        match first_mismatch(op.ir().types_of(op.operands()), results.iter().copied()) {
            Some((index, given, wanted)) => Err(op.plain_error(format_args!(
                "type of return operand {index} ('{}') doesn't match function result type ('{}') in function @{}",
                given.display(cx),
                wanted.display(cx),
                name()
            ))),
            None => Ok(()),
        }
    }
}
