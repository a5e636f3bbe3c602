//! What a data layout may say of pointers and of structs.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::{PointerType, StructType};
use crate::interfaces::LayoutKey;

/// The element `index` of an entry's value.
fn number(cx: &Context, entry: Attribute, index: u64) -> Option<u64> {
    let elements = entry
        .as_dense(cx)
        .filter(|elements| index < elements.count())?;
    Some(elements.integer(index)?.to_i64()?.cast_unsigned())
}

/// The number of elements of an entry's value and their type, if they are integers.
fn integers(cx: &Context, entry: Attribute) -> Option<(u64, Type)> {
    let elements = entry.as_dense(cx)?;
    let element = elements.ty().element_type(cx)?;
    (element == Type::INDEX || element.as_integer(cx).is_some())
        .then(|| (elements.count(), element))
}

/// The preferred alignment follows the required one, which is at the index `abi`.
fn verify_alignments(cx: &Context, entry: Attribute, abi: u64) -> Result<()> {
    match (number(cx, entry, abi), number(cx, entry, abi + 1)) {
        (Some(required), Some(preferred)) if required > preferred => Err(Diagnostic::new(
            "preferred alignment is expected to be at least as large as ABI alignment",
        )),
        _ => Ok(()),
    }
}

/// An inner scope may relax an alignment, to a divisor of the outer one.
fn is_relaxed(outer: Option<u64>, inner: Option<u64>) -> bool {
    outer
        .zip(inner)
        .is_none_or(|(outer, inner)| outer >= inner && outer.checked_rem(inner) == Some(0))
}

fn is_64_bits(cx: &Context, ty: Type) -> bool {
    matches!(ty.as_integer(cx), Some((64, _)))
}

/// The size, the required and the preferred alignment, and perhaps the width of an index.
impl LayoutKey for PointerType {
    fn verify_layout(&self, cx: &Context, value: Attribute) -> Result<()> {
        let key = self.intern(cx).display(cx);
        let Some((3 | 4, element)) = integers(cx, value) else {
            return Err(Diagnostic::new(format_args!(
                "expected layout attribute for '{key}' to be a dense integer elements attribute with 3 or 4 elements"
            )));
        };
        if !is_64_bits(cx, element) {
            return Err(Diagnostic::new(format_args!(
                "expected i64 parameters for '{key}'"
            )));
        }
        verify_alignments(cx, value, 1)
    }

    fn may_replace_layout(&self, cx: &Context, outer: Attribute, inner: Attribute) -> bool {
        number(cx, outer, 0) == number(cx, inner, 0)
            && is_relaxed(number(cx, outer, 1), number(cx, inner, 1))
    }
}

/// The required and perhaps the preferred alignment. The empty struct stands for all.
impl LayoutKey for StructType {
    fn verify_layout(&self, cx: &Context, value: Attribute) -> Result<()> {
        let key = self.intern(cx).display(cx);
        let Some((1 | 2, element)) = integers(cx, value) else {
            return Err(Diagnostic::new(format_args!(
                "expected layout attribute for '{key}' to be a dense integer elements attribute of 1 or 2 elements"
            )));
        };
        if !is_64_bits(cx, element) {
            return Err(Diagnostic::new(format_args!(
                "expected i64 entries for '{key}'"
            )));
        }
        if self.name(cx).is_some() || self.fields(cx).is_some_and(|fields| !fields.is_empty()) {
            return Err(Diagnostic::new(format_args!(
                "unexpected layout attribute for struct '{key}'"
            )));
        }
        verify_alignments(cx, value, 0)
    }

    fn may_replace_layout(&self, cx: &Context, outer: Attribute, inner: Attribute) -> bool {
        is_relaxed(number(cx, outer, 0), number(cx, inner, 0))
    }
}
