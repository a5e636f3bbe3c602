//! Reading and replacing a part that is given by offsets, sizes and strides.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyRankedTensor, Index};
use ods_runtime::prelude::*;

use super::reshaped;
use crate::directives::DynamicIndexList;
use crate::interfaces::ParallelCombining;
use crate::shaped::slice::{Mismatch, Slice, reduction_mismatch, slice, slice_op};
use crate::shaped::{element, quoted, result_names, shape};
use crate::traits::InParallel;

result_names!(
    ExtractSlice = "extracted_slice",
    InsertSlice = "inserted_slice"
);

slice_op! {
    /// Reads part of a tensor. The result may drop dimensions of size 1.
    ///
    /// ```mlir
    /// %part = tensor.extract_slice %t[%i] [4] [1] : tensor<64xf32> to tensor<4xf32>
    /// ```
    #[ods(name = "tensor.extract_slice", traits(Pure), verify, result_names)]
    #[assembly_format(
        "$source ``
         custom<DynamicIndexList>($offsets, $static_offsets)
         custom<DynamicIndexList>($sizes, $static_sizes)
         custom<DynamicIndexList>($strides, $static_strides)
         attr-dict `:` type($source) `to` type($result)"
    )]
    pub struct ExtractSlice {
        /// The whole.
        #[operand(AnyRankedTensor)]
        pub source: Value,
    } -> {
        /// The part.
        #[result(AnyRankedTensor)]
        pub result: Value,
    }
}

impl Verify for ExtractSlice {
    fn verify(op: View<'_, Self>) -> Result<()> {
        slice!(slice = op);
        verify_lists(*op, &slice, op.source())?;
        verify_part(*op, &slice, op.source(), op.result())
    }
}

macro_rules! insertion {
    ($(#[$meta:meta])* $Op:ident $(-> $result:tt)?) => {
        slice_op! {
            $(#[$meta])*
            #[assembly_format(
                "$source `into` $dest ``
                 custom<DynamicIndexList>($offsets, $static_offsets)
                 custom<DynamicIndexList>($sizes, $static_sizes)
                 custom<DynamicIndexList>($strides, $static_strides)
                 attr-dict `:` type($source) `into` type($dest)"
            )]
            pub struct $Op {
                /// The new part, which may lack dimensions of size 1.
                #[operand(AnyRankedTensor)]
                pub source: Value,
                /// The whole.
                #[operand(AnyRankedTensor)]
                pub dest: Value,
            } $(-> $result)?
        }
    };
}

insertion! {
    /// Gives a tensor with one part replaced.
    ///
    /// ```mlir
    /// %new = tensor.insert_slice %part into %t[%i] [4] [1] : tensor<4xf32> into tensor<64xf32>
    /// ```
    #[ods(name = "tensor.insert_slice", traits(Pure), verify, result_names)]
    #[ods(type_of(result = dest, summary = "expected result type to match dest type"))]
    InsertSlice -> {
        /// The changed whole.
        #[result(AnyRankedTensor)]
        pub result: Value,
    }
}

impl Verify for InsertSlice {
    fn verify(op: View<'_, Self>) -> Result<()> {
        slice!(slice = op);
        verify_lists(*op, &slice, op.dest())?;
        verify_part(*op, &slice, op.dest(), op.source())
    }
}

insertion! {
    /// Replaces one thread's part of a tensor that a parallel loop shares.
    #[ods(name = "tensor.parallel_insert_slice", interfaces(ParallelCombining), verify)]
    ParallelInsertSlice
}

impl ParallelCombining for ParallelInsertSlice {
    fn destinations(&self) -> Vec<Value> {
        vec![self.dest]
    }
}

impl Verify for ParallelInsertSlice {
    fn verify(op: View<'_, Self>) -> Result<()> {
        slice!(slice = op);
        verify_lists(*op, &slice, op.dest())?;
        if !op.parent().is_some_and(OpRef::has_trait::<InParallel>) {
            let parent = op
                .parent()
                .map(|parent| parent.to_string())
                .unwrap_or_default();
            return Err(op.plain_error(format_args!(
                "expected InParallelOpInterface parent, got:\n{parent}"
            )));
        }
        verify_part(*op, &slice, op.dest(), op.source())
    }
}

fn verify_lists(op: OpRef<'_>, slice: &Slice<'_>, whole: Value) -> Result<()> {
    let rank = shape(op, whole).len();
    slice.verify(op, rank, rank)
}

/// `part` has the type that `slice` selects from `whole`.
fn verify_part(op: OpRef<'_>, slice: &Slice<'_>, whole: Value, part: Value) -> Result<()> {
    let cx = op.context();
    Err(
        match reduction_mismatch(cx, slice.sizes, element(op, whole), op.type_of(part)) {
            None => return slice.verify_bounds(op, shape(op, whole)),
            Some(Mismatch::Rank) => {
                op.plain_error("expected rank to be smaller or equal to the other rank. ")
            }
            Some(Mismatch::Sizes) => {
                let expected = quoted(op, reshaped(cx, op.type_of(whole), slice.sizes));
                op.plain_error(format_args!(
                    "expected type to be {expected} or a rank-reduced version. (size mismatch) "
                ))
            }
            Some(Mismatch::Element) => op.plain_error(format_args!(
                "expected element type to be {}",
                quoted(op, element(op, whole))
            )),
        },
    )
}
