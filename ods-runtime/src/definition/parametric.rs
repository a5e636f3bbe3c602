//! The types and attributes of dialects. Both are a definition and a list of parameters.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use crate::context::{Table, Twins};
use crate::definition::{ParamSpec, Record, RustType};
use crate::glue::BodySpec;
use crate::syntax::lexer;
use crate::{AsmParser, AsmPrinter, AttrKind, Attribute, Context, Result, Type, TypeKind};

/// The parameters of a dialect's type or attribute, each stored as an attribute.
pub type Params = Box<[Option<Attribute>]>;

/// A type or attribute of a registered dialect. [`Type::cast`] and [`Attribute::cast`] read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    /// Indexes the registry's types or its attributes.
    pub(crate) definition: u32,
    pub(crate) params: Params,
}

/// The derived impl would write two words for each parameter, and this writes one for every two.
impl Hash for Instance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |param: &Option<Attribute>| u64::from(param.map_or(0, |param| param.0.get()));
        let (pairs, odd) = self.params.as_chunks();
        state.write_u64(u64::from(self.definition) << 32 | odd.first().map_or(0, bits));
        for [first, second] in pairs {
            state.write_u64(bits(first) << 32 | bits(second));
        }
    }
}

impl Instance {
    /// The parameters in order of declaration, as attributes.
    pub fn params(&self) -> &[Option<Attribute>] {
        &self.params
    }
}

#[doc(hidden)]
pub struct ParametricSpec {
    /// With the dialect: `calc.fixed`.
    pub name: &'static str,
    pub rust_type: RustType,
    pub params: &'static [ParamSpec],
    /// Reads what follows the mnemonic. An attribute gets the type that its caller knows, if any.
    pub parse: fn(&mut AsmParser<'_>, Option<Type>) -> Result<Params>,
    /// Writes what follows the mnemonic.
    pub print: fn(&mut AsmPrinter<'_>, &[Option<Attribute>]),
    /// The body, if it is that of a [`Record`].
    pub record_body: Option<&'static BodySpec>,
    pub verify: Option<Hook<Result<()>>>,
    pub alias: Option<Hook<Option<Cow<'static, str>>>>,
    /// The parameter that holds an attribute's own type.
    pub self_type: Option<usize>,
    pub interfaces: Interfaces,
}

/// Each is a [`ParametricCast`].
type Interfaces = &'static [&'static (dyn Any + Send + Sync)];

/// Boxes the struct that has these parameters as the interface `I`.
pub type ParametricCast<I> = Hook<Option<Box<I>>>;

type Hook<T> = fn(&Context, &[Option<Attribute>]) -> T;
type Verifier = Box<dyn Fn(&Context, &[Option<Attribute>]) -> Result<()> + Send + Sync>;

/// A registered definition, derived or loaded.
pub(crate) struct ParametricInfo {
    pub(crate) name: Box<str>,
    /// Where the dot after the dialect is in it.
    pub(crate) dot: usize,
    pub(crate) rust_type: Option<TypeId>,
    pub(crate) parse: fn(&mut AsmParser<'_>, Option<Type>) -> Result<Params>,
    pub(crate) print: fn(&mut AsmPrinter<'_>, &[Option<Attribute>]),
    /// The body, if it is that of a [`Record`] and the mnemonic is a plain name.
    pub(crate) record_body: Option<&'static BodySpec>,
    /// Made from that when it is first needed.
    pub(crate) record: OnceLock<Option<Box<Record>>>,
    pub(crate) verify: Option<Verifier>,
    pub(crate) alias: Option<Hook<Option<Cow<'static, str>>>>,
    pub(crate) self_type: Option<usize>,
    /// Empty for a loaded definition.
    pub(crate) params: &'static [ParamSpec],
    pub(crate) interfaces: Interfaces,
    pub(crate) twins: Twins,
}

impl ParametricInfo {
    /// The type that an attribute has where its text gives none.
    pub(crate) fn implied_type(&self, cx: &Context) -> Option<Type> {
        match self.self_type {
            Some(index) => self.params[index].default(cx)?.as_type(cx),
            None => Some(Type::NONE),
        }
    }

    /// Whether an attribute of this definition has a type of its own, or an interface that may give one.
    #[inline]
    pub(crate) fn may_have_type(&self) -> bool {
        self.self_type.is_some() || !self.interfaces.is_empty()
    }

    pub(crate) fn cast_to<I: ?Sized + 'static>(&self) -> Option<ParametricCast<I>> {
        self.interfaces
            .iter()
            .find_map(|cast| cast.downcast_ref().copied())
    }
}

impl ParametricSpec {
    /// `name` without its dialect.
    pub const fn mnemonic(name: &str) -> &str {
        match Self::dot_in(name) {
            Some(dot) => name.split_at(dot + 1).1,
            None => name,
        }
    }

