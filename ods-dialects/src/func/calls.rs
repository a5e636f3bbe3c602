//! The ops that use a function.

use ods_runtime::Result;
use ods_runtime::constraints::{DictArrayAttr, FlatSymbolRefAttr, FunctionType, UnitAttr};
use ods_runtime::prelude::*;

use super::Func;
use crate::interfaces::{CallLike, Callee};
use crate::support::{first_mismatch, quoted_types};

/// The type of the function that `op` means by `name`.
fn function_type(op: OpRef<'_>, name: Str, symbols: &mut SymbolTables<'_>) -> Option<Type> {
    Some(
        symbols
            .lookup(op.id(), name)?
            .view::<Func>()?
            .function_type(),
    )
}

/// Calls a function by its name.
#[derive(Op, Clone, Debug)]
#[ods(name = "func.call", interfaces(CallLike), verify_symbol_uses)]
#[assembly_format("$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)")]
pub struct Call {
    /// The name of a [`Func`].
    #[attr(FlatSymbolRefAttr)]
    pub callee: Str,
    /// Its arguments.
    #[operand]
    pub operands: Vec<Value>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// Whether this call must stay a call.
    #[attr(UnitAttr)]
    pub no_inline: bool,
    /// What it returns.
    #[result(rename = "")]
    pub results: Vec<Value>,
}

impl VerifySymbolUses for Call {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let Some((inputs, results)) =
            function_type(*op, op.callee(), symbols).and_then(|ty| ty.as_function(cx))
        else {
            return Err(op.error(format_args!(
                "'{}' does not reference a valid function",
                op.callee().text(cx)
            )));
        };
        if op.operands().len() != inputs.len() {
            return Err(op.error("incorrect number of operands for callee"));
        }
        if let Some((index, given, wanted)) =
            first_mismatch(ir.types_of(op.operands()), inputs.iter().copied())
        {
            let (given, wanted) = (given.display(cx), wanted.display(cx));
            return Err(op.error(format_args!(
                "operand type mismatch: expected operand type '{wanted}', but provided '{given}' for operand number {index}"
            )));
        }
        if op.results().len() != results.len() {
            return Err(op.error("incorrect number of results for callee"));
        }
        let (given, wanted) = (ir.types_of(op.results()), results.iter().copied());
        match first_mismatch(given.clone(), wanted.clone()) {
            Some((index, ..)) => Err(op
                .error(format_args!("result type mismatch at index {index}"))
                .with_note(op.diagnostic(format_args!(
                    "      op result types: {}",
                    quoted_types(cx, given)
                )))
                .with_note(op.diagnostic(format_args!(
                    "function result types: {}",
                    quoted_types(cx, wanted)
                )))),
            None => Ok(()),
        }
    }
}

impl CallLike for Call {
    fn callee(&self) -> Callee {
        Callee::Symbol(self.callee)
    }

    fn arguments(&self) -> &[Value] {
        &self.operands
    }
}

fn inputs(cx: &Context, function: Type) -> Option<Vec<Type>> {
    Some(function.as_function(cx)?.0.to_vec())
}

fn outputs(cx: &Context, function: Type) -> Option<Vec<Type>> {
    Some(function.as_function(cx)?.1.to_vec())
}

/// Calls a value of function type.
#[derive(Op, Clone, Debug)]
#[ods(name = "func.call_indirect", interfaces(CallLike))]
#[ods(type_of(callee_operands = inputs(callee), summary = "callee input types match argument types"))]
#[ods(type_of(results = outputs(callee), summary = "callee result types match result types"))]
#[assembly_format("$callee `(` $callee_operands `)` attr-dict `:` type($callee)")]
pub struct CallIndirect {
    /// The function.
    #[operand(FunctionType)]
    pub callee: Value,
    /// Its arguments.
    #[operand]
    pub callee_operands: Vec<Value>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for each result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// What it returns.
    #[result]
    pub results: Vec<Value>,
}

impl CallLike for CallIndirect {
    fn callee(&self) -> Callee {
        Callee::Value(self.callee)
    }

    fn arguments(&self) -> &[Value] {
        &self.callee_operands
    }
}

/// Makes a value of a function, for [`CallIndirect`].
#[derive(Op, Clone, Debug)]
#[ods(
    name = "func.constant",
    traits(ConstantLike, Pure),
    verify_symbol_uses,
    result_names
)]
#[assembly_format("attr-dict $value `:` type(results)")]
pub struct Constant {
    /// The name of a [`Func`].
    #[attr(FlatSymbolRefAttr)]
    pub value: Str,
    /// The function, of its function type.
    #[result(rename = "")]
    pub result: Value,
}

impl VerifySymbolUses for Constant {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        match function_type(*op, op.value(), symbols) {
            None => Err(op.error(format_args!(
                "reference to undefined function '{}'",
                op.value().text(op.context())
            ))),
            Some(ty) if ty != op.type_of(op.result()) => {
                Err(op.error("reference to function with mismatched type"))
            }
            Some(_) => Ok(()),
        }
    }
}

impl ResultNames for Constant {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.result(), "f");
    }
}
