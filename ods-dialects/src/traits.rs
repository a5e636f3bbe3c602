//! Op traits for the checks that MLIR makes through its op interfaces.

use std::marker::PhantomData;

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::support::quoted_types;

/// The op converts its first operand to its first result, in a way that `R` allows.
#[derive(Debug)]
pub struct CastLike<R>(PhantomData<R>);

/// The conversions that a [`CastLike`] may make.
pub trait CastRule: 'static {
    /// Whether `from` may become `to`. Both meet the op's constraints.
    fn allows(cx: &Context, from: Type, to: Type) -> bool;
}

impl<R: CastRule> OpTrait for CastLike<R> {
    fn verify(op: OpRef<'_>) -> Result<()> {
        match (op.operands(), op.results()) {
            (_, []) => Err(op.error("expected at least one result for cast operation")),
            (&[from, ..], &[to, ..])
                if R::allows(op.context(), op.type_of(from), op.type_of(to)) =>
            {
                Ok(())
            }
            _ => Err(incompatible_cast(op)),
        }
    }
}

#[cold]
fn incompatible_cast(op: OpRef<'_>) -> Diagnostic {
    let describe = |values: &[Value]| {
        let types = quoted_types(op.context(), op.ir().types_of(values));
        match values.len() {
            0 => "types []".into(),
            1 => format!("type {types}"),
            _ => format!("types {types}"),
        }
    };
    let (operands, results) = (describe(op.operands()), describe(op.results()));
    op.error(format_args!(
        "operand {operands} and result {results} are cast incompatible"
    ))
}

/// The terminator's region holds [`ParallelCombining`](crate::interfaces::ParallelCombining) ops,
/// which merge the work of a loop's iterations.
#[derive(Debug)]
pub struct InParallel;

impl OpTrait for InParallel {}
