//! Views that are given by offsets, sizes and strides.

use std::collections::HashMap;

use ods_runtime::constraints::{AnyMemRef, AnyRankedOrUnrankedMemRef, AnyStridedMemRef, Index};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::layout::{Strided, reshaped, verify_same_element, verify_same_space};
use crate::directives::DynamicIndexList;
use crate::shaped::slice::{Mismatch, reduction_mismatch, slice, slice_op};
use crate::shaped::{element, quoted, result_names, shape, size};

result_names!(Subview = "subview", ReinterpretCast = "reinterpret_cast");

slice_op! {
    /// Views part of a memref. The result may drop dimensions of size 1.
    ///
    /// ```mlir
    /// %part = memref.subview %buffer[%i] [4] [2]
    ///     : memref<64xf32> to memref<4xf32, strided<[2], offset: ?>>
    /// ```
    #[ods(name = "memref.subview", traits(Pure), verify, result_names)]
    #[assembly_format(
        "$source ``
         custom<DynamicIndexList>($offsets, $static_offsets)
         custom<DynamicIndexList>($sizes, $static_sizes)
         custom<DynamicIndexList>($strides, $static_strides)
         attr-dict `:` type($source) `to` type($result)"
    )]
    pub struct Subview {
        /// The whole.
        #[operand(AnyMemRef)]
        pub source: Value,
    } -> {
        /// The part.
        #[result(AnyMemRef)]
        pub result: Value,
    }
}

impl Verify for Subview {
    fn verify(op: View<'_, Self>) -> Result<()> {
        slice!(part = op);
        let (cx, source, result) = (
            op.context(),
            op.type_of(op.source()),
            op.type_of(op.result()),
        );
        let whole = shape(*op, op.source());
        part.verify(*op, whole.len(), whole.len())?;
        verify_same_space(
            *op,
            (op.source(), "base memref"),
            (op.result(), "subview memref"),
        )?;
        let base = Strided::of(cx, source).ok_or_else(|| {
            op.plain_error(format_args!(
                "base type {} is not strided",
                quoted(*op, source)
            ))
        })?;
        let scaled = |list: &[i64]| {
            list.iter()
                .zip(&base.strides)
                .map(|(&entry, &stride)| size::multiply(entry, stride))
                .collect::<Vec<_>>()
        };
        let layout = Strided {
            offset: scaled(part.offsets)
                .into_iter()
                .fold(base.offset, size::add),
            strides: scaled(part.strides),
        };

        let other_type = |what| {
            let expected = quoted(
                *op,
                reshaped(cx, source, part.sizes, Some(layout.attribute(cx))),
            );
            format!(
                "expected result type to be {expected} or a rank-reduced version. (mismatch of result {what})"
            )
        };
        let complaint = match reduction_mismatch(cx, part.sizes, element(*op, op.source()), result)
        {
            Some(Mismatch::Rank) => {
                "expected result rank to be smaller or equal to the source rank".into()
            }
            Some(Mismatch::Sizes) => other_type("sizes"),
            Some(Mismatch::Element) => format!(
                "expected result element type to be {}",
                quoted(*op, element(*op, op.source()))
            ),
            None if Strided::of(cx, result)
                .is_some_and(|reduced| is_reduction(&layout, part.sizes, &reduced)) =>
            {
                return part.verify_bounds(*op, whole);
            }
            None => other_type("layout"),
        };
        Err(op.plain_error(format_args!("{complaint}, but got {}", quoted(*op, result))))
    }
}

/// Whether `reduced` is `full` without some dimensions of size 1. Of like strides, the first ones go.
fn is_reduction(full: &Strided, sizes: &[i64], reduced: &Strided) -> bool {
    if full.strides.len() == reduced.strides.len() {
        return full == reduced;
    }
    let mut surplus: HashMap<i64, isize> = HashMap::new();
    full.strides
        .iter()
        .for_each(|&stride| *surplus.entry(stride).or_default() += 1);
    reduced
        .strides
        .iter()
        .for_each(|&stride| *surplus.entry(stride).or_default() -= 1);
    let mut is_dropped = |stride, size| {
        let left = surplus.entry(stride).or_default();
        let dropped = size == 1 && *left > 0;
        *left -= isize::from(dropped);
        dropped
    };
    let kept = full
        .strides
        .iter()
        .zip(sizes)
        .filter(|&(&stride, &size)| !is_dropped(stride, size));
    full.offset == reduced.offset && kept.map(|(stride, _)| stride).eq(&reduced.strides)
}

slice_op! {
    /// Views a memref's buffer with any offset, sizes and strides, whatever it had before.
    ///
    /// ```mlir
    /// %rows = memref.reinterpret_cast %buffer to offset: [0], sizes: [%n, 4], strides: [4, 1]
    ///     : memref<?xf32> to memref<?x4xf32>
    /// ```
    #[ods(name = "memref.reinterpret_cast", traits(Pure), verify, result_names)]
    #[assembly_format(
        "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
         `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
         `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
         attr-dict `:` type($source) `to` type($result)"
    )]
    pub struct ReinterpretCast {
        /// The memref whose buffer is viewed.
        #[operand(AnyRankedOrUnrankedMemRef)]
        pub source: Value,
    } -> {
        /// The view.
        #[result(AnyStridedMemRef)]
        pub result: Value,
    }
}

impl Verify for ReinterpretCast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        slice!(given = op);
        let sizes = shape(*op, op.result());
        given.verify(*op, 1, sizes.len())?;
        let (source, result) = ((op.source(), "source"), (op.result(), "result memref"));
        verify_same_space(*op, source, result)?;
        verify_same_element(*op, source, result)?;
        let Some(layout) = Strided::of(op.context(), op.type_of(op.result())) else {
            return Ok(());
        };
        for (name, declared, given) in [
            ("size", sizes, given.sizes),
            ("offset", &[layout.offset], given.offsets),
            ("stride", &layout.strides, given.strides),
        ] {
            if let Some(dimension) = declared
                .iter()
                .zip(given)
                .position(|(&declared, &given)| declared != DYNAMIC && declared != given)
            {
                let given = if given[dimension] == DYNAMIC {
                    "dynamic".into()
                } else {
                    given[dimension].to_string()
                };
                let place = if name == "offset" {
                    String::new()
                } else {
                    format!(" in dim = {dimension}")
                };
                return Err(op.plain_error(format_args!(
                    "expected result type with {name} = {given} instead of {}{place}",
                    declared[dimension]
                )));
            }
        }
        Ok(())
    }
}
