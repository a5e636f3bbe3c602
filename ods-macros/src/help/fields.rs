//! Which constraint and which field type go together, by their names.

use super::keys::lookup;
use super::spelling::scalar;

/// The field type that is usual for an attribute constraint.
const HOLDERS: &[(&str, &str)] = &[
    ("StrAttr SymbolNameAttr FlatSymbolRefAttr", "Str"),
    ("BoolAttr UnitAttr I1Attr", "bool"),
    ("IndexAttr", "i64"),
    ("TypeAttr TypeAttrOf", "Type"),
    ("StrArrayAttr", "Vec<Str>"),
    ("TypeArrayAttr", "Vec<Type>"),
    ("ArrayAttr", "Vec<Attribute>"),
];

/// The Rust number for ODS's `I32`, `UI8` or `F64`.
fn number(name: &str) -> Option<String> {
    let name = name.to_lowercase().replace("si", "i").replace("ui", "u");
    let numbers = "i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 bool";
    numbers.split(' ').any(|each| each == name).then_some(name)
}

/// A field type that holds the attributes of `constraint`, unless only `Attribute` is known to.
pub(crate) fn holder(constraint: &str) -> Option<String> {
    let (name, arguments) = constraint.split_once('<').unwrap_or((constraint, ""));
    if name == "ConfinedAttr" {
        return holder(arguments.split(',').next()?);
    }
    if let Some(holder) = lookup(HOLDERS, name) {
        return Some(holder.to_owned());
    }
    match name.strip_suffix("ArrayAttr") {
        Some(item) => Some(format!(
            "Vec<{}>",
            number(item.trim_start_matches("Dense"))?
        )),
        None => number(name.strip_suffix("Attr")?),
    }
}

/// The constraint on attributes that have a value of the type `name`, such as `I32Attr` for `I32`.
pub(crate) fn attribute_constraint(name: &str) -> Option<String> {
    match name {
        "bool" => Some("BoolAttr".to_owned()),
        "str" | "string" | "Str" | "String" => Some("StrAttr".to_owned()),
        "Type" | "AnyType" => Some("TypeAttr".to_owned()),
        _ => {
            let ty = scalar(&name.to_lowercase())?;
            let has_attribute = !ty.contains('F') || matches!(&*ty, "F32" | "F64");
            has_attribute.then(|| ty + "Attr")
        }
    }
}

/// The reverse: `I32` for `I32Attr`.
pub(crate) fn type_constraint(name: &str) -> Option<String> {
    scalar(&name.strip_suffix("Attr")?.to_lowercase())
}

/// What to use for a type of Rust's own that has no attribute or no text.
pub(crate) fn replacement(ty: &str) -> Option<&'static str> {
    let name = ty.split('<').next()?.rsplit("::").next()?;
    if ty.starts_with('&') && ty.ends_with("str") {
        return Some("`Str` or `String`");
    }
    if ty.starts_with(['[', '&']) || ty.starts_with("Box<[") {
        return Some("a `Vec`");
    }
    lookup(
        &[
            ("usize isize i128 u128", "`i64` or `u64`"),
            ("char Cow PathBuf", "`Str` or `String`"),
            (
                "Box Rc Arc",
                "the type inside it, or `Type` or `Attribute` for one that holds its own kind",
            ),
            ("HashSet BTreeSet VecDeque", "a `Vec`"),
            (
                "HashMap BTreeMap",
                "an `Attribute`, which may be a dictionary",
            ),
        ],
        name,
    )
}
