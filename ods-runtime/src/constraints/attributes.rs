//! Constraints on attributes that are neither numbers nor arrays.

use super::{AnyFloat, AnyI, F32, F64, I, TypeList, aliases, attribute_table, defaults, stores};
use crate::{
    AsmParser, AsmPrinter, AttrKind, Attribute, Context, Result, Stores, Str, Tokens, Type,
    TypeConstraint, TypeKind, attr_constraint,
};

fn dense_element(cx: &Context, attribute: Attribute) -> Option<Type> {
    attribute.as_dense(cx)?.ty().element_type(cx)
}

fn is_dense_of<E: TypeConstraint>(cx: &Context, attribute: Attribute) -> bool {
    dense_element(cx, attribute).is_some_and(|element| E::matches(cx, element))
}

fn is_dense_of_integers(cx: &Context, attribute: Attribute) -> bool {
    dense_element(cx, attribute).is_some_and(|element| {
        matches!(element.kind(cx), TypeKind::Integer { .. } | TypeKind::Index)
    })
}

fn flat_symbol(cx: &Context, attribute: Attribute) -> Option<Str> {
    attribute
        .as_symbol_ref(cx)
        .and_then(|(root, nested)| nested.is_empty().then_some(root))
}

/// A format does not write the type of a string.
fn is_untyped(cx: &Context, attribute: Attribute) -> bool {
    attribute.ty(cx).is_none_or(|ty| ty == Type::NONE)
}

const DENSE: Tokens = Tokens::literals(&["dense"]);

attribute_table! { |cx, attribute|
    /// Any attribute.
    AnyAttr = "any attribute", true, with { const ANY_KIND: bool = true; };
    /// An attribute that has a type: a number, a string or elements.
    TypedAttrInterface = "TypedAttr instance", attribute.ty(cx).is_some();
    /// A flag that is set by being there. Its field is a `bool`.
    UnitAttr = "unit attribute", attribute == Attribute::UNIT, typed Type::NONE, with {
        const UNIT: bool = true;
        const FIRST: Tokens = Tokens::literals(&["unit"]).single();
    };
    /// A string. It holds a [`Str`], or a `String` with U+FFFD for bytes that are not UTF-8.
    StrAttr = "string attribute", attribute.as_str(cx).is_some(), typed Type::NONE, with {
        const FIRST: Tokens = Tokens::STRING.single();

        fn prints_faithfully(cx: &Context, attribute: Attribute) -> bool {
            is_untyped(cx, attribute)
        }
    };
    /// A string that a format writes as `@name`. It holds what [`StrAttr`] does.
    SymbolNameAttr = "string attribute", attribute.as_str(cx).is_some(), with {
        const HAS_VALUE_TYPE: bool = true;
        const FIRST: Tokens = Tokens::SYMBOL.single().without_aliases();

        fn prints_faithfully(cx: &Context, attribute: Attribute) -> bool {
            is_untyped(cx, attribute) && attribute.as_str(cx).is_some_and(|name| !name.bytes(cx).is_empty())
        }

        fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
            Ok(Attribute::from_str(parser.context(), parser.symbol_name()?))
        }

        fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
            match attribute.as_str(printer.context()) {
                Some(name) => printer.symbol_name(name),
                None => printer.attribute(attribute),
            }
        }
    };
    /// `@name` or `@outer::@inner`.
    SymbolRefAttr = "symbol reference attribute", attribute.as_symbol_ref(cx).is_some(), typed Type::NONE, with { const FIRST: Tokens = Tokens::SYMBOL; };
    /// `@name`. It holds the name, as [`StrAttr`] does.
    FlatSymbolRefAttr = "flat symbol reference attribute", flat_symbol(cx, attribute).is_some(), typed Type::NONE, with { const FIRST: Tokens = Tokens::SYMBOL.single(); };
    /// A type. It holds a [`Type`](struct@Type).
    TypeAttr = "any type attribute", attribute.as_type(cx).is_some(), typed Type::NONE, with { const FIRST: Tokens = Tokens::TYPE; };
    /// A type that meets one of `T`. It holds a [`Type`](struct@Type).
    TypeAttrOf<T: TypeList> = format!("type attribute of {}", T::join(" or ")), attribute.as_type(cx).is_some(),
        where attribute.as_type(cx).is_some_and(|ty| T::any(cx, ty)), typed Type::NONE, with { const FIRST: Tokens = Tokens::TYPE; };
    /// `{name = value, ...}`
    DictionaryAttr = "dictionary of named attribute values", attribute.as_dictionary(cx).is_some(), typed Type::NONE,
        with { const FIRST: Tokens = Tokens::literals(&["{"]); };
    /// `loc(...)`
    LocationAttr = "location attribute", attribute.is_location(cx), with { const FIRST: Tokens = Tokens::literals(&["loc"]).or(Tokens::HASH); };
    /// `affine_map<...>`
    AffineMapAttr = "AffineMap attribute", attribute.as_affine_map(cx).is_some(), typed Type::INDEX,
        with { const FIRST: Tokens = Tokens::literals(&["affine_map"]).or(Tokens::HASH); };
    /// `affine_set<...>`
    IntegerSetAttr = "IntegerSet attribute", attribute.as_integer_set(cx).is_some(), typed Type::NONE,
        with { const FIRST: Tokens = Tokens::literals(&["affine_set"]).or(Tokens::HASH); };

    /// The elements of a vector or tensor: `dense`, `dense_resource` or `sparse`.
    ElementsAttr = "constant vector/tensor attribute", attribute.is_elements(cx),
        with { const FIRST: Tokens = Tokens::literals(&["dense", "dense_resource", "sparse"]); };
    /// Dense integers or indices.
    AnyIntElementsAttr = "integer elements attribute", is_dense_of_integers(cx, attribute), with { const FIRST: Tokens = DENSE; };
    /// Dense integers of `N` bits and any signedness.
    IntElementsAttrOf<; N: u32> = format!("{N}-bit integer elements attribute"), is_dense_of_integers(cx, attribute),
        where is_dense_of::<AnyI<N>>(cx, attribute), with { const FIRST: Tokens = DENSE; };
    /// Dense signless integers of `N` bits.
    SignlessIntElementsAttr<; N: u32> = format!("{N}-bit signless integer elements attribute"), is_dense_of_integers(cx, attribute),
        where is_dense_of::<I<N>>(cx, attribute), with { const FIRST: Tokens = DENSE; };
    /// Dense floats.
    AnyFloatElementsAttr = "float elements attribute", attribute.as_dense(cx).is_some(), where is_dense_of::<AnyFloat>(cx, attribute),
        with { const FIRST: Tokens = DENSE; };
    /// Dense strings.
    StringElementsAttr = "string elements attribute", matches!(attribute.kind(cx), AttrKind::Dense(_) | AttrKind::DenseStrings { .. }),
        where attribute.as_dense(cx).is_none(), with { const FIRST: Tokens = DENSE; };
}

