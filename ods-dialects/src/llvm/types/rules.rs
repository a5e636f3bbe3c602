//! Which types LLVM has, and what each may be used for.

use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;
use ods_runtime::prelude::*;
use ods_runtime::{FloatKind, Signedness};

use super::*;

/// Whether LLVM has `ty` and every type inside it.
pub fn is_compatible(cx: &Context, ty: Type) -> bool {
    search(cx, ty, &mut HashSet::default(), usize::MAX) == Some(true)
}

/// An alias lets each short op name a huge type, so one op looks at only this many of its parts.
const FEW_PARTS: usize = 128;

/// Like [`is_compatible`] for a parser, which leaves the rest of a large type to the verifier.
pub fn seems_compatible(cx: &Context, ty: Type) -> bool {
    search(cx, ty, &mut HashSet::default(), FEW_PARTS) != Some(false)
}

/// The aggregates inside the large types that have been found compatible.
#[derive(Default)]
struct KnownCompatible(Mutex<HashSet<Type>>);

/// Like [`is_compatible`] for a verifier, which looks into a large type once for all ops.
pub fn is_compatible_in(ir: &Ir, ty: Type) -> bool {
    let cx = ir.context();
    search(cx, ty, &mut HashSet::default(), FEW_PARTS).unwrap_or_else(|| {
        let known = &ir.analysis::<KnownCompatible>().0;
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let is_compatible =
            !known.insert(ty) || search(cx, ty, &mut known, usize::MAX) == Some(true);
        if !is_compatible {
            known.clear();
        }
        is_compatible
    })
}

/// Looks into `ty`, but not into what has been `seen`. It has no answer if that takes over `steps` parts.
fn search(cx: &Context, ty: Type, seen: &mut HashSet<Type>, mut steps: usize) -> Option<bool> {
    // Nothing is allocated unless an aggregate holds another.
    let mut pending = Vec::new();
    let mut next = Some(ty);
    while let Some(ty) = next {
        let mut visit = |part: Type| {
            steps -= 1;
            if steps == 0 {
                return false;
            }
            if has_parts(cx, part) {
                if seen.insert(part) {
                    pending.push(part);
                }
                return true;
            }
            is_compatible_outside(cx, part)
        };
        if !is_compatible_outside(cx, ty) || !all_parts(cx, ty, &mut visit) {
            return (steps > 0).then_some(false);
        }
        next = pending.pop();
    }
    Some(true)
}

fn has_parts(cx: &Context, ty: Type) -> bool {
    match ty.kind(cx) {
        TypeKind::Vector { .. } => true,
        TypeKind::Dialect(_) => {
            is_aggregate(cx, ty) || ty.is::<FunctionType>(cx) || ty.is::<TargetType>(cx)
        }
        _ => false,
    }
}

fn all_parts(cx: &Context, ty: Type, test: &mut dyn FnMut(Type) -> bool) -> bool {
    if !has_parts(cx, ty) {
        true
    } else if let Some(element) = sequence_element(cx, ty) {
        test(element)
    } else if let Some(signature) = Signature::of(cx, ty) {
        signature.params.iter().chain(signature.result).all(test)
    } else if ty.is::<TargetType>(cx) {
        TypeList::param(cx, ty, 1).is_none_or(|types| types.iter().all(test))
    } else {
        fields(cx, ty).is_none_or(|fields| fields.iter().all(test))
    }
}

/// Like [`is_compatible`], without a look inside. This is what the ops ask of their values.
pub fn is_compatible_outside(cx: &Context, ty: Type) -> bool {
    match ty.kind(cx) {
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        TypeKind::Dialect(_) => ty.definition_name(cx).starts_with("llvm."),
        _ => is_integer(cx, ty) || is_builtin_float(cx, ty),
    }
}

pub fn is_integer(cx: &Context, ty: Type) -> bool {
    matches!(ty.as_integer(cx), Some((_, Signedness::Signless)))
}

fn is_builtin_float(cx: &Context, ty: Type) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    matches!(ty.as_float(cx), Some(BF16 | F16 | F32 | F64 | F80 | F128))
}

pub fn is_float(cx: &Context, ty: Type) -> bool {
    is_builtin_float(cx, ty) || ty.is::<PpcFp128Type>(cx)
}

pub fn is_pointer(cx: &Context, ty: Type) -> bool {
    ty.is::<PointerType>(cx)
}

pub fn address_space(cx: &Context, ty: Type) -> Option<u32> {
    Some(ty.cast::<PointerType>(cx)?.address_space)
}

pub fn is_aggregate(cx: &Context, ty: Type) -> bool {
    ty.is::<StructType>(cx) || ty.is::<ArrayType>(cx)
}

/// Whether a global may have this type, if LLVM has it at all.
pub fn is_storable(cx: &Context, ty: Type) -> bool {
    !(ty.is::<VoidType>(cx)
        || ty.is::<TokenType>(cx)
        || ty.is::<LabelType>(cx)
        || ty.is::<MetadataType>(cx))
}

/// Whether a struct or an array may hold this type.
pub fn is_field(cx: &Context, ty: Type) -> bool {
    is_storable(cx, ty) && !ty.is::<FunctionType>(cx)
}

/// The element of an array or of a vector.
pub fn sequence_element(cx: &Context, ty: Type) -> Option<Type> {
    match *ty.kind(cx) {
        TypeKind::Vector { element, .. } => Some(element),
        _ => Some(ty.cast::<ArrayType>(cx)?.element),
    }
}

/// A vector that LLVM has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lanes {
    pub count: i64,
    /// Whether the processor decides by what `count` is multiplied.
    pub is_scalable: bool,
    pub element: Type,
}

impl Lanes {
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let TypeKind::Vector {
            shape,
            scalable,
            element,
        } = ty.kind(cx)
        else {
            return None;
        };
        let (&[count], &[is_scalable], element) = (&**shape, &**scalable, *element) else {
            return None;
        };
        let is_lane =
            is_integer(cx, element) || is_builtin_float(cx, element) || is_pointer(cx, element);
        is_lane.then_some(Self {
            count,
            is_scalable,
            element,
        })
    }

    pub fn intern(self, cx: &Context) -> Type {
        Type::scalable_vector(cx, &[self.count], &[self.is_scalable], self.element)
    }

    pub fn has_length_of(self, other: Self) -> bool {
        (self.count, self.is_scalable) == (other.count, other.is_scalable)
    }
}

/// The element of a vector that LLVM has, and any other type itself.
pub fn scalar(cx: &Context, ty: Type) -> Type {
    Lanes::of(cx, ty).map_or(ty, |lanes| lanes.element)
}

pub fn is_scalable(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::Vector { scalable, .. } if scalable.contains(&true))
}

fn target_name(cx: &Context, ty: Type) -> Option<&[u8]> {
    let name = ty.is::<TargetType>(cx).then(|| param(cx, ty, 0))??;
    Some(name.as_str(cx)?.bytes(cx))
}

/// Whether `ty` is a target's type that has no zero and cannot be a global's. Only SPIR-V's can.
pub fn is_target_without_zero(cx: &Context, ty: Type) -> bool {
    target_name(cx, ty).is_some_and(|name| !name.starts_with(b"spirv."))
}

/// Whether `ty` is a target's type that cannot be in memory.
pub fn is_target_without_size(cx: &Context, ty: Type) -> bool {
    is_target_without_zero(cx, ty) && target_name(cx, ty) != Some(b"aarch64.svcount")
}
