//! What the dialects of memrefs, tensors and vectors have in common.

pub(crate) mod reassociation;
pub(crate) mod size;
pub(crate) mod slice;
pub(crate) mod subscripted;

use std::fmt::Display;

use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

/// The dimensions of a value whose constraint makes it ranked.
pub(crate) fn shape<'a>(op: OpRef<'a>, value: Value) -> &'a [i64] {
    op.type_of(value).shape(op.context()).unwrap_or_default()
}

/// The element type of a value whose constraint makes it shaped.
pub(crate) fn element(op: OpRef<'_>, value: Value) -> Type {
    let ty = op.type_of(value);
    ty.element_type(op.context()).unwrap_or(ty)
}

pub(crate) fn element_type(cx: &Context, shaped: Type) -> Option<Type> {
    shaped.element_type(cx)
}

/// A shape costs a few bytes of text, so it must not decide alone how much is allocated.
const MAX_ELEMENTS: i64 = 1 << 24;

pub(crate) fn each_element(cx: &Context, shaped: Type) -> Option<Vec<Type>> {
    let count = shaped
        .element_count(cx)
        .filter(|&count| count <= MAX_ELEMENTS)?;
    Some(vec![shaped.element_type(cx)?; count as usize])
}

pub(crate) fn has_identity_layout(cx: &Context, memref: Type) -> bool {
    memref.layout(cx).is_none_or(|layout| {
        layout.as_strided(cx) == Some((0, &[1]))
            || layout
                .as_affine_map(cx)
                .is_some_and(|map| map.is_identity(cx))
    })
}

/// A type as a message quotes it.
pub(crate) fn quoted(op: OpRef<'_>, ty: Type) -> impl Display {
    format!("'{}'", ty.display(op.context()))
}

pub(crate) fn count_dynamic(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size == DYNAMIC).count()
}

/// One of `sizes` belongs to each `?` in the type of `result`.
pub(crate) fn verify_dynamic_sizes(op: OpRef<'_>, result: Value, sizes: &[Value]) -> Result<()> {
    let expected = count_dynamic(shape(op, result));
    if sizes.len() != expected {
        return Err(op.error(format_args!(
            "incorrect number of dynamic sizes, has {}, expected {expected}",
            sizes.len()
        )));
    }
    Ok(())
}

/// There is one of `indices` for each dimension of `shaped`.
pub(crate) fn verify_indices(
    op: OpRef<'_>,
    shaped: Value,
    indices: &[Value],
    complaint: &str,
) -> Result<()> {
    if indices.len() == shape(op, shaped).len() {
        Ok(())
    } else {
        Err(op.error(complaint))
    }
}

/// Whether two shaped types could have one shape at run time.
pub(crate) fn shapes_agree(cx: &Context, a: Type, b: Type) -> bool {
    match (a.shape(cx), b.shape(cx)) {
        (Some(a), Some(b)) => sizes_agree(a, b),
        _ => true,
    }
}

/// The same for two lists of sizes.
pub(crate) fn sizes_agree(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| size::agree(a, b))
}

/// The 1-D `shape` operand of a reshape has one element for each dimension of a ranked `result`.
pub(crate) fn verify_shape_operand(
    op: OpRef<'_>,
    shape_operand: Value,
    result: Value,
    container: &str,
) -> Result<()> {
    match (shape(op, shape_operand), op.type_of(result).shape(op.context())) {
        ([DYNAMIC], Some(_)) => {
            Err(op.error(format_args!("cannot use shape operand with dynamic length to reshape to statically-ranked {container} type")))
        }
        (&[length], Some(result)) if length != result.len() as i64 => {
            Err(op.error(format_args!("length of shape operand differs from the result's {container} rank")))
        }
        _ => Ok(()),
    }
}

/// Gives the first result of each op, if it has one, a fixed name.
macro_rules! result_names {
    ($($Op:ty = $name:literal),* $(,)?) => {$(
        impl ResultNames for $Op {
            fn result_names(op: ods_runtime::View<'_, Self>, names: &mut Names) {
                if let Some(&first) = OpRef::results(*op).first() {
                    names.set(first, $name);
                }
            }
        }
    )*};
}

pub(crate) use result_names;

/// How many values complete the layout of `memref` at run time.
pub(crate) fn symbol_count(cx: &Context, memref: Type) -> usize {
    let Some(layout) = memref
        .layout(cx)
        .filter(|_| !has_identity_layout(cx, memref))
    else {
        return 0;
    };
    match layout.as_strided(cx) {
        Some((offset, strides)) => usize::from(offset == DYNAMIC) + count_dynamic(strides),
        None => layout
            .as_affine_map(cx)
            .map_or(0, |map| map.symbols() as usize),
    }
}
