//! The rules that make a builtin type valid.
//!
//! The parser applies each where MLIR does, as it reads. Constructors cannot fail, so a type that
//! one makes records the rule that it breaks, and the verifier refuses IR that holds such a type.

use std::fmt;

use crate::interfaces::{ElementType, MemRefLayout};
use crate::syntax::lexer;
use crate::{AffineMap, AttrKind, Attribute, Context, DYNAMIC, Type, TypeKind};

/// The widest integer type.
const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// A rule that a type breaks. It displays as MLIR's message, without the numbers that some end in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypeFault {
    IntegerWidth,
    ComplexElement,
    VectorElement,
    VectorSize,
    TensorElement,
    TensorSize,
    MemRefElement,
    MemRefSize,
    Layout,
    MapRank,
    StrideCount,
    MemorySpace,
    DialectName,
    /// The only rule that is a dictionary's.
    AttributeName,
}

type Check = Result<(), TypeFault>;

impl fmt::Display for TypeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::IntegerWidth => {
                return write!(f, "integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits");
            }
            Self::ComplexElement => "invalid element type for complex",
            Self::VectorElement => {
                "failed to verify 'elementType': VectorElementTypeInterface instance"
            }
            Self::VectorSize => "vector types must have positive constant sizes",
            Self::TensorElement => "invalid tensor element type",
            Self::TensorSize => "invalid tensor dimension size",
            Self::MemRefElement => "invalid memref element type",
            Self::MemRefSize => "invalid memref size",
            Self::Layout => "invalid memref layout",
            Self::MapRank => "memref layout mismatch between rank and affine map",
            Self::StrideCount => "expected the number of strides to match the rank",
            Self::MemorySpace => "unsupported memory space Attribute",
            Self::DialectName => "invalid dialect namespace",
            Self::AttributeName => "expected valid attribute name",
        })
    }
}

impl TypeFault {
    fn unless(self, holds: bool) -> Check {
        if holds { Ok(()) } else { Err(self) }
    }
}

/// Checks a type's own rules, and not those of the types in it.
pub(super) fn check_type(cx: &Context, kind: &TypeKind) -> Check {
    let are_sizes = |shape: &[i64]| shape.iter().all(|&size| size >= 0 || size == DYNAMIC);
    match *kind {
        TypeKind::Integer { width, .. } => check_integer_width(width),
        TypeKind::Complex(element) => check_complex_element(cx, element),
        TypeKind::Vector {
            ref shape, element, ..
        } => check_vector(cx, shape, element),
        TypeKind::Tensor {
            ref shape, element, ..
        } => {
            TypeFault::TensorSize.unless(are_sizes(shape))?;
            check_tensor_element(cx, element)
        }
        TypeKind::UnrankedTensor { element } => check_tensor_element(cx, element),
        TypeKind::MemRef {
            ref shape,
            element,
            layout,
            memory_space,
        } => {
            check_memref_element(cx, element)?;
            TypeFault::MemRefSize.unless(are_sizes(shape))?;
            layout.map_or(Ok(()), |layout| check_layout(cx, layout, shape))?;
            check_memory_space(cx, memory_space)
        }
        TypeKind::UnrankedMemRef {
            element,
            memory_space,
        } => {
            check_memref_element(cx, element)?;
            check_memory_space(cx, memory_space)
        }
        TypeKind::Opaque { dialect, .. } => check_dialect_name(dialect.bytes(cx)),
        TypeKind::Index
        | TypeKind::Float(_)
        | TypeKind::None
        | TypeKind::Tuple(_)
        | TypeKind::Function { .. }
        | TypeKind::Dialect(_) => Ok(()),
    }
}

pub(crate) fn check_integer_width(width: u32) -> Check {
    TypeFault::IntegerWidth.unless(width <= MAX_INTEGER_WIDTH)
}