    const fn dot_in(name: &str) -> Option<usize> {
        let mut at = 0;
        while at < name.len() {
            if name.as_bytes()[at] == b'.' {
                return Some(at);
            }
            at += 1;
        }
        None
    }

    pub(crate) fn register(&self, table: &Table<ParametricInfo>) -> u32 {
        let name = self.name.as_bytes();
        let make = || self.info(table.find(name).map(Twins::after).unwrap_or_default());
        table.define(name, |known| known.stands_for(self), make)
    }

    pub(crate) fn info(&self, twins: Twins) -> ParametricInfo {
        ParametricInfo {
            name: self.name.into(),
            dot: Self::dot_in(self.name).unwrap_or(0),
            rust_type: Some(self.rust_type.id()),
            parse: self.parse,
            print: self.print,
            record_body: self
                .record_body
                .filter(|_| lexer::is_pretty_name(Self::mnemonic(self.name).as_bytes())),
            record: OnceLock::new(),
            verify: self.verify.map(|verify| Box::new(verify) as Verifier),
            alias: self.alias,
            self_type: self.self_type,
            params: self.params,
            interfaces: self.interfaces,
            twins,
        }
    }
}

macro_rules! parametric_def {
    ($Def:ident, $Handle:ident, $Kind:ident, $table:ident, $noun:literal, $derive:literal) => {
        #[doc = concat!("A dialect's ", $noun, ". Implement it with `#[derive(", $derive, ")]`.")]
        pub trait $Def: Sized + 'static {
            /// The name, with its dialect.
            const NAME: &'static str = Self::SPEC.name;

            #[doc(hidden)]
            const SPEC: &'static ParametricSpec;
            #[doc(hidden)]
            fn to_params(&self, cx: &Context) -> Params;
            #[doc(hidden)]
            fn from_params(cx: &Context, params: &[Option<Attribute>]) -> Option<Self>;

            #[doc = concat!("Interns this ", $noun, " without running its verifier.")]
            fn intern(&self, cx: &Context) -> $Handle {
                let definition = Self::SPEC.register_for_params(&cx.registry().$table);
                $Handle::intern(
                    cx,
                    $Kind::Dialect(Instance {
                        definition,
                        params: self.to_params(cx),
                    }),
                )
            }

            #[doc = concat!("Interns this ", $noun, " if its verifier accepts it.")]
            ///
            /// # Errors
            /// The verifier's.
            fn try_intern(&self, cx: &Context) -> Result<$Handle> {
                if let Some(verify) = Self::SPEC.verify {
                    verify(cx, &self.to_params(cx))?;
                }
                Ok(self.intern(cx))
            }
        }

        impl $Handle {
            #[doc = concat!("Whether this is the dialect ", $noun, " `T`.")]
            pub fn is<T: $Def>(self, cx: &Context) -> bool {
                self.is_of(cx, T::SPEC)
            }

            #[doc = concat!("The parameters, if this is the dialect ", $noun, " `T`.")]
            pub fn cast<T: $Def>(self, cx: &Context) -> Option<T> {
                T::from_params(cx, self.params_of(cx, T::SPEC)?)
            }

            #[doc = concat!("This ", $noun, " as the trait object `I`, if it lists that trait under `interfaces`.")]
            pub fn interface<I: ?Sized + 'static>(self, cx: &Context) -> Option<Box<I>> {
                let $Kind::Dialect(instance) = self.kind(cx) else {
                    return None;
                };
                let definition = cx.registry().$table.get(instance.definition);
                definition.cast_to::<I>()?(cx, &instance.params)
            }

            #[inline]
            pub(crate) fn is_of(self, cx: &Context, spec: &ParametricSpec) -> bool {
                self.definition(cx).is_some_and(|definition| definition.stands_for(spec))
            }

            #[inline]
            fn params_of<'a>(
                self,
                cx: &'a Context,
                spec: &ParametricSpec,
            ) -> Option<&'a [Option<Attribute>]> {
                let $Kind::Dialect(instance) = self.kind(cx) else {
                    return None;
                };
                let definition = cx.registry().$table.get(instance.definition);
                definition.converts_to(spec).then_some(&instance.params)
            }
        }
    };
}

parametric_def!(TypeDef, Type, TypeKind, types, "type", "Type");
parametric_def!(
    AttrDef,
    Attribute,
    AttrKind,
    attributes,
    "attribute",
    "Attr"
);
