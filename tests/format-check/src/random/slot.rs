//! Random attributes, properties and parameters.

use fastrand::Rng;
use format_check::case::{Field, Slot};
use format_check::instances::pick;

use super::{Library, chance};

/// The constraints of attributes, each with a default for it or with none.
const ATTRIBUTES: [(&str, &str); 17] = [
    ("I64Attr", "|cx| Attribute::integer(cx, Type::I64, 1)"),
    ("I32Attr", ""),
    ("APIntAttr", ""),
    ("F32Attr", ""),
    ("BoolAttr", "Attribute::TRUE"),
    ("StrAttr", ""),
    ("SymbolNameAttr", ""),
    ("FlatSymbolRefAttr", ""),
    ("SymbolRefAttr", ""),
    ("TypeAttr", ""),
    ("DictionaryAttr", ""),
    ("AffineMapAttr", ""),
    ("AnyAttr", ""),
    ("TypedAttrInterface", ""),
    ("DenseI64ArrayAttr", ""),
    ("DenseF32ArrayAttr", ""),
    ("OpenEndedAttr", ""),
];

/// The plain types of parameters and properties, likewise.
const VALUES: [(&str, &str); 10] = [
    ("i32", "1"),
    ("u64", "0_u64"),
    ("f32", ""),
    ("f64", "0.5"),
    ("bool", "true"),
    ("String", "\"red\""),
    ("Str", ""),
    ("Type", "Type::I64"),
    ("Attribute", ""),
    ("Color", "Color::Red"),
];

/// A field of type `ty` with the constraint `constraint`, and a default that it might have.
fn field(role: &str, constraint: &str, ty: &str, default: &str) -> Field {
    Field {
        role: role.into(),
        constraint: constraint.into(),
        ty: ty.into(),
        default: (!default.is_empty()).then(|| default.into()),
        ..Field::default()
    }
}

fn one_of<'a>(rng: &mut Rng, defined: &'a [String], otherwise: &'a str) -> &'a str {
    rng.choice(defined).map_or(otherwise, String::as_str)
}

/// A value with a syntax of its own: a plain one, or one of an earlier definition.
fn value(rng: &mut Rng, role: &str, library: &Library) -> Field {
    let (ty, default) = match rng.u32(..10) {
        0..5 => pick(rng, &VALUES),
        5..7 => (one_of(rng, &library.enums, "Bits<Access>"), ""),
        7..9 => (one_of(rng, &library.attributes, "DialectAttr"), ""),
        _ => (one_of(rng, &library.types, "DialectType"), ""),
    };
    field(role, "", ty, default)
}

fn constrained_attribute(rng: &mut Rng, role: &str, library: &Library) -> Field {
    let (constraint, default) = if chance(rng, 35) {
        (one_of(rng, &library.attributes, "DialectAttr"), "")
    } else {
        pick(rng, &ATTRIBUTES)
    };
    field(role, constraint, "Attribute", default)
}

/// `field` as required, optional or with its default.
fn slot(rng: &mut Rng, name: &str, mut field: Field) -> Slot {
    field.default = field.default.filter(|_| chance(rng, 40));
    Slot {
        name: name.into(),
        optional: field.default.is_none() && chance(rng, 55),
        field: Some(field),
        ..Slot::default()
    }
}

pub(super) fn of_op(rng: &mut Rng, name: &str, library: &Library) -> Slot {
    let field = match rng.u32(..20) {
        0..10 => constrained_attribute(rng, "attr", library),
        10..12 => field("attr", "", one_of(rng, &library.enums, "Color"), ""),
        12..15 => {
            return Slot {
                name: name.into(),
                constraint: pick(rng, &["UnitAttr", "UnitAttr", "UnitProp"]).into(),
                optional: true,
                ..Slot::default()
            };
        }
        15..19 => value(rng, "prop", library),
        _ => {
            let item = value(rng, "prop", library);
            field("prop", "", &format!("Vec<{}>", item.ty), "")
        }
    };
    slot(rng, name, field)
}

pub(super) fn parameter(rng: &mut Rng, name: &str, library: &Library) -> Slot {
    let mut field = match rng.u32(..20) {
        0..13 => value(rng, "param", library),
        13..17 => constrained_attribute(rng, "param", library),
        17 => field(
            "param",
            one_of(rng, &library.types, "DialectType"),
            "Type",
            "",
        ),
        _ => {
            let constraint = pick(rng, &["StrAttr", "SymbolNameAttr", "FlatSymbolRefAttr"]);
            field("param", constraint, "Str", "")
        }
    };
    if chance(rng, 20) {
        field.is_list = true;
        field.default = (field.ty == "i32").then(|| pick(rng, &["[]", "[1]"]).into());
    }
    slot(rng, name, field)
}

pub(super) fn self_type(rng: &mut Rng) -> Slot {
    let (constraint, default) = pick(rng, &[("", ""), ("", "Type::I64"), ("AnyType", "")]);
    Slot {
        name: "ty".into(),
        field: Some(Field {
            keys: vec!["self_type".into()],
            ..field("param", constraint, "Type", default)
        }),
        ..Slot::default()
    }
}