pub(crate) fn check_complex_element(cx: &Context, element: Type) -> Check {
    TypeFault::ComplexElement.unless(element.bit_width(cx).is_some())
}

pub(crate) fn check_vector(cx: &Context, shape: &[i64], element: Type) -> Check {
    let own = element.interface::<dyn ElementType>(cx);
    TypeFault::VectorElement.unless(own.is_none_or(|own| own.is_vector_element(cx)))?;
    TypeFault::VectorElement.unless(is_scalar_or_derived(cx, element))?;
    TypeFault::VectorSize.unless(shape.iter().all(|&size| size > 0))
}

pub(crate) fn check_tensor_element(cx: &Context, element: Type) -> Check {
    let is_other_element = matches!(
        element.kind(cx),
        TypeKind::Complex(_)
            | TypeKind::Vector { .. }
            | TypeKind::Opaque { .. }
            | TypeKind::Dialect(_)
    );
    TypeFault::TensorElement.unless(is_other_element || is_scalar_or_derived(cx, element))
}

pub(crate) fn check_memref_element(cx: &Context, element: Type) -> Check {
    let is_other_element = matches!(
        element.kind(cx),
        TypeKind::Complex(_)
            | TypeKind::Vector { .. }
            | TypeKind::MemRef { .. }
            | TypeKind::UnrankedMemRef { .. }
    );
    let own = element.interface::<dyn ElementType>(cx);
    TypeFault::MemRefElement.unless(own.is_none_or(|own| own.is_memref_element(cx)))?;
    TypeFault::MemRefElement.unless(is_other_element || is_scalar_or_derived(cx, element))
}

fn is_scalar_or_derived(cx: &Context, element: Type) -> bool {
    match element.kind(cx) {
        TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) => true,
        // MLIR asks for an interface, which a type that is loaded at run time cannot have.
        TypeKind::Dialect(instance) => {
            let definition = cx.registry().types.get(instance.definition);
            definition.rust_type.is_some()
        }
        _ => false,
    }
}

/// Whether `attribute`, in a memref type, is its layout and not its memory space.
pub(crate) fn is_layout(cx: &Context, attribute: Attribute) -> bool {
    matches!(
        attribute.kind(cx),
        AttrKind::AffineMap(_) | AttrKind::Strided { .. }
    ) || attribute.interface::<dyn MemRefLayout>(cx).is_some()
}

/// MLIR's whole message, if `map` has not one dimension for each size of `shape`.
pub(crate) fn rank_mismatch(map: &AffineMap, shape: &[i64]) -> Option<String> {
    let rank = shape.len();
    (map.dims() as usize != rank)
        .then(|| format!("{}: {rank} != {}", TypeFault::MapRank, map.dims()))
}

pub(crate) fn check_layout(cx: &Context, layout: Attribute, shape: &[i64]) -> Check {
    match layout.kind(cx) {
        AttrKind::AffineMap(map) => TypeFault::MapRank.unless(rank_mismatch(map, shape).is_none()),
        AttrKind::Strided { strides, .. } => {
            TypeFault::StrideCount.unless(strides.len() == shape.len())
        }
        _ => {
            let own = layout.interface::<dyn MemRefLayout>(cx);
            TypeFault::Layout.unless(own.is_some_and(|own| own.verify_layout(cx, shape).is_ok()))
        }
    }
}

pub(crate) fn check_memory_space(cx: &Context, space: Option<Attribute>) -> Check {
    TypeFault::MemorySpace.unless(space.is_none_or(|space| {
        !is_layout(cx, space)
            && matches!(
                space.kind(cx),
                AttrKind::Integer { .. }
                    | AttrKind::String { .. }
                    | AttrKind::Dictionary(_)
                    | AttrKind::Dialect(_)
            )
    }))
}

/// Checks the name of a dialect that is not registered.
pub(crate) fn check_dialect_name(name: &[u8]) -> Check {
    TypeFault::DialectName.unless(lexer::is_word(name))
}
