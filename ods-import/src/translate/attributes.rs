//! The attribute constraints of ops, and their default values.

use super::enums::EnumRef;
use super::vocabulary;
use super::{MAX_DEPTH, Translator};
use crate::rust::string;
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};
use crate::tablegen::format::Format;

/// The constraint nearest to each C++ class of storage.
const STORAGE: &[(&str, &str)] = &[
    ("Attribute", "AnyAttr"),
    ("TypedAttr", "TypedAttrInterface"),
    ("IntegerAttr", "APIntAttr"),
    ("StringAttr", "StrAttr"),
    ("DenseElementsAttr", "ElementsAttr"),
    ("DenseIntElementsAttr", "AnyIntElementsAttr"),
    ("DenseFPElementsAttr", "AnyFloatElementsAttr"),
];

/// The words that each bound adds to a summary, with `#` for its number. A dense array has its own.
const BOUNDS: &[(&str, &str, &str)] = &[
    ("whose minimum value is #", "IntMinValue", ""),
    ("whose maximum value is #", "IntMaxValue", ""),
    ("whose value is not #", "IntNEQValue", ""),
    (
        "whose value is non-negative",
        "IntNonNegative",
        "DenseArrayNonNegative",
    ),
    (
        "whose value is positive",
        "IntPositive",
        "DenseArrayStrictlyPositive",
    ),
    ("whose value is a power of two > 0", "IntPowerOf2", ""),
    ("with exactly # elements", "ArrayCount", "ArrayCount"),
    ("with at least # elements", "ArrayMinCount", "ArrayMinCount"),
    ("with at most # elements", "ArrayMaxCount", "ArrayMaxCount"),
];

#[derive(Clone)]
pub(super) struct AttrRef {
    /// Empty where the field's type implies it.
    pub(super) constraint: String,
    pub(super) field_type: String,
    /// The enum that the field holds.
    pub(super) cases: Option<EnumRef>,
    /// Whether the constraint admits no more than the C++.
    pub(super) is_exact: bool,
    /// Whether a format reads and writes it as the C++ does.
    pub(super) has_syntax: bool,
}

impl AttrRef {
    fn new(constraint: impl Into<String>, field_type: impl Into<String>) -> Self {
        Self {
            constraint: constraint.into(),
            field_type: field_type.into(),
            cases: None,
            is_exact: true,
            has_syntax: true,
        }
    }

    pub(super) fn standard(name: &str) -> Option<Self> {
        vocabulary::standard_attribute(name).map(|standard| Self::new(name, standard.field_type))
    }

    pub(super) fn unknown() -> Self {
        Self {
            is_exact: false,
            has_syntax: false,
            ..Self::new("", "Attribute")
        }
    }

    fn loosened(self) -> Self {
        Self {
            is_exact: false,
            ..self
        }
    }

    pub(super) fn named_constraint(&self) -> &str {
        match &self.cases {
            _ if !self.constraint.is_empty() => &self.constraint,
            Some(cases) => &cases.rust,
            None => &self.field_type,
        }
    }
}

impl<'a> Translator<'a> {
    /// Being optional and having a default are left to the caller.
    pub(super) fn attr_constraint(&mut self, record: Record<'a>) -> AttrRef {
        self.nested(|this| this.known_attr_constraint(record))
            .unwrap_or_else(AttrRef::unknown)
    }

