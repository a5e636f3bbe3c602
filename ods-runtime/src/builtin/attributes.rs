//! Attributes.

use std::hash::Hash;
use std::num::NonZeroU32;

use smallvec::SmallVec;

use super::{AttributeFacts, IntegerFormat};
use crate::definition::Instance;
use crate::handles::MAY_HAVE_ALIAS;
use crate::interfaces::TypedAttribute;
use crate::{
    AffineMap, Context, DenseArray, DenseElements, Integer, IntegerSet, Location, Str, Type, sort,
};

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
pub enum AttrKind {
    /// `unit`
    Unit,
    /// `1 : i32`, and `true` and `false`.
    Integer {
        /// The value.
        value: Integer,
        /// Its type.
        ty: Type,
    },
    /// The bits are in the format of `ty`.
    Float {
        /// The value.
        bits: u128,
        /// Its type.
        ty: Type,
    },
    /// `ty` is `none` unless the text gives one.
    String {
        /// The value.
        value: Str,
        /// Its type.
        ty: Type,
    },
    /// A type as an attribute.
    Type(Type),
    /// `[1, "two"]`
    Array(Box<[Attribute]>),
    /// Sorted bytewise by name.
    Dictionary(Box<[NamedAttribute]>),
    /// `@root::@nested`
    SymbolRef {
        /// The first name.
        root: Str,
        /// The names after it.
        nested: Box<[Str]>,
    },
    /// `array<i32: 1, 2>`
    DenseArray(DenseArray),
    /// `dense<...>` of integers, floats or complex numbers.
    Dense(DenseElements),
    /// `dense<...>` of any other element type. A splat has one value.
    DenseStrings {
        /// The elements.
        values: Box<[Str]>,
        /// Its type.
        ty: Type,
    },
    /// `dense_resource<name>`
    DenseResource {
        /// The name of the resource that holds the data.
        name: Str,
        /// Its type.
        ty: Type,
    },
    /// `sparse<indices, values>`, both of which are dense.
    Sparse {
        /// The coordinates of the elements that are not zero.
        indices: Attribute,
        /// Those elements.
        values: Attribute,
        /// Its type.
        ty: Type,
    },
    /// `strided<[strides], offset: offset>`
    Strided {
        /// Where the first element is, or [`DYNAMIC`](crate::DYNAMIC).
        offset: i64,
        /// The step along each dimension, or [`DYNAMIC`](crate::DYNAMIC).
        strides: Box<[i64]>,
    },
    /// `affine_map<(d0) -> (d0)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet(IntegerSet),
    /// The id is unique in the context. It is not the number in the text.
    Distinct {
        /// What makes it differ from every other.
        id: u32,
        /// What it holds.
        referenced: Attribute,
    },
    /// `loc(...)`
    Location(Location),
    /// An attribute of a dialect that is not registered.
    Opaque {
        /// The dialect's name.
        dialect: Str,
        /// The text after it, as it was written.
        body: Str,
        /// Its type.
        ty: Type,
    },
    /// An attribute of a registered dialect.
    Dialect(Instance),
}

// Debug info has more attributes than ops, so their size decides how much memory it takes.
const _: () = assert!(size_of::<AttrKind>() <= 48);

impl Attribute {
    /// `unit`, the same handle in every context.
    pub const UNIT: Attribute = Attribute::constant(1);
    /// `true`, the same handle in every context.
    pub const TRUE: Attribute = Attribute::constant(2);
    /// `false`, the same handle in every context.
    pub const FALSE: Attribute = Attribute::constant(3);
    /// `loc(unknown)`, the same handle in every context.
    pub const UNKNOWN_LOCATION: Attribute = Attribute::constant(4 | MAY_HAVE_ALIAS);

    const fn constant(id: u32) -> Self {
        Self(NonZeroU32::new(id).unwrap())
    }

    /// Integers, strings and types come by [`from_integer`](Self::from_integer),
    /// [`typed_string`](Self::typed_string) and [`from_type`](Self::from_type) instead.
    pub(crate) fn intern(cx: &Context, kind: AttrKind) -> Self {
        debug_assert!(!matches!(
            kind,
            AttrKind::Integer { .. } | AttrKind::String { .. } | AttrKind::Type(_)
        ));
        Self::intern_kind(cx, kind)
    }

