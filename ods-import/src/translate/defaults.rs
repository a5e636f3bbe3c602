//! Default values, which are C++ expressions.

use super::Translator;
use super::attributes::AttrRef;
use super::idioms::{closure, infallible, without_context};
use crate::rust::string;
use crate::tablegen::cpp::{self, Expr};

impl<'a> Translator<'a> {
    /// `code` as the key `default` takes it, for a field that is held as `holder` says.
    pub(super) fn default_value(&mut self, code: &str, holder: &AttrRef) -> Option<String> {
        let value = cpp::parse(code)?;
        match (&holder.cases, holder.field_type.as_str()) {
            (Some(cases), _) => cases.value(&value),
            (_, "Type") => Some(closure(&infallible(&self.type_of(&value)?)?)),
            (_, "Attribute") => Some(closure(&self.attribute_value(&value, &holder.constraint)?)),
            (_, ty) => literal(&value, ty),
        }
    }

    /// Rust for an attribute. `value` makes one, or is what an attribute of `constraint` holds.
    fn attribute_value(&mut self, value: &Expr<'_>, constraint: &str) -> Option<String> {
        let call = match (value, constraint) {
            (Expr::List(entries), "DictionaryAttr") if entries.is_empty() => {
                return Some("Attribute::dictionary(cx, &[])".into());
            }
            (Expr::Integer(value), _) => {
                let width = cpp::wrapped(constraint, "SignlessIntegerAttr")?;
                let ty = format!("Type::integer(cx, {width}, Signedness::Signless)");
                return Some(format!("Attribute::integer(cx, {ty}, {value})"));
            }
            (Expr::Call(call), _) if call.name() == "get" => call,
            _ => return None,
        };
        Some(
            match (cpp::builtin(call.class()), &without_context(call)[..]) {
                ("BoolAttr", [value]) => format!("Attribute::bool({})", literal(value, "bool")?),
                ("StringAttr", [value]) => {
                    format!("Attribute::string(cx, {})", literal(value, "Str")?)
                }
                ("IntegerAttr", [ty, Expr::Integer(value)]) => {
                    format!(
                        "Attribute::integer(cx, {}, {value})",
                        infallible(&self.type_of(ty)?)?
                    )
                }
                (_, [value]) => {
                    let definition = self.parametric_of_class("AttrDef", call.class())?;
                    let (cases, field) = definition.wrapped.zip(definition.fields.first())?;
                    let value = cases.exact_value(value)?;
                    format!(
                        "{} {{ {}: {value} }}.intern(cx)",
                        definition.rust, field.name
                    )
                }
                _ => return None,
            },
        )
    }
}

/// A number, a string or a list of them, for a field of type `ty`. `{}` is the type's zero.
pub(super) fn literal(value: &Expr<'_>, ty: &str) -> Option<String> {
    match (value, ty) {
        (Expr::Name(value @ ("true" | "false")), "bool") => Some((*value).into()),
        (Expr::Integer(value), "bool") => Some((*value != 0).to_string()),
        (Expr::Integer(value), "f32" | "f64") => literal(&Expr::Float(*value as f64), ty),
        (Expr::Float(value), "f32") => (*value as f32)
            .is_finite()
            .then(|| format!("{:?}", *value as f32)),
        (Expr::Float(value), "f64") => value.is_finite().then(|| format!("{value:?}")),
        (Expr::Integer(value), _) => integer(*value, ty),
        (Expr::Text(text), "Str" | "String") => Some(string(text)),
        (Expr::List(items), "Str" | "String") if items.is_empty() => Some(string("")),
        (Expr::Call(cast), _) if cast.name() == "static_cast" => {
            let class = super::parameters::plain_type(cast.template)?;
            let converted = literal(cast.arguments.first()?, class)?;
            // The bits of a `u64` are those of an `i64`.
            let bits = converted
                .parse::<u64>()
                .ok()
                .filter(|_| !ty.starts_with('f'));
            literal(
                &bits
                    .map(|bits| Expr::Integer(bits as i64))
                    .or_else(|| cpp::parse(&converted))?,
                ty,
            )
        }
        (Expr::List(items), _) => match cpp::wrapped(ty, "Vec") {
            Some(element) => {
                let items = items.iter().map(|item| literal(item, element));
                Some(format!(
                    "[{}]",
                    items.collect::<Option<Vec<_>>>()?.join(", ")
                ))
            }
            None => items.is_empty().then(|| literal(&Expr::Integer(0), ty))?,
        },
        _ => None,
    }
}

/// C++ converts a constant to the width of its variable.
fn integer(value: i64, ty: &str) -> Option<String> {
    Some(match ty {
        "i8" => (value as i8).to_string(),
        "i16" => (value as i16).to_string(),
        "i32" => (value as i32).to_string(),
        "i64" => value.to_string(),
        "u8" => (value as u8).to_string(),
        "u16" => (value as u16).to_string(),
        "u32" => (value as u32).to_string(),
        "u64" => (value as u64).to_string(),
        _ => return None,
    })
}
