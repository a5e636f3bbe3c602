//! The parameters of types and attributes, and the native properties of ops. Both are C++ values.

use ods_format::signature::{Slot, SlotKind};

use super::Translator;
use super::attributes::default_value;
use super::enums::EnumRef;
use super::spelling::Spelling;
use crate::tablegen::{Argument, cpp};

const PLAIN: &[(&str, &str)] = &[
    ("bool", "bool"),
    ("int", "i32"),
    ("unsigned", "u32"),
    ("unsigned int", "u32"),
    ("size_t", "u64"),
    ("int8_t", "i8"),
    ("int16_t", "i16"),
    ("int32_t", "i32"),
    ("int64_t", "i64"),
    ("uint8_t", "u8"),
    ("uint16_t", "u16"),
    ("uint32_t", "u32"),
    ("uint64_t", "u64"),
    ("float", "f32"),
    ("double", "f64"),
    ("StringRef", "Str"),
    ("string", "Str"),
];

/// The builtin attributes that are written in full, with the constraint of each.
const ATTRIBUTES: &[(&str, &str)] = &[
    ("Attribute", ""),
    ("StringAttr", "StrAttr"),
    ("BoolAttr", "BoolAttr"),
    ("IntegerAttr", "APIntAttr"),
    ("FloatAttr", "TypedAttrInterface"),
    ("TypedAttr", "TypedAttrInterface"),
    ("TypeAttr", "TypeAttr"),
    ("ArrayAttr", "ArrayAttr"),
    ("DictionaryAttr", "DictionaryAttr"),
    ("SymbolRefAttr", "SymbolRefAttr"),
    ("FlatSymbolRefAttr", "FlatSymbolRefAttr"),
    ("AffineMapAttr", "AffineMapAttr"),
    ("DenseI32ArrayAttr", "DenseI32ArrayAttr"),
    ("DenseI64ArrayAttr", "DenseI64ArrayAttr"),
    ("ElementsAttr", "ElementsAttr"),
    ("DistinctAttr", ""),
];

/// How a C++ value is held in Rust.
#[derive(Clone, Default)]
pub(super) struct Stored {
    pub(super) ty: String,
    /// The constraint of a `Type` or an `Attribute`, if it has one.
    pub(super) constraint: String,
    pub(super) cases: Option<EnumRef>,
}

impl Stored {
    /// The type without its `Vec`, `Option` or `Bits`.
    pub(super) fn item_type(&self) -> &str {
        self.ty
            .trim_end_matches('>')
            .rsplit('<')
            .next()
            .unwrap_or_default()
    }
}

pub(super) struct Parameter {
    pub(super) ty: String,
    /// For `#[param(...)]`.
    pub(super) keys: Vec<String>,
    pub(super) slot: Slot,
    /// That of one item, if it is a list.
    pub(super) spelling: Spelling,
}

impl<'a> Translator<'a> {
    /// Nothing if the value, its syntax or its default is known only to C++.
    pub(super) fn parameter(&mut self, argument: Argument<'a>) -> Option<Parameter> {
        let Some(record) = argument.record else {
            return self
                .stored(argument.text)
                .map(|stored| self.declare(argument.name, stored, None));
        };
        if record.is("AttributeSelfTypeParameter") {
            return Some(Parameter {
                ty: "Type".into(),
                keys: vec!["self_type".into()],
                slot: Slot {
                    has_default: true,
                    ..Slot::new(argument.name.into(), SlotKind::SelfType)
                },
                spelling: self.value_spelling("Type"),
            });
        }
        let cpp_type = record.text("cppType");
        let has_own_syntax =
            !record.text("parser").is_empty() || !record.text("printer").is_empty();
        let is_enum = record.is("EnumParameter");
        let mut stored = self
            .stored(cpp_type)
            .filter(|_| !has_own_syntax || is_enum || record.is("StringRefParameter"))?;
        if record.is("Type") && !record.is("TypeDef") {
            stored.constraint = self.type_constraint(record).rust;
        }
        let default = record.text("defaultValue").trim();
        let is_empty = default
            .strip_suffix("()")
            .is_some_and(|class| [cpp_type, record.text("cppStorageType")].contains(&class))
            || matches!(default, "std::nullopt" | "nullptr" | "{}");
        let default = match stored.ty.as_str() {
            _ if default.is_empty() => None,
            ty if is_empty && ty.starts_with("Option<") => None,
            "Type" | "Attribute" if is_empty => {
                stored.ty = format!("Option<{}>", stored.ty);
                None
            }
            ty if is_empty => Some(default_value("{}", ty, stored.cases.as_ref())?),
            ty => Some(default_value(default, ty, stored.cases.as_ref())?),
        };
        Some(self.declare(argument.name, stored, default))
    }

