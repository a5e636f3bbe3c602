//! Attributes.

use std::num::NonZeroU32;

use crate::definition::Instance;
use crate::{Context, Str, Type};

/// An attribute interned in a [`Context`]. Equal attributes have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute(pub(crate) NonZeroU32);

/// An entry of a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttribute {
    /// The key.
    pub name: Str,
    /// The value.
    pub value: Attribute,
}

/// What an [`Attribute`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AttrKind {
    Unit,
    String {
        value: Str,
        ty: Type,
    },
    Type(Type),
    Array(Box<[Attribute]>),
    /// Sorted bytewise by name.
    Dictionary(Box<[NamedAttribute]>),
    SymbolRef {
        root: Str,
        nested: Box<[Str]>,
    },
    Dialect(Instance),
}

impl Attribute {
    /// `unit`, the same handle in every context.
    pub const UNIT: Attribute = Attribute(NonZeroU32::MIN);

    pub(crate) fn intern(cx: &Context, kind: AttrKind) -> Self {
        Self(cx.0.attributes.intern(kind, AttrKind::eq, |kind| kind))
    }

    /// What the attribute is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &AttrKind {
        cx.0.attributes.get(self.0)
    }
}

pub(super) fn intern_constants(cx: &Context) {
    assert_eq!(Attribute::intern(cx, AttrKind::Unit), Attribute::UNIT);
}
