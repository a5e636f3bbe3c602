//! An attribute, a property or a parameter as a Rust field, and the code that draws a value for it.

use format_check::case::{Field, Part, Slot};

/// What a recorded slot, which only names its constraint, is in Rust.
fn field(slot: &Slot) -> Field {
    if let Some(field) = &slot.field {
        return field.clone();
    }
    let (role, constraint, ty) = match slot.constraint.as_str() {
        "I64Attr" => ("attr", "I64Attr", "i64"),
        "UnitAttr" => ("attr", "UnitAttr", "bool"),
        name @ ("StrAttr" | "SymbolNameAttr") => ("attr", name, "Str"),
        "DenseI64ArrayAttr" => ("attr", "DenseI64ArrayAttr", "Vec<i64>"),
        "Enum" => ("attr", "", "Color"),
        "BitEnum" => ("attr", "", "Bits<Access>"),
        "TypedAttr" => ("attr", "TypedAttrInterface", "Attribute"),
        "I64Prop" => ("prop", "", "i64"),
        "StringProp" => ("prop", "", "String"),
        "UnitProp" => ("prop", "", "bool"),
        "int" | "array<int>" => ("param", "", "i32"),
        "string" => ("param", "", "String"),
        "self_type" if slot.optional => ("param", "", "Type"),
        "self_type" => ("param", "AnyType", "Type"),
        name @ ("Type" | "Attribute") => ("param", "", name),
        name => ("attr", name, "Attribute"),
    };
    let key = match slot.constraint.as_str() {
        "UnitProp" => Some("unit"),
        "self_type" => Some("self_type"),
        _ => (role == "attr" && slot.optional && slot.default.is_some()).then_some("optional"),
    };
    Field {
        role: role.into(),
        constraint: constraint.into(),
        ty: ty.into(),
        is_list: slot.constraint == "array<int>",
        default: slot
            .default
            .as_ref()
            .map(|text| recorded_default(slot, text)),
        keys: key.into_iter().map(String::from).collect(),
    }
}

fn recorded_default(slot: &Slot, text: &str) -> String {
    let case = || text[..1].to_uppercase() + &text[1..];
    match slot.constraint.as_str() {
        "Enum" => format!("Color::{}", case()),
        "BitEnum" => format!("Access::{}", case()),
        _ if text.parse::<i64>().is_ok() => format!("({text})"),
        _ => format!("{text:?}"),
    }
}

fn is_option(slot: &Slot, field: &Field) -> bool {
    let has_own_default = slot.constraint.starts_with("Unit") || slot.constraint == "self_type";
    slot.optional && field.default.is_none() && !has_own_default
}

fn rust_type(slot: &Slot, field: &Field) -> String {
    let mut ty = field.ty.clone();
    if field.is_list {
        ty = format!("Vec<{ty}>");
    }
    if is_option(slot, field) {
        ty = format!("Option<{ty}>");
    }
    ty
}

pub(super) fn declaration(slot: &Slot) -> String {
    let field = field(slot);
    let constraint = Some(field.constraint.clone()).filter(|name| !name.is_empty());
    let default = field
        .default
        .as_ref()
        .map(|code| format!("default = {code}"));
    let keys: Vec<String> = constraint
        .into_iter()
        .chain(field.keys.clone())
        .chain(default)
        .collect();
    let ty = rust_type(slot, &field);
    format!(
        "    #[{}({})] pub r#{}: {ty},\n",
        field.role,
        keys.join(", "),
        slot.name
    )
}

/// Whether a constraint is a case's own type or attribute, which is drawn field by field.
fn is_derived(constraint: &str) -> bool {
    constraint.ends_with("::Case") || matches!(constraint, "DialectType" | "DialectAttr")
}

/// An `Attribute` that meets `constraint`, from the `Sampler` `s`.
fn attribute(constraint: &str) -> String {
    if is_derived(constraint) {
        format!("s.stored::<{constraint}>()")
    } else {
        format!("s.attribute::<{constraint}>()")
    }
}

/// A parameter's field in a struct literal, with a value from the `Sampler` `s`.
pub(super) fn initializer(slot: &Slot) -> String {
    format!("r#{}: {}", slot.name, parameter(slot))
}

fn parameter(slot: &Slot) -> String {
    let field = field(slot);
    let mut value = match field.ty.as_str() {
        "Attribute" if !field.constraint.is_empty() => attribute(&field.constraint),
        "Type" if is_derived(&field.constraint) => {
            format!("s.value::<{}>().intern(s.cx)", field.constraint)
        }
        ty => format!("s.value::<{ty}>()"),
    };
    if field.is_list {
        value = format!("s.list(|s| {value})");
    }
    match &field.default {
        Some(code) if code.starts_with("|cx|") => format!("s.either(({code})(s.cx), |s| {value})"),
        Some(code) => format!("s.either({code}.into(), |s| {value})"),
        None if is_option(slot, &field) => format!("s.option(|s| {value})"),
        None => value,
    }
}

/// The `Maker` of what an op stores for an attribute or a property.
pub(super) fn slot_maker(slot: &Slot) -> String {
    let field = field(slot);
    let value = match (field.role.as_str(), field.constraint.as_str()) {
        _ if slot.constraint.starts_with("Unit") => "Attribute::UNIT".to_owned(),
        ("prop", _) => format!("s.stored::<{}>()", rust_type(slot, &field)),
        (_, "") => format!("s.stored::<{}>()", field.ty),
        (_, constraint) => attribute(constraint),
    };
    format!("|s| {value}")
}

/// The `Maker` of the type of an operand or a result.
pub(super) fn type_maker(part: &Part) -> String {
    match part.constraint.as_str() {
        "" => "|s| s.ty::<AnyType>()".to_owned(),
        derived if is_derived(derived) => format!("|s| s.stored::<{derived}>()"),
        constraint => format!("|s| s.ty::<{constraint}>()"),
    }
}