    fn intern_kind(cx: &Context, kind: AttrKind) -> Self {
        Self::intern_by(cx, kind, AttrKind::eq, |kind| kind)
    }

    /// `value` is within the range of `ty`.
    pub(crate) fn from_integer(cx: &Context, ty: Type, value: Integer) -> Self {
        let Some(narrow) = value.to_i64() else {
            return Self::intern_kind(cx, AttrKind::Integer { value, ty });
        };
        let kind = || AttrKind::Integer {
            value: narrow.into(),
            ty,
        };
        if let Some(link) = cx.interned().small_integers.link(ty, narrow) {
            return link.follow(cx, kind);
        }
        // This key is quicker to hash and to compare than the kind.
        let key = (Some(narrow), ty);
        let is = |known: &AttrKind, _: &_| matches!(known, AttrKind::Integer { value, ty } if (value.to_i64(), *ty) == key);
        Self::intern_by(cx, key, is, |_| kind())
    }

    /// Interns without building the kind first. A kind must always come by the same sort of key.
    pub(super) fn intern_by<K: Hash>(
        cx: &Context,
        key: K,
        is: impl Fn(&AttrKind, &K) -> bool,
        make: impl FnOnce(K) -> AttrKind,
    ) -> Self {
        let attributes = &cx.interned().attributes;
        Self(attributes.intern_flagged(key, is, |key| AttributeFacts::record(cx, make(key))))
    }