attr_constraint! {
    /// Dense indices.
    pub IndexElementsAttr: AnyIntElementsAttr = "index elements attribute", is_dense_of::<super::Index>;
    /// Dense `f32`s.
    pub F32ElementsAttr: AnyFloatElementsAttr = "32-bit float elements attribute", is_dense_of::<F32>;
    /// Dense `f64`s.
    pub F64ElementsAttr: AnyFloatElementsAttr = "64-bit float elements attribute", is_dense_of::<F64>;
}

aliases! {
    AnyI32ElementsAttr = IntElementsAttrOf<32>;
    AnyI64ElementsAttr = IntElementsAttrOf<64>;
    I32ElementsAttr = SignlessIntElementsAttr<32>;
    I64ElementsAttr = SignlessIntElementsAttr<64>;
}

stores! { |cx, value, attribute|
    UnitAttr: bool = Attribute::UNIT, Some(true);
    StrAttr: Str = Attribute::from_str(cx, *value), attribute.as_str(cx);
    StrAttr: String = Attribute::string(cx, value), Some(attribute.as_str(cx)?.text(cx).into());
    SymbolNameAttr: Str = Attribute::from_str(cx, *value), attribute.as_str(cx);
    SymbolNameAttr: String = StrAttr::store(cx, value), StrAttr::load(cx, attribute);
    FlatSymbolRefAttr: Str = Attribute::symbol_ref(cx, *value, &[]), flat_symbol(cx, attribute);
    FlatSymbolRefAttr: String = Attribute::symbol_ref(cx, Str::new(cx, value), &[]), Some(flat_symbol(cx, attribute)?.text(cx).into());
    TypeAttr: Type = Attribute::from_type(cx, *value), attribute.as_type(cx);
}

impl<T: TypeList> Stores<Type> for TypeAttrOf<T> {
    fn store(cx: &Context, value: &Type) -> Attribute {
        Attribute::from_type(cx, *value)
    }

    fn load(cx: &Context, attribute: Attribute) -> Option<Type> {
        attribute.as_type(cx)
    }
}

defaults! {
    Attribute => AnyAttr,
    Str => StrAttr,
    String => StrAttr,
    Type => TypeAttr,
}