    fn declare(&self, name: &str, stored: Stored, default: Option<String>) -> Parameter {
        let slot = Slot {
            is_option: stored.ty.starts_with("Option<"),
            is_list: stored.ty.contains("Vec<"),
            has_default: default.is_some(),
            has_default_items: stored.ty.contains("Vec<")
                && default.as_ref().is_some_and(|list| list != "[]"),
            ..Slot::new(name.into(), SlotKind::Parameter)
        };
        let spelling = match (stored.item_type(), stored.constraint.as_str()) {
            (item, "") => self.value_spelling(item),
            ("Type", constraint) => self.type_spelling(constraint),
            (_, constraint) => self.attribute_spelling(constraint),
        };
        let constraint = Some(stored.constraint).filter(|constraint| !constraint.is_empty());
        let default = default.map(|default| format!("default = {default}"));
        Parameter {
            ty: stored.ty,
            keys: constraint.into_iter().chain(default).collect(),
            slot,
            spelling,
        }
    }

    pub(super) fn stored(&mut self, cpp_type: &str) -> Option<Stored> {
        for (wrapper, rust) in [
            ("ArrayRef", "Vec"),
            ("SmallVector", "Vec"),
            ("optional", "Option"),
        ] {
            if let Some(inner) = cpp::wrapped(cpp_type, wrapper) {
                let inner = self.nested(|this| this.stored(inner)).filter(|inner| {
                    !inner.ty.starts_with("Option<") && !inner.ty.starts_with("Vec<")
                })?;
                return Some(Stored {
                    ty: format!("{rust}<{}>", inner.ty),
                    cases: None,
                    ..inner
                });
            }
        }
        let handle = |ty: &str, constraint: &str| {
            Some(Stored {
                ty: ty.into(),
                constraint: constraint.into(),
                cases: None,
            })
        };
        let name = cpp::unqualified(cpp_type);
        if let Some((_, rust)) = PLAIN.iter().find(|&&(known, _)| known == name) {
            return handle(rust, "");
        }
        if let Some((_, constraint)) = ATTRIBUTES
            .iter()
            .find(|&&(known, _)| known == cpp::builtin(cpp_type))
        {
            return handle("Attribute", constraint);
        }
        if let Some(cases) = self
            .with_cpp_type("EnumInfo", cpp_type)
            .and_then(|record| self.enumeration(record))
        {
            return Some(Stored {
                ty: cases.field_type(),
                cases: Some(cases),
                ..Stored::default()
            });
        }
        // Handles, unlike the structs themselves, let definitions refer to each other.
        if let Some(definition) = self
            .with_cpp_type("AttrDef", cpp_type)
            .and_then(|record| self.parametric(record))
        {
            return handle("Attribute", &definition.rust);
        }
        match self.class(cpp_type) {
            Some(class) => handle("Type", class.trim_start_matches(super::predicates::ANY)),
            // A class that TableGen does not define has no short form.
            None if name.ends_with("Attr") || name.ends_with("AttrInterface") => {
                handle("Attribute", "")
            }
            None if name.ends_with("TypeInterface") => handle("Type", ""),
            None => None,
        }
    }
}