    fn known_attr_constraint(&mut self, record: Record<'a>) -> Option<AttrRef> {
        if let Some(standard) = AttrRef::standard(record.name).filter(|_| !record.is("AttrDef")) {
            return Some(standard);
        }
        if let Some(definition) = self.parametric(record) {
            return Some(match definition.wrapped {
                Some(cases) => AttrRef {
                    cases: Some(cases.clone()),
                    ..AttrRef::new(definition.rust, cases.field_type())
                },
                None => AttrRef {
                    has_syntax: !definition.is_verbatim || is_in_angles(record),
                    ..AttrRef::new("", definition.rust)
                },
            });
        }
        if record.is("EnumAttrInfo") {
            let cases = self.enumeration(record)?;
            return Some(AttrRef {
                cases: Some(cases.clone()),
                ..AttrRef::new("", cases.field_type())
            });
        }
        let base = record.record("baseAttr");
        if [
            "OptionalAttr",
            "DefaultValuedAttr",
            "DefaultValuedOptionalAttr",
        ]
        .iter()
        .any(|class| record.is(class))
        {
            return Some(self.attr_constraint(base?));
        }
        if record.is("ConfinedAttr") {
            return Some(confined(
                self.attr_constraint(base?),
                record.text("summary").strip_prefix(base?.text("summary")),
            ));
        }
        if let Some(element) = record.record("elementAttr") {
            let element = self.attr_constraint(element);
            let constraint = format!("TypedArrayAttr<{}>", element.named_constraint());
            return match element.named_constraint() {
                "Attribute" => AttrRef::standard("ArrayAttr").map(AttrRef::loosened),
                _ if element.field_type.starts_with("Vec<") => Some(AttrRef {
                    is_exact: element.is_exact,
                    ..AttrRef::new(constraint, "Vec<Attribute>")
                }),
                _ => Some(AttrRef {
                    is_exact: element.is_exact,
                    ..AttrRef::new(constraint, format!("Vec<{}>", element.field_type))
                }),
            };
        }
        self.nearest(record).map(AttrRef::loosened)
    }

    /// The constraint of all attributes that are stored as the record's are.
    fn nearest(&mut self, record: Record<'a>) -> Option<AttrRef> {
        let storage = record.text("storageType");
        if let Some(definition) = self
            .with_cpp_type("AttrDef", storage)
            .filter(|&definition| super::dialect_name(definition) != "builtin")
        {
            return (definition.name != record.name).then(|| self.attr_constraint(definition));
        }
        let mut bases =
            std::iter::successors(Some(record), |record| record.record("baseAttr")).take(MAX_DEPTH);
        let class = cpp::builtin(storage);
        let value_type = record
            .record("valueType")
            .filter(|ty| !ty.text("builderCall").is_empty());
        let of_value_type =
            value_type.and_then(|ty| AttrRef::standard(&format!("{}Attr", ty.name)));
        match (class, value_type) {
            _ if bases.any(|base| base.name == "SymbolNameAttr") => {
                AttrRef::standard("SymbolNameAttr")
            }
            ("IntegerAttr" | "FloatAttr", _) if of_value_type.is_some() => of_value_type,
            ("IntegerAttr", Some(ty)) => {
                let width = ty.integer("bitwidth").filter(|_| ty.is("I"))?;
                AttrRef::standard(&format!("I{width}Attr")).or_else(|| {
                    Some(AttrRef::new(
                        format!("SignlessIntegerAttr<{width}>"),
                        "Attribute",
                    ))
                })
            }
            (
                "Attribute" | "DenseElementsAttr" | "DenseIntElementsAttr" | "DenseFPElementsAttr",
                Some(_),
            ) => None,
            _ => AttrRef::standard(
                STORAGE
                    .iter()
                    .find(|&&(name, _)| name == class)
                    .map_or(class, |&(_, nearest)| nearest),
            ),
        }
    }
}

/// Whether the body of an attribute is `<...>`, the only kind that can be kept as text. C++ syntax is taken to be, unless it is an enum's.
fn is_in_angles(record: Record<'_>) -> bool {
    Format::new(record.text("assemblyFormat"))
        .map_or(!record.is("EnumAttr"), |format| format.starts_with("<"))
}

