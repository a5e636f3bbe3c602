//! The `affine` dialect: loops and memory accesses whose bounds and subscripts are affine maps.
//!
//! The operands of a map are its dimensions, then its symbols. A symbol must stay the same
//! throughout the nearest [`AffineScope`], and a dimension may also follow the counters of affine
//! loops. [`is_valid_dim`] and [`is_valid_symbol`] tell which values qualify.

mod access;
mod apply;
mod basis;
mod choice;
mod dma;
mod loops;
mod parallel;
mod purity;
mod roles;
mod syntax;

pub use access::{Load, Prefetch, Store, VectorLoad, VectorStore};
pub use apply::{Apply, Max, Min};
pub use basis::{DelinearizeIndex, LinearizeIndex};
pub use choice::If;
pub use dma::{DmaStart, DmaWait};
pub use loops::For;
pub use parallel::Parallel;
pub use roles::{is_valid_dim, is_valid_symbol};

use ods_runtime::Result;
use ods_runtime::prelude::*;

dialect! {
    /// An op of the `affine` dialect.
    #[ods(name = "affine", depends(crate::arith::ArithDialect))]
    pub enum AffineDialect {
        Apply, DelinearizeIndex, DmaStart, DmaWait, For, If, LinearizeIndex, Load, Max, Min,
        Parallel, Prefetch, Store, VectorLoad, VectorStore, Yield,
    }
}

/// Ends a region of a [`For`], an [`If`] or a [`Parallel`], and hands values to that op.
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.yield", traits(Terminator, ReturnLike, Pure), verify)]
#[assembly_format("attr-dict ($operands^ `:` type($operands))?")]
pub struct Yield {
    /// One for each of its results.
    #[operand]
    pub operands: Vec<Value>,
}

impl Verify for Yield {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let is_affine = |op: &OpRef<'_>| op.is::<For>() || op.is::<If>() || op.is::<Parallel>();
        let Some(parent) = op.parent().filter(is_affine) else {
            return Err(op.error("only terminates affine.if/for/parallel regions"));
        };
        if parent.results().len() != op.operands().len() {
            return Err(
                op.error("parent of yield must have same number of results as the yield operands")
            );
        }
        if !ir.types_of(parent.results()).eq(ir.types_of(op.operands())) {
            return Err(op.error("types mismatch between yield op and its parent"));
        }
        Ok(())
    }
}
