//! Between the values of fields and the attributes that store them.

use std::borrow::Cow;

use crate::definition::TypeList;
use crate::{
    AsmParser, AsmPrinter, AttrConstraint, AttrDef, Attribute, Bits, Context, EnumDef, Parameter,
    Result, Stores, StoresList, Str, Type, TypeDef,
};

pub fn store<C: Stores<T>, T>(cx: &Context, value: &T) -> Attribute {
    C::store(cx, value)
}

pub fn load<C: Stores<T>, T>(cx: &Context, stored: Option<Attribute>) -> Option<T> {
    C::load(cx, stored?)
}

pub fn store_list<C: StoresList<T>, T: Clone>(cx: &Context, values: &[T]) -> Attribute {
    C::store(cx, values)
}

pub fn load_list<C: StoresList<T>, T: Clone>(
    cx: &Context,
    stored: Option<Attribute>,
) -> Option<Cow<'_, [T]>> {
    C::load(cx, stored?)
}

pub fn store_native<T: Parameter>(cx: &Context, value: &T) -> Attribute {
    value.to_attribute(cx)
}

pub fn load_native<T: Parameter>(cx: &Context, stored: Option<Attribute>) -> Option<T> {
    T::from_attribute(cx, stored?)
}

pub fn store_native_list<T: Parameter>(cx: &Context, values: &[T]) -> Attribute {
    let items: Vec<Attribute> = values.iter().map(|value| value.to_attribute(cx)).collect();
    Attribute::array(cx, &items)
}

pub fn load_native_list<T: Parameter>(cx: &Context, stored: Option<Attribute>) -> Option<Vec<T>> {
    stored?
        .as_array(cx)?
        .iter()
        .map(|&item| T::from_attribute(cx, item))
        .collect()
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

pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect()
}

/// `qualified` changes nothing for an attribute whose type is known.
pub fn parse_qualified<C: AttrConstraint>(parser: &mut AsmParser<'_>) -> Result<Attribute> {
    if C::HAS_VALUE_TYPE {
        return C::parse(parser);
    }
    let (start, attribute) = (parser.position(), parser.attribute()?);
    if C::is_kind(parser.cx, attribute) {
        Ok(attribute)
    } else {
        Err(parser.error_at(start, "invalid kind of attribute specified"))
    }
}

pub fn print_qualified<C: AttrConstraint>(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
    if C::HAS_VALUE_TYPE {
        C::print(printer, attribute)
    } else {
        printer.attribute(attribute)
    }
}

/// What `default = X` may be for a field of type `T`.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` cannot be the default of a field of type `{T}`",
    note = "give a `{T}`, or a closure that makes one from the `&Context`"
)]
pub trait IntoField<T> {
    fn into_field(self, cx: &Context) -> T;
}

impl<T> IntoField<T> for T {
    fn into_field(self, _: &Context) -> T {
        self
    }
}

impl IntoField<Str> for &str {
    fn into_field(self, cx: &Context) -> Str {
        Str::new(cx, self)
    }
}

impl IntoField<String> for &str {
    fn into_field(self, _: &Context) -> String {
        self.to_owned()
    }
}

impl<T, const N: usize> IntoField<Vec<T>> for [T; N] {
    fn into_field(self, _: &Context) -> Vec<T> {
        self.into()
    }
}

impl<E: EnumDef> IntoField<Bits<E>> for E {
    fn into_field(self, _: &Context) -> Bits<E> {
        self.into()
    }
}

impl<T: TypeDef> IntoField<Type> for T {
    fn into_field(self, cx: &Context) -> Type {
        self.intern(cx)
    }
}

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

impl DerivedTypes for Type {
    fn append_to(self, types: &mut TypeList) -> bool {
        types.push(self);
        true
    }
}

impl DerivedTypes for Vec<Type> {
    fn append_to(self, types: &mut TypeList) -> bool {
        types.extend(self);
        true
    }
}

impl<T: DerivedTypes> DerivedTypes for Option<T> {
    fn append_to(self, types: &mut TypeList) -> bool {
        self.is_some_and(|derived| derived.append_to(types))
    }
}

#[inline]
pub fn derive_types<R: DerivedTypes>(
    function: fn(&Context, Type) -> R,
    cx: &Context,
    source: Type,
    types: &mut TypeList,
) -> bool {
    function(cx, source).append_to(types)
}

pub fn same_type(_: &Context, source: Type, types: &mut TypeList) -> bool {
    source.append_to(types)
}