/// `base` with the bounds that `words` describe. ODS keeps only their summaries, beside the C++.
fn confined(base: AttrRef, words: Option<&str>) -> AttrRef {
    let (mut bounds, mut rest) = (Vec::new(), words.unwrap_or("?").trim());
    while let Some((bound, after)) = next_bound(rest, base.constraint.starts_with("Dense")) {
        bounds.push(bound);
        rest = after.trim_start().trim_start_matches("and ");
    }
    let is_plain =
        base.cases.is_none() && !base.constraint.is_empty() && base.constraint != "UnitAttr";
    let constraint = match &bounds[..] {
        [only] if is_plain => format!("ConfinedAttr<{}, {only}>", base.constraint),
        [_, _, ..] if is_plain && bounds.len() <= 8 => {
            format!("ConfinedAttr<{}, ({})>", base.constraint, bounds.join(", "))
        }
        _ => return base.loosened(),
    };
    AttrRef {
        constraint,
        is_exact: base.is_exact && rest.is_empty(),
        ..base
    }
}

fn next_bound(text: &str, is_dense: bool) -> Option<(String, &str)> {
    BOUNDS.iter().find_map(|&(words, plain, dense)| {
        let name = Some(if is_dense { dense } else { plain }).filter(|name| !name.is_empty())?;
        let Some((before, after)) = words.split_once('#') else {
            return Some((name.into(), text.strip_prefix(words)?));
        };
        let rest = text.strip_prefix(before)?;
        let (number, rest) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
        let number = number
            .parse::<i64>()
            .ok()
            .filter(|&number| number >= 0 || name.starts_with("Int"))?;
        Some((format!("{name}<{number}>"), rest.strip_prefix(after)?))
    })
}

/// A C++ default value, as the derives take it for a field of this type.
pub(super) fn default_value(
    code: &str,
    field_type: &str,
    cases: Option<&EnumRef>,
) -> Option<String> {
    if let Some(cases) = cases {
        return cases.variant(code);
    }
    let text = code
        .trim()
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .filter(|text| !text.contains(['\\', '"']));
    match (field_type, cpp::parse(code)) {
        ("Str" | "String", Some(Expr::List(items))) if items.is_empty() => Some(string("")),
        ("Str" | "String", _) => text.map(string),
        ("f32" | "f64", None) => code
            .trim()
            .trim_end_matches('f')
            .parse::<f32>()
            .ok()
            .filter(|value| value.is_finite())
            .and_then(|_| float(code)),
        (_, Some(expr)) => literal(&expr, field_type),
        _ => None,
    }
}

fn float(code: &str) -> Option<String> {
    Some(format!(
        "{:?}",
        code.trim().trim_end_matches('f').parse::<f64>().ok()?
    ))
}

fn literal(expr: &Expr<'_>, ty: &str) -> Option<String> {
    match (expr, ty) {
        (Expr::Name(value @ ("true" | "false")), "bool") => Some((*value).into()),
        (Expr::Integer(value), "bool") => Some((*value != 0).to_string()),
        (Expr::Integer(value), "f32" | "f64") => Some(format!("{value}.0")),
        (Expr::Integer(value), _) => {
            let bits = ty
                .get(1..)?
                .parse::<u32>()
                .ok()
                .filter(|bits| [8, 16, 32, 64].contains(bits))?;
            // C++ converts a constant to the width of its variable.
            let shifted = value << (64 - bits);
            Some(if ty.starts_with('u') {
                (shifted as u64 >> (64 - bits)).to_string()
            } else {
                (shifted >> (64 - bits)).to_string()
            })
        }
        (Expr::Call(cast), _) if cast.name() == "static_cast" => {
            literal(cast.arguments.first()?, ty)
        }
        (Expr::List(items), _) if items.is_empty() && !ty.starts_with("Vec<") => {
            literal(&Expr::Integer(0), ty)
        }
        (Expr::List(items), _) => {
            let element = cpp::wrapped(ty, "Vec")?;
            Some(format!(
                "[{}]",
                items
                    .iter()
                    .map(|item| literal(item, element))
                    .collect::<Option<Vec<_>>>()?
                    .join(", ")
            ))
        }
        _ => None,
    }
}
