//! The `builtin` dialect: the types and attributes that every other dialect uses.

mod affine;
mod attribute_link;
mod attributes;
mod compact_location;
mod definition_name;
mod dense;
mod dense_array;
mod float;
mod integer;
mod location;
mod ops;
mod resources;
mod shaped;
mod strides;
mod summary;
mod types;
pub(crate) mod validity;

pub(crate) use affine::AffineNode;
pub use affine::{AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, IntegerSet};
pub(crate) use attribute_link::{AttributeLink, SmallIntegers};
pub use attributes::{AttrKind, Attribute, NamedAttribute};
pub(crate) use compact_location::{CompactLocation, CompactLocations, FilePosition, LocationPair};
pub use dense::DenseElements;
pub(crate) use dense::{ElementLayout, Scalar};
pub use dense_array::DenseArray;
pub use float::FloatKind;
pub(crate) use float::widen;
pub use integer::Integer;
pub(crate) use integer::IntegerFormat;
pub use location::Location;
pub(crate) use resources::{Blob, BlobKey, ExternalGroup, ExternalValue, Resources};
pub(crate) use summary::{AttributeFacts, Summary};
pub(crate) use types::TypeEntry;
pub use types::{DYNAMIC, Signedness, Type, TypeKind};

pub use ops::{BuiltinDialect, Module, UnrealizedConversionCast};

use crate::Context;

/// Interns the values that have the same id in every context.
pub(crate) fn intern_constants(cx: &Context) {
    types::intern_constants(cx);
    attributes::intern_constants(cx);
    affine::intern_constants(cx);
}
