//! Copying and freeing buffers.

use std::iter::repeat_n;

use ods_runtime::Result;
use ods_runtime::constraints::{AnyRankedOrUnrankedMemRef, I1};
use ods_runtime::prelude::*;

use crate::support::require;

/// Makes a buffer with the contents of another. Neither may be written afterwards.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.clone")]
#[assembly_format("$input attr-dict `:` type($input) `to` type($output)")]
pub struct Clone {
    /// The buffer.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub input: Value,
    /// Its copy.
    #[result(AnyRankedOrUnrankedMemRef)]
    pub output: Value,
}

/// Frees each buffer whose condition holds, unless it shares memory with one that is retained.
#[derive(Op, Clone, Debug)]
#[ods(name = "bufferization.dealloc", infer_types, verify)]
#[assembly_format(
    "(` ``(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
     (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict"
)]
pub struct Dealloc {
    /// The buffers.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub memrefs: Vec<Value>,
    /// For each of them, whether it is this op's to free.
    #[operand(I1)]
    pub conditions: Vec<Value>,
    /// The buffers that stay in use.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub retained: Vec<Value>,
    /// For each retained buffer, whether it has taken over the duty to free its memory.
    #[result(I1, rename = "updatedConditions")]
    pub updated_conditions: Vec<Value>,
}

impl InferTypes for Dealloc {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        results.extend(repeat_n(Type::I1, op.retained().len()));
        Ok(())
    }
}

impl Verify for Dealloc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        require(
            *op,
            op.memrefs().len() == op.conditions().len(),
            "must have the same number of conditions as memrefs to deallocate",
        )?;
        require(
            *op,
            op.retained().len() == op.updated_conditions().len(),
            "must have the same number of updated conditions (results) as retained operands",
        )
    }
}
