//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod choice;
mod forall;
mod loops;
mod parallel;

pub use choice::*;
pub use forall::*;
pub use loops::*;
pub use parallel::*;

use ods_runtime::prelude::*;

dialect! {
    /// An op of the `scf` dialect.
    #[ods(name = "scf")]
    pub enum ScfDialect {
        Condition, ExecuteRegion, For, Forall, ForallInParallel, If, IndexSwitch, Parallel, Reduce,
        ReduceReturn, While, Yield,
    }
}

/// Ends a region, and hands values to the op around it.
#[derive(Op, Clone, Debug)]
#[ods(name = "scf.yield", traits(HasParent<(ExecuteRegion, For, If, IndexSwitch, While)>, Terminator, ReturnLike, Pure))]
#[assembly_format("attr-dict ($results^ `:` type($results))?")]
pub struct Yield {
    /// That op's results, or the arguments of its next iteration.
    #[operand(rename = "results")]
    pub values: Vec<Value>,
}

/// The terminator of `region`, which must be an `O`. Otherwise `op` is refused with `complaint`.
fn expect_terminator<'a, O: OpDef>(
    op: OpRef<'a>,
    region: Region,
    complaint: &str,
) -> ods_runtime::Result<OpRef<'a>> {
    match crate::support::entry_terminator(op.ir(), region) {
        Some(last) if last.is::<O>() => Ok(last),
        Some(last) => Err(op
            .error(complaint)
            .with_note(last.diagnostic("terminator here"))),
        None => Err(op.error(complaint)),
    }
}
