//! The syntax and the checks of `func.func`, for the function ops of any dialect.
//!
//! Such an op has one region and the attributes `sym_name` and `function_type`. It may declare
//! `sym_visibility`, `arg_attrs` and `res_attrs`.
//!
//! ```
//! use ods_dialects::function::{self, Function};
//! use ods_runtime::constraints::{FunctionType, SymbolNameAttr, TypeAttrOf};
//! use ods_runtime::prelude::*;
//!
//! #[derive(Op)]
//! #[ods(name = "toy.func", traits(Function, Symbol, IsolatedFromAbove), custom_syntax)]
//! pub struct Func {
//!     #[attr(SymbolNameAttr)]
//!     pub sym_name: Str,
//!     #[attr(TypeAttrOf<FunctionType>)]
//!     pub function_type: Type,
//!     #[region]
//!     pub body: Region,
//! }
//!
//! impl CustomSyntax for Func {
//!     fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<(), Diagnostic> {
//!         function::parse(parser, state)
//!     }
//!
//!     fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
//!         function::print(printer, *op);
//!     }
//!
//!     fn prints_faithfully(op: View<'_, Self>) -> bool {
//!         function::prints_faithfully(*op)
//!     }
//! }
//! ```

pub(crate) mod syntax;
pub(crate) mod verify;

pub use syntax::{parse, print, prints_faithfully};
pub use verify::Function;

use ods_runtime::SharedSyntax;
use ods_runtime::prelude::*;

/// With the key `syntax = Function`, an op needs no impl of its own.
impl SharedSyntax for Function {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<(), Diagnostic> {
        parse(parser, state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
        print(printer, op);
    }

    fn prints_faithfully(op: OpRef<'_>) -> bool {
        prints_faithfully(op)
    }
}

const NAME: &str = "sym_name";
const VISIBILITY: &str = "sym_visibility";
const TYPE: &str = "function_type";
pub(crate) const ARGUMENT_ATTRIBUTES: &str = "arg_attrs";
pub(crate) const RESULT_ATTRIBUTES: &str = "res_attrs";

/// The types of the arguments and of the results.
fn signature(op: OpRef<'_>) -> Option<(&[Type], &[Type])> {
    let cx = op.context();
    op.attribute(TYPE)?.as_type(cx)?.as_function(cx)
}

/// A dictionary for each argument, or for each result.
fn dictionaries<'a>(op: OpRef<'a>, name: &str) -> Option<&'a [Attribute]> {
    op.attribute(name)?.as_array(op.context())
}
