//! What the ops ask about vector types.

use ods_runtime::constraints::{I1, VectorOfNonZeroRankOf};
use ods_runtime::prelude::*;

/// A vector that says which lanes take part.
pub(super) type AnyMask = VectorOfNonZeroRankOf<I1>;

/// One dimension of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dim {
    pub(super) size: i64,
    /// Whether the size is multiplied by `vector.vscale`.
    pub(super) is_scalable: bool,
}

impl Dim {
    pub(super) const fn fixed(size: i64) -> Self {
        Self {
            size,
            is_scalable: false,
        }
    }
}

impl std::fmt::Display for Dim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.is_scalable {
            write!(f, "[{}]", self.size)
        } else {
            write!(f, "{}", self.size)
        }
    }
}

/// The dimensions of a vector type. Any other type has none.
pub(super) fn dims_of(
    cx: &Context,
    ty: Type,
) -> impl ExactSizeIterator<Item = Dim> + DoubleEndedIterator + Clone {
    let (sizes, flags): (&[i64], &[bool]) = match ty.kind(cx) {
        TypeKind::Vector {
            shape, scalable, ..
        } => (shape, scalable),
        _ => (&[], &[]),
    };
    sizes
        .iter()
        .zip(flags)
        .map(|(&size, &is_scalable)| Dim { size, is_scalable })
}

/// The dimensions of a value, if it is a vector.
pub(super) fn dims(
    op: OpRef<'_>,
    value: Value,
) -> impl ExactSizeIterator<Item = Dim> + DoubleEndedIterator + Clone {
    dims_of(op.context(), op.type_of(value))
}

pub(super) fn vector_of(cx: &Context, dims: impl IntoIterator<Item = Dim>, element: Type) -> Type {
    let (shape, scalable): (Vec<_>, Vec<_>) = dims
        .into_iter()
        .map(|dim| (dim.size, dim.is_scalable))
        .unzip();
    Type::scalable_vector(cx, &shape, &scalable, element)
}

/// Like [`vector_of`], but `element` itself if there is no dimension.
pub(super) fn vector_or_scalar(
    cx: &Context,
    dims: impl Iterator<Item = Dim>,
    element: Type,
) -> Type {
    let mut dims = dims.peekable();
    match dims.peek() {
        Some(_) => vector_of(cx, dims, element),
        None => element,
    }
}

/// The element type, if `ty` is a vector.
pub(super) fn vector_element(cx: &Context, ty: Type) -> Option<Type> {
    match *ty.kind(cx) {
        TypeKind::Vector { element, .. } => Some(element),
        _ => None,
    }
}

pub(super) fn is_vector(cx: &Context, ty: Type) -> bool {
    vector_element(cx, ty).is_some()
}

/// The mask with one lane for each of `value`'s, if that is a vector.
pub(super) fn mask_like(ir: &Ir, value: Value) -> Option<Type> {
    let (cx, ty) = (ir.context(), ir.type_of(value));
    is_vector(cx, ty).then(|| ty.with_element_type(cx, Type::I1))
}

/// The bits of a scalar in the data layout around `op`, if it is a builtin one.
fn size_in_bits(op: OpRef<'_>, ty: Type) -> Option<u64> {
    let cx = op.context();
    match *ty.kind(cx) {
        TypeKind::Index => {
            #[cfg(feature = "dlti")]
            if let Some(width) = crate::dlti::index_width(op) {
                return Some(width);
            }
            Some(64)
        }
        TypeKind::Integer { .. } | TypeKind::Float(_) => ty.bit_width(cx).map(u64::from),
        TypeKind::Complex(part) => {
            // The imaginary part starts at the next multiple of its alignment.
            let bits = size_in_bits(op, part)?;
            Some(bits.next_multiple_of(bits.next_power_of_two().max(8)) + bits)
        }
        _ => None,
    }
}

/// The bits of one run along the last dimension of a vector, or those of a scalar.
pub(super) fn row_bits(op: OpRef<'_>, ty: Type) -> Option<u128> {
    let cx = op.context();
    let length = dims_of(cx, ty).next_back().map_or(1, |dim| dim.size);
    let element = vector_element(cx, ty).unwrap_or(ty);
    Some(u128::from(size_in_bits(op, element)?) * length as u128)
}

/// Declares op traits that MLIR checks before `same_types` and `type_of`: `Name = summary, test;`.
macro_rules! predicates {
    (|$op:ident| $($Name:ident = $summary:literal, $holds:expr;)*) => {$(
        pub(super) struct $Name;

        impl OpTrait for $Name {
            const PHASE: ods_runtime::Phase = ods_runtime::Phase::BeforeRelations;

            fn verify($op: OpRef<'_>) -> ods_runtime::Result<()> {
                crate::support::require($op, $holds, concat!("failed to verify that ", $summary))
            }
        }
    )*};
}

pub(super) use predicates;

/// Whether the result has the element type of the operand `index`. A scalar is its own.
pub(super) fn keeps_element(op: OpRef<'_>, index: usize) -> bool {
    use crate::shaped::element;
    element(op, op.operands()[index]) == element(op, op.results()[0])
}

predicates! { |op|
    SourceElementKept = "source operand and result have same element type", keeps_element(op, 0);
    OperandElementKept = "operand and result have same element type", keeps_element(op, 0);
}
