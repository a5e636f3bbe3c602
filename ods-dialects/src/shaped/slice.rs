//! Offsets, sizes and strides that select part of a shape.

use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::count_dynamic;

/// The three lists of an op. A [`DYNAMIC`] entry stands for the next of the list's operands.
pub(crate) struct Slice<'a> {
    pub(crate) offsets: &'a [i64],
    pub(crate) sizes: &'a [i64],
    pub(crate) strides: &'a [i64],
    /// How many operands the offsets, sizes and strides have.
    pub(crate) operands: [usize; 3],
}

/// Binds `$slice` to the [`Slice`] of a view that has the six usual fields.
macro_rules! slice {
    ($slice:ident = $op:ident) => {
        let lists = (
            $op.static_offsets(),
            $op.static_sizes(),
            $op.static_strides(),
        );
        let $slice = $crate::shaped::slice::Slice {
            offsets: &lists.0,
            sizes: &lists.1,
            strides: &lists.2,
            operands: [$op.offsets().len(), $op.sizes().len(), $op.strides().len()],
        };
    };
}

pub(crate) use slice;

impl Slice<'_> {
    /// The lists are complete: `offset_count` offsets, and a size and a stride for each of `rank` dimensions.
    pub(crate) fn verify(&self, op: OpRef<'_>, offset_count: usize, rank: usize) -> Result<()> {
        let lists = [
            ("offset", self.offsets, offset_count),
            ("size", self.sizes, rank),
            ("stride", self.strides, rank),
        ];
        for index in [1, 2, 0] {
            let (name, entries, _) = lists[index];
            verify_operand_count(op, &format_args!("{name}s"), self.operands[index], entries)?;
        }
        let has_single_offset = self.offsets.len() == 1 && offset_count == 1;
        for pair in lists.windows(2).skip(usize::from(has_single_offset)) {
            let ((first, a, _), (second, b, _)) = (pair[0], pair[1]);
            if a.len() != b.len() {
                return Err(op.plain_error(format_args!(
                    "expected mixed {first}s rank to match mixed {second}s rank ({} vs {}) so the rank of the result type is well-formed.",
                    a.len(),
                    b.len()
                )));
            }
        }
        if let Some((name, entries, expected)) = lists
            .iter()
            .find(|(_, entries, expected)| entries.len() != *expected)
        {
            return Err(op.plain_error(format_args!(
                "expected {expected} {name} values, got {}",
                entries.len()
            )));
        }
        for (name, entries, _) in &lists[..2] {
            if let Some(negative) = entries.iter().find(|&&entry| entry < 0 && entry != DYNAMIC) {
                return Err(op.plain_error(format_args!(
                    "expected {name}s to be non-negative, but got {negative}"
                )));
            }
        }
        Ok(())
    }

    /// As far as is known, the slice stays inside `shape`.
    pub(crate) fn verify_bounds(&self, op: OpRef<'_>, shape: &[i64]) -> Result<()> {
        for (dimension, &extent) in shape.iter().enumerate() {
            let (offset, size, stride) = (
                self.offsets[dimension],
                self.sizes[dimension],
                self.strides[dimension],
            );
            if extent == DYNAMIC || offset == DYNAMIC {
                continue;
            }
            if offset >= extent {
                return Err(op.plain_error(format_args!(
                    "offset {dimension} is out-of-bounds: {offset} >= {extent}"
                )));
            }
            let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
            if size != DYNAMIC && stride != DYNAMIC && last >= i128::from(extent) {
                return Err(op.plain_error(format_args!(
                    "slice along dimension {dimension} runs out-of-bounds: {last} >= {extent}"
                )));
            }
        }
        Ok(())
    }
}

/// The list `name` has one operand for each dynamic one of its `entries`.
pub(crate) fn verify_operand_count(
    op: OpRef<'_>,
    name: &dyn std::fmt::Display,
    operands: usize,
    entries: &[i64],
) -> Result<()> {
    let dynamic = count_dynamic(entries);
    if operands != dynamic {
        return Err(op.plain_error(format_args!(
            "expected the number of '{name}' to match the number of dynamic entries in 'static_{name}' ({operands} vs {dynamic})"
        )));
    }
    Ok(())
}

/// Why a type is not a slice's own, give or take dimensions of size 1.
pub(crate) enum Mismatch {
    Rank,
    Sizes,
    Element,
}

pub(crate) fn reduction_mismatch(
    cx: &Context,
    sizes: &[i64],
    element: Type,
    reduced: Type,
) -> Option<Mismatch> {
    let shape = reduced.shape(cx).unwrap_or_default();
    let mut kept = shape.iter().peekable();
    if shape.len() > sizes.len() {
        Some(Mismatch::Rank)
    } else if !sizes
        .iter()
        .all(|size| kept.next_if_eq(&size).is_some() || *size == 1)
        || kept.peek().is_some()
    {
        Some(Mismatch::Sizes)
    } else {
        (reduced.element_type(cx) != Some(element)).then_some(Mismatch::Element)
    }
}

/// Declares an op that has the fields given, then the six that a [`Slice`] is read from, then a result if one is given.
macro_rules! slice_op {
    ($(#[$meta:meta])* pub struct $Op:ident { $($fields:tt)* } $(-> { $($result:tt)* })?) => {
        #[derive(Op, Clone, Debug)]
        $(#[$meta])*
        pub struct $Op {
            $($fields)*
            /// The dynamic ones of `static_offsets`.
            #[operand(Index)]
            pub offsets: Vec<Value>,
            /// The dynamic ones of `static_sizes`.
            #[operand(Index)]
            pub sizes: Vec<Value>,
            /// The dynamic ones of `static_strides`.
            #[operand(Index)]
            pub strides: Vec<Value>,
            /// Where the part starts.
            #[attr]
            pub static_offsets: Vec<i64>,
            /// How many elements it has along each dimension.
            #[attr]
            pub static_sizes: Vec<i64>,
            /// How far apart they are.
            #[attr]
            pub static_strides: Vec<i64>,
            $($($result)*)?
        }
    };
}

pub(crate) use slice_op;
