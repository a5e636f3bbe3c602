//! Dialects and their registration.

use std::any::TypeId;

use crate::definition::{AttributeChecks, OpInfo, OpName, OpSpec, ParametricSpec, SyntaxHooks};
use crate::{Attribute, Context, Type};

/// A dialect that a [`Context`] can register. Implement it with `#[derive(Dialect)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a dialect",
    note = "a dialect is an enum with `#[derive(Dialect)]`, which has a variant for each op"
)]
pub trait DialectDef: 'static {
    /// The prefix of the dialect's ops, types and attributes.
    const NAME: &'static str = Self::SPEC.name;

    #[doc(hidden)]
    const SPEC: &'static DialectSpec;
}

#[doc(hidden)]
pub struct DialectSpec {
    pub name: &'static str,
    /// Whether ops that the dialect does not define may use its prefix.
    pub allow_unknown_ops: bool,
    pub ops: &'static [&'static OpSpec],
    pub types: &'static [&'static ParametricSpec],
    pub attributes: &'static [&'static ParametricSpec],
    /// Functions, since two dialects may depend on each other.
    pub depends: &'static [fn(&Context)],
    /// The alias that the dialect gives to a type, its own or not.
    pub type_alias: Option<fn(&Context, Type) -> Option<String>>,
    pub attribute_alias: Option<fn(&Context, Attribute) -> Option<String>>,
    pub syntax: Option<SyntaxHooks>,
    pub attribute_checks: Option<AttributeChecks>,
    /// Whether a file may have a section of resources for it.
    pub has_resources: bool,
}

impl DialectSpec {
    /// Whether it is a copy of some types and attributes of a dialect, which gives way to the whole.
    fn is_partial(&self) -> bool {
        self.allow_unknown_ops && self.ops.is_empty()
    }
}

pub(crate) struct DialectInfo {
    pub(crate) name: Box<str>,
    /// Absent for a dialect loaded at run time.
    pub(crate) spec: Option<&'static DialectSpec>,
}

impl Context {
    /// Registers the dialect `D` and those that it depends on, for every clone of this context.
    #[must_use]
    pub fn with<D: DialectDef>(self) -> Self {
        self.register::<D>();
        self
    }

    /// Like [`Context::with`], through a reference. Registering a dialect again does nothing.
    pub fn register<D: DialectDef>(&self) {
        self.register_spec(D::SPEC, TypeId::of::<D>());
    }

    fn register_spec(&self, spec: &'static DialectSpec, rust_type: TypeId) {
        let registry = self.registry();
        if !spec.is_partial() {
            self.make_way(spec.name, Some(rust_type));
        }
        registry.dialects.define(
            spec.name.as_bytes(),
            |known| spec.is_partial() || !known.spec.is_some_and(DialectSpec::is_partial),
            || DialectInfo {
                name: spec.name.into(),
                spec: Some(spec),
            },
        );
        if spec.type_alias.is_some() || spec.attribute_alias.is_some() {
            self.expect_aliases_anywhere();
        }
        let mut has_replaced = false;
        for (definitions, table) in [
            (spec.types, &registry.types),
            (spec.attributes, &registry.attributes),
        ] {
            for definition in definitions {
                if spec.is_partial() {
                    definition.register_copy(table);
                } else {
                    let copy = table.id(definition.name.as_bytes());
                    let whole = definition.register(table);
                    has_replaced |= copy.is_some_and(|copy| copy != whole);
                }
            }
        }
        if has_replaced {
            OpInfo::renew_defaults(self);
        }
        for op in spec.ops {
            OpName::of(self, op);
        }
        if registry.add_dialect_type(rust_type) {
            spec.depends.iter().for_each(|register| register(self));
        }
    }

    /// The declaration of the dialect `name`, unless it is unknown or was loaded at run time.
    pub(crate) fn dialect_spec(&self, name: &[u8]) -> Option<&'static DialectSpec> {
        self.registry().dialects.find(name)?.spec
    }

    /// The dialect called `name`. `last` is what this has found before for the same text, which
    /// mostly names one dialect many times, and spares the registry's lock.
    #[inline(always)]
    pub(crate) fn dialect_after(
        &self,
        last: &mut Option<u32>,
        name: &[u8],
    ) -> Option<&DialectInfo> {
        let dialects = &self.registry().dialects;
        if !last.is_some_and(|last| crate::bytes::same(dialects.get(last).name.as_bytes(), name)) {
            *last = dialects.id(name);
        }
        last.map(|id| dialects.get(id))
    }

    /// The names of the registered dialects, in order of registration.
    pub fn dialects(&self) -> impl Iterator<Item = &str> {
        let dialects = &self.registry().dialects;
        dialects.iter().map(|dialect| &*dialect.name)
    }
}