    /// What the attribute is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> &AttrKind {
        if self.is_compact_location() {
            return self.compact_location_kind(cx);
        }
        cx.interned().attributes.get(self.0)
    }

    /// [`TRUE`](Self::TRUE) or [`FALSE`](Self::FALSE).
    pub const fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    /// An integer, wrapped to the width of `ty`.
    ///
    /// # Panics
    /// If `ty` is neither an integer type nor `index`.
    pub fn integer(cx: &Context, ty: Type, value: i64) -> Self {
        match cx.interned().small_integers.link(ty, value) {
            Some(link) => link.follow(cx, || AttrKind::Integer {
                value: value.into(),
                ty,
            }),
            None => Self::wide_integer(cx, ty, value.into()),
        }
    }

    /// Like [`integer`](Self::integer), for a value of any size.
    pub fn wide_integer(cx: &Context, ty: Type, value: Integer) -> Self {
        let format = IntegerFormat::of(cx, ty)
            .expect("an integer attribute needs an integer type or `index`");
        Self::from_integer(cx, ty, format.wrap(value))
    }

    /// The value of type `ty` that is nearest to `value`.
    ///
    /// # Panics
    /// If `ty` is not a floating-point type.
    pub fn float(cx: &Context, ty: Type, value: f64) -> Self {
        let kind = ty
            .as_float(cx)
            .expect("a float attribute needs a floating-point type");
        Self::intern(
            cx,
            AttrKind::Float {
                bits: kind.round(value),
                ty,
            },
        )
    }

    /// The value of type `ty` that the low bits of `bits` encode.
    ///
    /// # Panics
    /// If `ty` is not a floating-point type.
    pub fn float_from_bits(cx: &Context, ty: Type, bits: u128) -> Self {
        let kind = ty
            .as_float(cx)
            .expect("a float attribute needs a floating-point type");
        Self::intern(
            cx,
            AttrKind::Float {
                bits: kind.canonical(bits),
                ty,
            },
        )
    }

    /// A string.
    pub fn string(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::from_str(cx, Str::new(cx, text))
    }

    /// A string that is interned already.
    pub fn from_str(cx: &Context, value: Str) -> Self {
        Self::typed_string(cx, Type::NONE, value)
    }

    /// `"value" : ty`
    pub fn typed_string(cx: &Context, ty: Type, value: Str) -> Self {
        let kind = || AttrKind::String { value, ty };
        if ty == Type::NONE {
            return value.link(cx).follow(cx, kind);
        }
        Self::intern_kind(cx, kind())
    }

    /// A type as an attribute.
    pub fn from_type(cx: &Context, ty: Type) -> Self {
        ty.entry(cx).link.follow(cx, || AttrKind::Type(ty))
    }

    /// `[elements]`
    pub fn array(cx: &Context, elements: &[Attribute]) -> Self {
        Self::intern_by(
            cx,
            elements,
            |kind, key| matches!(kind, AttrKind::Array(elements) if **elements == **key),
            |key| AttrKind::Array(key.into()),
        )
    }

    /// `{entries}`, sorted by name. Of two entries with one name, the later stays.
    pub fn dictionary(cx: &Context, entries: &[NamedAttribute]) -> Self {
        let mut sorted;
        let mut entries = entries;
        if !entries.is_sorted_by(|a, b| a.name.bytes(cx) < b.name.bytes(cx)) {
            sorted = entries.iter().rev().copied().collect::<SmallVec<[_; 8]>>();
            sort::by_key(&mut sorted, |entry| entry.name.bytes(cx));
            sorted.dedup_by_key(|entry| entry.name);
            entries = &sorted;
        }
        Self::intern_by(
            cx,
            entries,
            |kind, key| matches!(kind, AttrKind::Dictionary(entries) if **entries == **key),
            |key| AttrKind::Dictionary(key.into()),
        )
    }

    /// `@root::@nested`
    pub fn symbol_ref(cx: &Context, root: Str, nested: &[Str]) -> Self {
        Self::intern(
            cx,
            AttrKind::SymbolRef {
                root,
                nested: nested.into(),
            },
        )
    }

    /// A strided memref layout. A `?` is [`DYNAMIC`](crate::DYNAMIC).
    pub fn strided(cx: &Context, offset: i64, strides: &[i64]) -> Self {
        Self::intern(
            cx,
            AttrKind::Strided {
                offset,
                strides: strides.into(),
            },
        )
    }

    /// `affine_map<map>`
    pub fn affine_map(cx: &Context, map: AffineMap) -> Self {
        Self::intern(cx, AttrKind::AffineMap(map))
    }

    /// `affine_set<set>`
    pub fn integer_set(cx: &Context, set: IntegerSet) -> Self {
        Self::intern(cx, AttrKind::IntegerSet(set))
    }

    /// An attribute that holds `referenced` and is equal to no other.
    pub fn distinct(cx: &Context, referenced: Attribute) -> Self {
        let id = cx.next_distinct_id();
        let kind = AttrKind::Distinct { id, referenced };
        Self(
            cx.interned()
                .attributes
                .add_unique(|| AttributeFacts::record(cx, kind)),
        )
    }

    /// An attribute of a dialect that is not registered: `#dialect<body> : ty`.
    pub fn opaque(cx: &Context, dialect: Str, body: Str, ty: Type) -> Self {
        Self::intern(cx, AttrKind::Opaque { dialect, body, ty })
    }

    /// The type of an attribute that has one. That of a plain string is `none`.
    #[inline]
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match self.kind(cx) {
            AttrKind::Integer { ty, .. }
            | AttrKind::Float { ty, .. }
            | AttrKind::String { ty, .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::DenseResource { ty, .. }
            | AttrKind::Sparse { ty, .. }
            | AttrKind::Opaque { ty, .. } => Some(*ty),
            AttrKind::Dense(dense) => Some(dense.ty()),
            AttrKind::Dialect(instance) => {
                let definition = cx.registry().attributes.get(instance.definition);
                let Some(index) = definition.self_type else {
                    let cast = definition.cast_to::<dyn TypedAttribute>()?;
                    return Some(cast(cx, &instance.params)?.ty(cx));
                };
                (*instance.params.get(index)?)?.as_type(cx)
            }
            _ => None,
        }
    }

    /// The value of an integer. A signless one reads as signed, so `true` is -1.
    #[inline]
    pub fn as_integer(self, cx: &Context) -> Option<&Integer> {
        match self.kind(cx) {
            AttrKind::Integer { value, .. } => Some(value),
            _ => None,
        }
    }

    /// Like [`as_integer`](Self::as_integer), if the value fits.
    #[inline]
    pub fn as_i64(self, cx: &Context) -> Option<i64> {
        self.as_integer(cx)?.to_i64()
    }

    /// The bits of an integer read as unsigned, if they fit. `-1 : i8` is 255.
    #[inline]
    pub fn as_u64(self, cx: &Context) -> Option<u64> {
        let AttrKind::Integer { value, ty } = self.kind(cx) else {
            return None;
        };
        Self::unsigned_value(cx, value, *ty)
    }

    /// What [`as_u64`](Self::as_u64) gives for an integer with these parts.
    #[inline]
    pub(crate) fn unsigned_value(cx: &Context, value: &Integer, ty: Type) -> Option<u64> {
        match value.to_i64() {
            Some(value @ 0..) => Some(value as u64),
            _ => Self::wrapped_value(cx, value, ty),
        }
    }

    #[inline(never)]
    fn wrapped_value(cx: &Context, value: &Integer, ty: Type) -> Option<u64> {
        let (value, width) = (value.to_i128()?, IntegerFormat::of(cx, ty)?.width);
        u64::try_from(if value < 0 && width <= 64 {
            value + (1 << width)
        } else {
            value
        })
        .ok()
    }

    /// The `f64` nearest to the value of a float.
    pub fn as_f64(self, cx: &Context) -> Option<f64> {
        match *self.kind(cx) {
            AttrKind::Float { bits, ty } => Some(ty.as_float(cx)?.to_f64(bits)),
            _ => None,
        }
    }

    /// The value of `true` or `false`.
    #[inline]
    pub fn as_bool(self, _cx: &Context) -> Option<bool> {
        (self == Self::TRUE || self == Self::FALSE).then_some(self == Self::TRUE)
    }

    /// The value of a string.
    #[inline]
    pub fn as_str(self, cx: &Context) -> Option<Str> {
        match *self.kind(cx) {
            AttrKind::String { value, .. } => Some(value),
            _ => None,
        }
    }

    /// The type that this attribute stands for.
    #[inline]
    pub fn as_type(self, cx: &Context) -> Option<Type> {
        match *self.kind(cx) {
            AttrKind::Type(ty) => Some(ty),
            _ => None,
        }
    }

    /// The elements of `[...]`.
    #[inline]
    pub fn as_array(self, cx: &Context) -> Option<&[Attribute]> {
        match self.kind(cx) {
            AttrKind::Array(elements) => Some(elements),
            _ => None,
        }
    }

    /// The entries of `{...}`, sorted by name.
    #[inline]
    pub fn as_dictionary(self, cx: &Context) -> Option<&[NamedAttribute]> {
        match self.kind(cx) {
            AttrKind::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    /// The root and the nested names of a symbol reference.
    #[inline]
    pub fn as_symbol_ref(self, cx: &Context) -> Option<(Str, &[Str])> {
        match self.kind(cx) {
            AttrKind::SymbolRef { root, nested } => Some((*root, nested)),
            _ => None,
        }
    }

    /// The offset and strides of a strided layout.
    pub fn as_strided(self, cx: &Context) -> Option<(i64, &[i64])> {
        match self.kind(cx) {
            AttrKind::Strided { offset, strides } => Some((*offset, strides)),
            _ => None,
        }
    }

    /// The map of `affine_map<...>`.
    pub fn as_affine_map(self, cx: &Context) -> Option<&AffineMap> {
        match self.kind(cx) {
            AttrKind::AffineMap(map) => Some(map),
            _ => None,
        }
    }

    /// The set of `affine_set<...>`.
    pub fn as_integer_set(self, cx: &Context) -> Option<&IntegerSet> {
        match self.kind(cx) {
            AttrKind::IntegerSet(set) => Some(set),
            _ => None,
        }
    }
}

pub(super) fn intern_constants(cx: &Context) {
    assert_eq!(Attribute::intern(cx, AttrKind::Unit), Attribute::UNIT);
    assert_eq!(Attribute::integer(cx, Type::I1, 1), Attribute::TRUE);
    assert_eq!(Attribute::integer(cx, Type::I1, 0), Attribute::FALSE);
    let unknown = AttrKind::Location(Location::Unknown);
    assert_eq!(Attribute::intern(cx, unknown), Attribute::UNKNOWN_LOCATION);
}
