//! What is known of a type or attribute without walking it, which can take exponential time.

use std::num::NonZeroU32;

use super::CompactLocation;
use super::validity::TypeFault;
use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::handles::MAY_HAVE_ALIAS;
use crate::interfaces::LocationAttribute;
use crate::{AttrKind, Attribute, Context, Instance, Location, Type, TypeKind};

/// A tuple with more elements than this prints through an alias.
const LONGEST_INLINE_TUPLE: usize = 16;

#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    /// How many levels of brackets the value's text has. It stops counting far past the limit.
    depth: u16,
    may_have_alias: bool,
    /// The rule that the innermost invalid type in the value breaks.
    fault: Option<TypeFault>,
}

/// What is kept beside the kind of each attribute.
pub(crate) struct AttributeFacts {
    summary: Summary,
    /// Its index in the registry plus one, if it is a dialect's.
    definition: Option<NonZeroU32>,
}

impl AttributeFacts {
    /// Stores the facts of the attribute that is added next. Gives its kind and the flags of its handle.
    ///
    /// Only the attributes' interner may call it, under its lock, so that both tables keep one order.
    pub(super) fn record(cx: &Context, kind: AttrKind) -> (AttrKind, u32) {
        let summary = Summary::of_attribute(cx, &kind);
        let definition = match &kind {
            AttrKind::Dialect(instance) => NonZeroU32::new(instance.definition + 1),
            _ => None,
        };
        cx.interned().attribute_facts.add(
            Self {
                summary,
                definition,
            },
            0,
        );
        (kind, summary.flags())
    }
}

impl Summary {
    const ALIASED: Self = Self {
        depth: 0,
        may_have_alias: true,
        fault: None,
    };

    /// `fault` is the rule that the type itself breaks.
    pub(super) fn of_type(cx: &Context, kind: &TypeKind, fault: Option<TypeFault>) -> Self {
        let none = Self::default();
        let summary = match kind {
            TypeKind::Integer { .. }
            | TypeKind::Index
            | TypeKind::Float(_)
            | TypeKind::None
            | TypeKind::Opaque { .. } => none,
            TypeKind::Complex(element)
            | TypeKind::Vector { element, .. }
            | TypeKind::UnrankedTensor { element } => none.with_types(cx, [element]).enclosed(),
            TypeKind::Tuple(elements) => {
                let own = Self {
                    may_have_alias: kind.builtin_alias().is_some(),
                    ..Self::default()
                };
                own.with_types(cx, elements).enclosed()
            }
            TypeKind::Function { inputs, results } => none
                .with_types(cx, inputs)
                .with_types(cx, results)
                .enclosed(),
            TypeKind::Tensor {
                element,
                encoding: inner,
                ..
            }
            | TypeKind::UnrankedMemRef {
                element,
                memory_space: inner,
            } => none
                .with_types(cx, [element])
                .with_attributes(cx, inner)
                .enclosed(),
            TypeKind::MemRef {
                element,
                layout,
                memory_space,
                ..
            } => none
                .with_types(cx, [element])
                .with_attributes(cx, layout)
                .with_attributes(cx, memory_space)
                .enclosed(),
            TypeKind::Dialect(instance) => Self::of_instance(cx, &cx.registry().types, instance),
        };
        Self {
            fault: summary.fault.or(fault),
            ..summary
        }
        .recorded(cx)
    }

    fn of_attribute(cx: &Context, kind: &AttrKind) -> Self {
        let none = Self::default();
        match kind {
            AttrKind::Unit
            | AttrKind::Float { .. }
            | AttrKind::SymbolRef { .. }
            | AttrKind::Strided { .. } => none,
            AttrKind::AffineMap(_) | AttrKind::IntegerSet(_) => Self::ALIASED,
            AttrKind::DenseArray(array) => none.with_types(cx, [&array.element_type()]),
            AttrKind::Integer { ty, .. }
            | AttrKind::String { ty, .. }
            | AttrKind::Type(ty)
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::Sparse { ty, .. }
            | AttrKind::Opaque { ty, .. } => none.with_types(cx, [ty]),
            AttrKind::Dense(dense) => none.with_types(cx, [&dense.ty()]),
            AttrKind::DenseResource { ty, .. } => Self::ALIASED.with_types(cx, [ty]),
            AttrKind::Array(elements) => none.with_attributes(cx, elements).enclosed(),
            AttrKind::Dictionary(entries) => {
                // The entries are sorted, so an empty name would be the first.
                let unnamed = entries
                    .first()
                    .filter(|entry| entry.name.bytes(cx).is_empty());
                let own = Self {
                    fault: unnamed.map(|_| TypeFault::AttributeName),
                    ..none
                };
                own.with_attributes(cx, entries.iter().map(|entry| &entry.value))
                    .enclosed()
            }
            AttrKind::Distinct { referenced, .. } => {
                Self::ALIASED.with_attributes(cx, [referenced]).enclosed()
            }
            // Every parse makes these, so they are recorded only where they can become attributes.
            AttrKind::Location(Location::Unknown | Location::File { .. }) => return Self::ALIASED,
            AttrKind::Location(Location::Name { child, .. }) => Self::of_location(cx, &[*child]),
            AttrKind::Location(Location::CallSite { callee, caller }) => {
                Self::of_location(cx, &[*callee, *caller])
            }
            AttrKind::Location(Location::Fused {
                locations,
                metadata,
            }) => Self::ALIASED
                .with_attributes(cx, locations)
                .with_attributes(cx, metadata)
                .enclosed(),
            AttrKind::Dialect(instance) => {
                Self::of_instance(cx, &cx.registry().attributes, instance)
            }
        }
        .recorded(cx)
    }

