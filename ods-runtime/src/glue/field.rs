//! Between the values of fields and the attributes that store them.

use crate::definition::TypeList;
use crate::{AttrDef, Attribute, Bits, Context, EnumDef, Str, Type, TypeDef, Value};

#[inline]
pub fn load<'a, T>(
    cx: &'a Context,
    stored: Option<Attribute>,
    load: fn(&'a Context, Attribute) -> Option<T>,
) -> Option<T> {
    load(cx, stored?)
}

#[inline]
pub fn store_option<T>(
    cx: &Context,
    value: &Option<T>,
    store: fn(&Context, &T) -> Attribute,
) -> Option<Attribute> {
    Some(store(cx, value.as_ref()?))
}

pub fn store_unit(is_present: &bool) -> Option<Attribute> {
    is_present.then_some(Attribute::UNIT)
}

pub fn load_unit(stored: Option<Attribute>) -> Option<bool> {
    Some(stored.is_some_and(|stored| stored != Attribute::FALSE))
}

/// The value of an attribute that has met its constraint.
#[track_caller]
pub fn valid<T>(value: Option<T>) -> T {
    value.expect("a constraint's `load` refused an attribute that the constraint matches")
}

pub fn owned_lists(lists: Vec<&[Value]>) -> Vec<Vec<Value>> {
    lists.into_iter().map(<[_]>::to_vec).collect()
}

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect()
}

/// What `default = X` may be for a field of type `T`.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` cannot be the default of a field of type `{T}`",
    note = "give a `{T}`, or a closure that makes one from the `&Context`"
)]
pub trait IntoField<T> {
    fn into_field(self, cx: &Context) -> T;
}

#[diagnostic::do_not_recommend]
impl<T> IntoField<T> for T {
    fn into_field(self, _: &Context) -> T {
        self
    }
}

#[diagnostic::do_not_recommend]
impl IntoField<Str> for &str {
    fn into_field(self, cx: &Context) -> Str {
        Str::new(cx, self)
    }
}

#[diagnostic::do_not_recommend]
impl IntoField<String> for &str {
    fn into_field(self, _: &Context) -> String {
        self.to_owned()
    }
}

#[diagnostic::do_not_recommend]
impl<T, const N: usize> IntoField<Vec<T>> for [T; N] {
    fn into_field(self, _: &Context) -> Vec<T> {
        self.into()
    }
}

#[diagnostic::do_not_recommend]
impl<E: EnumDef> IntoField<Bits<E>> for E {
    fn into_field(self, _: &Context) -> Bits<E> {
        self.into()
    }
}

#[diagnostic::do_not_recommend]
impl<T: TypeDef> IntoField<Type> for T {
    fn into_field(self, cx: &Context) -> Type {
        self.intern(cx)
    }
}

#[diagnostic::do_not_recommend]
impl<A: AttrDef> IntoField<Attribute> for A {
    fn into_field(self, cx: &Context) -> Attribute {
        self.intern(cx)
    }
}

pub fn with_context<T>(cx: &Context, make: fn(&Context) -> T) -> T {
    make(cx)
}

/// What the function of a `type_of` may return.
#[diagnostic::on_unimplemented(
    message = "the function of a `type_of` cannot return `{Self}`",
    note = "return a `Type`, a `Vec<Type>`, or an `Option` of either"
)]
pub trait DerivedTypes {
    /// Returns whether there is an answer.
    fn append_to(self, types: &mut TypeList) -> bool;
}

#[diagnostic::do_not_recommend]
impl DerivedTypes for Type {
    fn append_to(self, types: &mut TypeList) -> bool {
        types.push(self);
        true
    }
}

#[diagnostic::do_not_recommend]
impl DerivedTypes for Vec<Type> {
    fn append_to(self, types: &mut TypeList) -> bool {
        types.extend(self);
        true
    }
}

#[diagnostic::do_not_recommend]
impl<T: DerivedTypes> DerivedTypes for Option<T> {
    fn append_to(self, types: &mut TypeList) -> bool {
        self.is_some_and(|derived| derived.append_to(types))
    }
}

#[inline]
pub fn derive_types<R: DerivedTypes>(
    function: fn(&Context, Type) -> R,
    cx: &Context,
    sources: &[Type],
    types: &mut TypeList,
) -> bool {
    sources
        .iter()
        .all(|&source| function(cx, source).append_to(types))
}

#[inline]
pub fn derive_types_from_list<R: DerivedTypes>(
    function: fn(&Context, &[Type]) -> R,
    cx: &Context,
    sources: &[Type],
    types: &mut TypeList,
) -> bool {
    function(cx, sources).append_to(types)
}

pub fn same_type(_: &Context, sources: &[Type], types: &mut TypeList) -> bool {
    types.extend_from_slice(sources);
    true
}
