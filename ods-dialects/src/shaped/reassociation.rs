//! Which dimensions of an expanded shape make up each dimension of a collapsed one.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::count_dynamic;

/// The part of `dimensions` that each of `groups` covers. The groups must be contiguous and in bounds.
pub(crate) fn split<'a>(
    groups: &'a [Vec<i64>],
    mut dimensions: &'a [i64],
) -> impl Iterator<Item = &'a [i64]> {
    groups
        .iter()
        .map_while(move |group| dimensions.split_off(..group.len()))
}

/// `output_shape` has an entry for each of `rank` dimensions, and an operand for each dynamic entry.
pub(crate) fn verify_output_shape(
    op: OpRef<'_>,
    entries: &[i64],
    operands: usize,
    rank: usize,
    noun: &str,
) -> Result<()> {
    if entries.len() != rank {
        return Err(op.error(format_args!(
            "expected number of static shape {noun} to be equal to the output rank ({rank}) but found {} inputs instead",
            entries.len()
        )));
    }
    let dynamic = count_dynamic(entries);
    if operands != dynamic {
        return Err(op.error(format_args!(
            "mismatch in dynamic dims in output_shape and static_output_shape: \
             static_output_shape has {dynamic} dynamic dims while output_shape has {operands} values"
        )));
    }
    Ok(())
}