    /// That of a location which holds `parts`.
    pub(super) fn of_location(cx: &Context, parts: &[Attribute]) -> Self {
        Self::ALIASED
            .with_attributes(cx, parts)
            .enclosed()
            .recorded(cx)
    }

    #[inline(always)]
    fn of_instance(cx: &Context, table: &Table<ParametricInfo>, instance: &Instance) -> Self {
        let definition = table.get(instance.definition);
        let is_location = definition.cast_to::<dyn LocationAttribute>().is_some();
        let own = Self {
            may_have_alias: definition.alias.is_some() || is_location,
            ..Self::default()
        };
        own.with_attributes(cx, instance.params.iter().flatten())
            .enclosed()
    }

    fn with(self, other: Self) -> Self {
        Self {
            depth: self.depth.max(other.depth),
            may_have_alias: self.may_have_alias || other.may_have_alias,
            fault: self.fault.or(other.fault),
        }
    }

    fn with_types<'t>(self, cx: &Context, types: impl IntoIterator<Item = &'t Type>) -> Self {
        types
            .into_iter()
            .fold(self, |all, ty| all.with(ty.summary(cx)))
    }

    fn with_attributes<'t>(
        self,
        cx: &Context,
        attributes: impl IntoIterator<Item = &'t Attribute>,
    ) -> Self {
        attributes
            .into_iter()
            .fold(self, |all, attribute| all.with(attribute.summary(cx)))
    }

    /// What the value's handle says of it.
    pub(super) fn flags(self) -> u32 {
        if self.may_have_alias {
            MAY_HAVE_ALIAS
        } else {
            0
        }
    }

    fn enclosed(self) -> Self {
        Self {
            depth: self.depth.saturating_add(1),
            ..self
        }
    }

    fn recorded(self, cx: &Context) -> Self {
        if self.may_have_alias {
            cx.expect_aliases();
        }
        if self.fault.is_some() {
            cx.expect_invalid_types();
        }
        self
    }
}

fn product(shape: &[i64]) -> Option<i64> {
    match shape.iter().min() {
        Some(..0) => None,
        Some(0) => Some(0),
        _ => shape
            .iter()
            .try_fold(1_i64, |count, &size| count.checked_mul(size)),
    }
}

impl Type {
    /// The product of the dimensions, if all are static and it fits an `i64`.
    pub fn element_count(self, cx: &Context) -> Option<i64> {
        if let TypeKind::Dialect(_) = self.kind(cx) {
            return self.shape(cx).and_then(product);
        }
        Some(self.entry(cx).element_count).filter(|&count| count >= 0)
    }
}

impl TypeKind {
    /// The product of the dimensions, or a negative number if there is none.
    pub(super) fn element_count(&self) -> i64 {
        self.shape().and_then(product).unwrap_or(-1)
    }

    /// The alias that the `builtin` dialect gives.
    pub(crate) fn builtin_alias(&self) -> Option<&'static str> {
        matches!(self, Self::Tuple(elements) if elements.len() > LONGEST_INLINE_TUPLE)
            .then_some("tuple")
    }
}

impl AttrKind {
    /// The alias that the `builtin` dialect gives.
    pub(crate) fn builtin_alias(&self) -> Option<&'static str> {
        match self {
            Self::AffineMap(_) => Some("map"),
            Self::IntegerSet(_) => Some("set"),
            Self::Location(_) => Some("loc"),
            Self::Distinct { referenced, .. } if *referenced != Attribute::UNIT => Some("distinct"),
            _ => None,
        }
    }
}

impl Type {
    /// The definition of a dialect's type.
    #[inline]
    pub(crate) fn definition(self, cx: &Context) -> Option<&ParametricInfo> {
        match self.kind(cx) {
            TypeKind::Dialect(instance) => Some(cx.registry().types.get(instance.definition)),
            _ => None,
        }
    }

    #[inline]
    fn summary(self, cx: &Context) -> Summary {
        self.entry(cx).summary
    }
}

impl Attribute {
    /// The definition of a dialect's attribute.
    #[inline]
    pub(crate) fn definition(self, cx: &Context) -> Option<&ParametricInfo> {
        if self.is_compact_location() {
            return None;
        }
        let definition = cx.interned().attribute_facts.get(self.0).definition?;
        Some(cx.registry().attributes.get(definition.get() - 1))
    }

    #[inline]
    fn summary(self, cx: &Context) -> Summary {
        match self.as_compact_location(cx) {
            None => cx.interned().attribute_facts.get(self.0).summary,
            Some(CompactLocation::File { .. }) => Summary::ALIASED,
            Some(CompactLocation::Pair(_, summary)) => *summary,
        }
    }
}

macro_rules! summarised {
    ($Handle:ident) => {
        impl $Handle {
            #[inline]
            pub(crate) fn depth(self, cx: &Context) -> u32 {
                self.summary(cx).depth.into()
            }

            /// The rule that this type, or a type inside this value, breaks.
            pub(crate) fn fault(self, cx: &Context) -> Option<TypeFault> {
                self.summary(cx).fault
            }

            /// Whether this, or anything inside it, may print through an alias or need a resource.
            #[inline]
            pub(crate) fn may_have_alias(self, cx: &Context) -> bool {
                self.0.get() & MAY_HAVE_ALIAS != 0 || cx.has_alias_hooks()
            }
        }
    };
}

summarised!(Type);
summarised!(Attribute);
