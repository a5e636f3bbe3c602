//! Properties, parameters and `qualified` as attribute constraints, so that one parser serves all.

use std::marker::PhantomData;

use crate::definition::{Spelling, load_from_array, store_as_array};
use crate::{
    AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, Parameter, Result, Str, Tokens,
    Type, TypeConstraint,
};

/// The attributes that store a `T`, written as a `T` is.
pub struct Native<T>(PhantomData<T>);

impl<T: Parameter> Native<T> {
    pub fn store(cx: &Context, value: &T) -> Attribute {
        value.to_attribute(cx)
    }

    pub fn load(cx: &Context, attribute: Attribute) -> Option<T> {
        T::from_attribute(cx, attribute)
    }
}

/// A list of `T`, stored as an array.
pub struct NativeList<T>(PhantomData<T>);

impl<T: Parameter> NativeList<T> {
    pub fn store(cx: &Context, values: &[T]) -> Attribute {
        store_as_array(cx, values)
    }

    pub fn load(cx: &Context, attribute: Attribute) -> Option<Vec<T>> {
        load_from_array(cx, attribute)
    }
}

impl<T: Parameter> AttrConstraint for Native<T> {
    const ANY_KIND: bool = T::FIRST.is_any_attribute();
    const HAS_VALUE_TYPE: bool = !Self::ANY_KIND;
    const FIRST: Tokens = T::FIRST.without_aliases();
    const SPELLING: Spelling = T::SPELLING;

    fn summary() -> String {
        T::summary()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        T::is_stored(cx, attribute)
    }

    fn is_kind(cx: &Context, attribute: Attribute) -> bool {
        Self::matches(cx, attribute) || T::from_property(cx, attribute).is_some()
    }

    fn canonical(cx: &Context, attribute: Attribute) -> Attribute {
        T::from_property(cx, attribute).map_or(attribute, |value| value.to_attribute(cx))
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        T::parse_stored(parser)
    }

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        T::print_stored(printer, attribute);
    }
}

/// `#[prop(unit)]`, stored as `unit` or `false`.
pub struct UnitProperty;

impl UnitProperty {
    pub fn store(is_present: bool) -> Attribute {
        if is_present {
            Attribute::UNIT
        } else {
            Attribute::FALSE
        }
    }
}

impl AttrConstraint for UnitProperty {
    const HAS_VALUE_TYPE: bool = true;
    const FIRST: Tokens = Tokens::literals(&["unit", "unit_absent"])
        .single()
        .without_aliases();

    fn summary() -> String {
        "unit property".into()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        attribute == Attribute::UNIT || attribute.as_bool(cx).is_some()
    }

    fn is_kind(cx: &Context, attribute: Attribute) -> bool {
        Self::matches(cx, attribute)
    }

    fn canonical(_: &Context, attribute: Attribute) -> Attribute {
        if attribute == Attribute::TRUE {
            Attribute::UNIT
        } else {
            attribute
        }
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        let is_present = parser.optional_literal("unit");
        if is_present || parser.optional_literal("unit_absent") {
            Ok(Self::store(is_present))
        } else {
            Err(parser.error("expected 'unit' or 'unit_absent'"))
        }
    }

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        printer.write(if attribute == Attribute::FALSE {
            "unit_absent"
        } else {
            "unit"
        });
    }
}

/// A constraint that `#[param(...)]` may name on a parameter of type `T`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot constrain a parameter of type `{T}`",
    note = "a type constraint applies to a `Type`, and an attribute constraint to an `Attribute` or a `Str`"
)]
pub trait Constrains<T> {
    type Syntax: AttrConstraint;
}

impl<C: AttrConstraint> Constrains<Attribute> for C {
    type Syntax = C;
}

impl<C: AttrConstraint> Constrains<Str> for C {
    type Syntax = NameIn<C>;
}

impl<C: TypeConstraint> Constrains<Type> for C {
    type Syntax = TypeIn<C>;
}

/// The attributes that store a type of `C`.
pub struct TypeIn<C>(PhantomData<C>);

impl<C: TypeConstraint> AttrConstraint for TypeIn<C> {
    const HAS_VALUE_TYPE: bool = true;
    const FIRST: Tokens = C::FIRST.without_aliases();

    fn summary() -> String {
        C::summary()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        attribute.as_type(cx).is_some_and(|ty| C::matches(cx, ty))
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        Ok(Attribute::from_type(parser.cx, C::parse(parser)?))
    }

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        if let Some(ty) = attribute.as_type(printer.cx) {
            C::print(printer, ty);
        }
    }
}

/// The strings that are the text of an attribute of `C`, which is a string or a symbol.
pub struct NameIn<C>(PhantomData<C>);

impl<C: AttrConstraint> NameIn<C> {
    /// The attribute of `C` that the stored string stands for.
    fn unfold(cx: &Context, stored: Attribute) -> Attribute {
        let name = stored.as_str(cx).filter(|_| !C::matches(cx, stored));
        let symbol = name.map(|name| Attribute::symbol_ref(cx, name, &[]));
        symbol
            .filter(|&symbol| C::matches(cx, symbol))
            .unwrap_or(stored)
    }
}

impl<C: AttrConstraint> AttrConstraint for NameIn<C> {
    const HAS_VALUE_TYPE: bool = C::HAS_VALUE_TYPE;
    const ANY_KIND: bool = C::ANY_KIND;
    const FIRST: Tokens = C::FIRST.tolerating(Tokens::STRING).or_alias_of(C::matches);

    fn summary() -> String {
        C::summary()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        C::matches(cx, Self::unfold(cx, attribute))
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        let cx = parser.cx;
        // Release 0.1.0 printed a symbol as a string.
        if !C::FIRST.overlaps(&Tokens::STRING)
            && let Some(name) = parser.optional_string()?
        {
            return Ok(Attribute::from_str(cx, name));
        }
        let attribute = C::parse(parser)?;
        let name = attribute
            .as_symbol_ref(cx)
            .map(|(root, _)| Attribute::from_str(cx, root));
        Ok(name
            .filter(|&name| Self::unfold(cx, name) == attribute)
            .unwrap_or(attribute))
    }

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        C::print(printer, Self::unfold(printer.cx, attribute));
    }

    fn prints_faithfully(cx: &Context, attribute: Attribute) -> bool {
        C::prints_faithfully(cx, Self::unfold(cx, attribute))
    }
}

/// An attribute of `C` in full form. That of an attribute whose type is known is its usual one.
pub struct Qualified<C>(PhantomData<C>);

impl<C: AttrConstraint> Qualified<C> {
    pub const FIRST: Tokens = if C::HAS_VALUE_TYPE {
        C::FIRST.or_alias_of(C::matches)
    } else {
        Tokens::ATTRIBUTE
    };

    pub fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        if C::HAS_VALUE_TYPE {
            return C::parse(parser);
        }
        let start = parser.position();
        let attribute = parser.attribute()?;
        if C::is_kind(parser.cx, attribute) {
            Ok(attribute)
        } else {
            Err(parser.error_at(start, "invalid kind of attribute specified"))
        }
    }

    pub fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        if C::HAS_VALUE_TYPE {
            C::print(printer, attribute)
        } else {
            printer.attribute(attribute)
        }
    }
}
