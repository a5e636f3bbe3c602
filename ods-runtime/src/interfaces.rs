//! MLIR's interfaces on types and attributes, which the runtime itself acts on.
//!
//! A derived type or attribute implements one, and lists it in `#[ods(interfaces(...))]`. Any
//! dyn-compatible trait of your own may be listed there too. [`Type::interface`] and
//! [`Attribute::interface`] find it.

use crate::builtin::validity;
use crate::{AffineMap, Attribute, Context, Diagnostic, Result, Type};

/// An attribute whose type follows from its parameters, with no `self_type` field to hold it.
///
/// [`Attribute::ty`] gives the type, and the attribute's full form ends in `: type`.
pub trait TypedAttribute {
    /// The attribute's type.
    fn ty(&self, cx: &Context) -> Type;
}

/// An attribute that is the layout of a memref, and not its memory space.
pub trait MemRefLayout {
    /// The map from indices to addresses. [`Type::strides_and_offset`] reads it.
    fn affine_map(&self, cx: &Context) -> AffineMap;

    /// Checks the layout against a memref's shape. By default the map must have a dimension for each size.
    ///
    /// # Errors
    /// Why it does not fit.
    fn verify_layout(&self, cx: &Context, shape: &[i64]) -> Result<()> {
        validity::rank_mismatch(&self.affine_map(cx), shape)
            .map_or(Ok(()), |message| Err(Diagnostic::new(message)))
    }
}

/// An attribute that may stand wherever a location does, as in `loc(#dialect.line<3>)`.
pub trait LocationAttribute {
    /// The builtin location that a diagnostic shows for it.
    fn builtin_location(&self, _cx: &Context) -> Attribute {
        Attribute::UNKNOWN_LOCATION
    }
}

/// A type of elements in a shape, as a tensor is.
///
/// [`Type::shape`], [`Type::element_type`] and their like answer for it, so it meets the constraints
/// and traits on shaped types, and may be the type of `dense<...>`.
pub trait Shaped {
    /// The sizes, with [`DYNAMIC`](crate::DYNAMIC) for a `?`, unless the rank is unknown.
    fn shape(&self, cx: &Context) -> Option<Vec<i64>>;

    /// The type of the elements.
    fn element_type(&self, cx: &Context) -> Type;

    /// The same type with other elements.
    fn with_element_type(&self, cx: &Context, element: Type) -> Type;
}

/// Says where a type may be an element. One that does not list this interface may be in both places.
pub trait ElementType {
    /// Whether `vector<4 x self>` is valid.
    fn is_vector_element(&self, _cx: &Context) -> bool {
        true
    }

    /// Whether `memref<4 x self>` is valid.
    fn is_memref_element(&self, _cx: &Context) -> bool {
        true
    }
}
