//! What an op accepts as a type or an attribute, and how a format spells it.

use std::borrow::Cow;

use super::Spelling;
use crate::{AsmParser, AsmPrinter, Attribute, Context, Result, Tokens, Type};

/// A set of types, named in `#[operand(...)]` and `#[result(...)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type constraint",
    note = "use one from `ods_runtime::constraints`, a `#[derive(Type)]` struct, or one from `type_constraint!`"
)]
pub trait TypeConstraint: 'static {
    /// Whether the set has one member, which [`build`](Self::build) gives. A format may omit it.
    const BUILDABLE: bool = false;
    /// How the text that [`parse`](Self::parse) reads may start.
    const FIRST: Tokens = Tokens::TYPE;
    /// The [`Type::definition_name`] that all members share, if they do. An export to IRDL keeps it.
    const DEFINITION: Option<&'static str> = None;

    /// Completes "operand #0 must be ...".
    fn summary() -> String;

    /// Whether `ty` is in the set.
    fn matches(cx: &Context, ty: Type) -> bool;

    /// The only member of a [`BUILDABLE`](Self::BUILDABLE) set.
    fn build(_cx: &Context) -> Option<Type> {
        None
    }

    /// Reads `type($x)` for a single `x`.
    ///
    /// # Errors
    /// If no such type starts here.
    fn parse(parser: &mut AsmParser<'_>) -> Result<Type> {
        parser.ty()
    }

    /// Writes what [`parse`](Self::parse) reads.
    fn print(printer: &mut AsmPrinter<'_>, ty: Type) {
        printer.ty(ty);
    }
}

/// A set of attributes, named in `#[attr(...)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an attribute constraint",
    note = "use one from `ods_runtime::constraints`, an item with `#[derive(Enum)]` or `#[derive(Attr)]`, or one from `attr_constraint!`"
)]
pub trait AttrConstraint: 'static {
    /// Whether the attribute's type is known, so that its text has no `: type`.
    const HAS_VALUE_TYPE: bool = false;
    /// Whether the set has attributes of several kinds.
    const ANY_KIND: bool = false;
    /// Whether presence is all that the attribute says. Such an attribute is always optional.
    const UNIT: bool = false;
    /// How the text that [`parse`](Self::parse) reads may start.
    const FIRST: Tokens = Tokens::ATTRIBUTE;
    /// The [`Attribute::definition_name`] that all members share, if they do. An export to IRDL keeps it.
    const DEFINITION: Option<&'static str> = None;

    #[doc(hidden)]
    const SPELLING: Spelling = Spelling::Own;

    /// Completes "attribute 'x' failed to satisfy constraint: ...".
    fn summary() -> String;

    /// Whether `attribute` is in the set.
    fn matches(cx: &Context, attribute: Attribute) -> bool;

    /// Whether `attribute` is of the kind that the set is drawn from: any integer for `I32Attr`.
    /// The parser refuses another kind, and leaves the rest to the verifier.
    fn is_kind(_cx: &Context, _attribute: Attribute) -> bool {
        true
    }

    /// Reads `$x`.
    ///
    /// # Errors
    /// If no such attribute starts here.
    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        let start = parser.position();
        let attribute = parser.attribute()?;
        if Self::is_kind(parser.context(), attribute) {
            Ok(attribute)
        } else {
            Err(parser.error_at(start, "invalid kind of attribute specified"))
        }
    }

    /// Writes what [`parse`](Self::parse) reads.
    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        printer.attribute(attribute);
    }

    /// Whether [`parse`](Self::parse) gives back what [`print`](Self::print) writes of `attribute`.
    /// If not, the op is printed in generic form.
    fn prints_faithfully(_cx: &Context, _attribute: Attribute) -> bool {
        true
    }

    /// The attribute that a property is stored as, of those that give it one value.
    #[doc(hidden)]
    fn canonical(_cx: &Context, attribute: Attribute) -> Attribute {
        attribute
    }
}

/// Lets a field of type `T` hold this constraint's attributes.
#[diagnostic::on_unimplemented(
    message = "a field of type `{T}` cannot hold a `{Self}`",
    note = "change the field's type: `Attribute` fits every constraint"
)]
pub trait Stores<T>: AttrConstraint {
    /// The attribute for `value`.
    fn store(cx: &Context, value: &T) -> Attribute;

    /// The value of `attribute`. It is `Some` for each attribute that the constraint matches.
    fn load(cx: &Context, attribute: Attribute) -> Option<T>;
}

impl<C: AttrConstraint> Stores<Attribute> for C {
    fn store(_: &Context, value: &Attribute) -> Attribute {
        *value
    }

    fn load(_: &Context, attribute: Attribute) -> Option<Attribute> {
        Some(attribute)
    }
}

/// Lets a field of type `Vec<T>` hold this constraint's attributes.
#[diagnostic::on_unimplemented(
    message = "a field of type `Vec<{T}>` cannot hold a `{Self}`",
    note = "change the field's type: `Attribute` fits every constraint"
)]
pub trait StoresList<T: Clone>: AttrConstraint {
    /// The attribute for `values`.
    fn store(cx: &Context, values: &[T]) -> Attribute;

    /// The values of `attribute`. It is `Some` for each attribute that the constraint matches.
    fn load(cx: &Context, attribute: Attribute) -> Option<Cow<'_, [T]>>;
}

/// Gives a field type the constraint that a bare `#[attr]` means.
#[diagnostic::on_unimplemented(
    message = "a field of type `{Self}` has no default attribute constraint",
    note = "name one, as in `#[attr(I64Attr)]`"
)]
pub trait DefaultConstraint {
    /// The constraint.
    type Constraint: AttrConstraint;
}
