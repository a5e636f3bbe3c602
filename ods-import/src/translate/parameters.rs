//! The parameters of types and attributes, which are C++ values.

use ods_format::signature::{Slot, SlotKind};
use ods_runtime::__private::Native;
use ods_runtime::Type;

use super::attributes::{AttrRef, class_constraint};
use super::enums::{EnumRef, Quoting};
use super::idioms::{closure, infallible};
use super::op_format::{Obstacle, PARAMETER};
use super::parametric::{Field, Parametric};
use super::predicates::ANY;
use super::spelling::Spelling;
use super::summary::Need;
use super::{Translator, replace_advice};
use crate::rust::{Member, string};
use crate::tablegen::{Argument, Record, cpp};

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

/// The values that have no syntax unless a parameter gives them one.
const UNWRITTEN: &[(&str, &str)] = &[("APInt", "Integer"), ("APFloat", "f64")];

/// The Rust type of a C++ number or string.
pub(super) fn plain_type(cpp_type: &str) -> Option<&'static str> {
    let mut types = PLAIN.iter();
    types.find_map(|&(name, rust)| (name == cpp::unqualified(cpp_type)).then_some(rust))
}

/// How a C++ value is held in Rust.
#[derive(Clone, Default)]
struct Stored {
    ty: String,
    /// The constraint of a `Type` or an `Attribute`, if it has one.
    constraint: String,
    cases: Option<EnumRef>,
    /// The C++ class or record that admits fewer values than this.
    stricter: Option<String>,
    is_unwritten: bool,
}

impl Stored {
    fn new(ty: &str, constraint: &str) -> Self {
        Self {
            ty: ty.into(),
            constraint: constraint.into(),
            ..Self::default()
        }
    }

    fn looser_than(self, class: &str) -> Self {
        Self {
            stricter: Some(class.into()),
            ..self
        }
    }

    /// The type without its `Option` and its `Vec`.
    fn item_type(&self) -> &str {
        let value = cpp::wrapped(&self.ty, "Option").unwrap_or(&self.ty);
        cpp::wrapped(value, "Vec").unwrap_or(value)
    }
}

pub(super) struct Parameter {
    pub(super) field: Field,
    /// For `#[param(...)]`.
    keys: Vec<String>,
    pub(super) slot: Slot,
    /// That of one item, if it is a list.
    pub(super) spelling: Spelling,
    pub(super) cases: Option<EnumRef>,
    /// What a format that writes it lacks.
    pub(super) missing_syntax: Option<Obstacle>,
    /// What any format lacks.
    pub(super) missing_default: Option<Obstacle>,
    /// What its comment says, if it admits more than the C++.
    loss: Option<String>,
    /// Its C++ type, if the manifest has another in its place.
    replaced: Option<String>,
}

impl Parameter {
    /// The type that follows an attribute.
    pub(super) fn own_type(name: String) -> Self {
        Self {
            keys: vec!["self_type".into()],
            slot: Slot {
                has_default: true,
                ..Slot::new(name.clone(), SlotKind::SelfType)
            },
            field: Field {
                name,
                ty: "Type".into(),
            },
            spelling: Spelling::of::<Native<Type>>(),
            cases: None,
            missing_syntax: None,
            missing_default: None,
            loss: None,
            replaced: None,
        }
    }
}

impl<'a> Translator<'a> {
    /// `name` is that of the field.
    pub(super) fn parameter(
        &mut self,
        owner: &Parametric<'a>,
        argument: Argument<'a>,
        name: String,
    ) -> Result<Parameter, Obstacle> {
        let record = argument.record;
        if let Some(record) = record.filter(|record| record.is("AttributeSelfTypeParameter")) {
            let mut parameter = self.self_type(record, name);
            parameter.slot.name = argument.name.into();
            return Ok(parameter);
        }
        let cpp_type = record.map_or(argument.text, |record| record.text("cppType"));
        let replacement = || {
            self.replacement_of(
                record.filter(|record| !record.is("TypeConstraint") && !record.is("Attr"))?,
            )
        };
        let own = owner.supplied.field(argument.name);
        let supplied = own.or_else(replacement);
        if let Some(record) = record.filter(|_| own.is_some()) {
            let title = format!("`{}` of `{}`", argument.name, owner.name);
            self.originals.add_record(&title, record);
        }
        let mut stored = match supplied {
            Some(rust) => Stored::new(rust, ""),
            None => self
                .stored_parameter(cpp_type, record)
                .ok_or_else(|| unknown_type(cpp_type))?,
        };
        let default = record.map_or(Ok(None), |record| {
            self.parameter_default(record, &mut stored)
        });
        let has_cpp_syntax =
            supplied.is_none() && (stored.is_unwritten || record.is_some_and(has_own_syntax));
        let mut parameter = self.declare(argument.name, name, stored, default);
        parameter.missing_syntax = has_cpp_syntax.then(|| unknown_syntax(owner, argument));
        parameter.replaced = supplied.map(|_| cpp_type.into());
        Ok(parameter)
    }

    pub(super) fn parameter_member(&mut self, parameter: &mut Parameter) -> Member {
        let Field { name, ty } = &parameter.field;
        let mut member = Member {
            role: "param",
            keys: std::mem::take(&mut parameter.keys),
            code: format!("pub {name}: {ty}"),
            ..Member::default()
        };
        if name.trim_start_matches("r#") != parameter.slot.name {
            member
                .keys
                .push(format!("rename = {}", string(&parameter.slot.name)));
        }
        if let Some(cpp_type) = &parameter.replaced {
            member.notes.add_replacement(cpp_type);
        }
        if let Some(what) = &parameter.loss {
            self.lose(&mut member.notes, "constraints are looser", what);
        }
        member
    }

    fn self_type(&mut self, record: Record<'a>, name: String) -> Parameter {
        let mut parameter = Parameter::own_type(name);
        let code = record.text("defaultValue");
        if code.is_empty() {
            let class = self
                .class(record.text("cppType"))
                .filter(|class| class != ANY);
            parameter.slot.has_default = class.is_none();
            parameter.keys.splice(0..0, class);
        } else if cpp::plain(code) != "NoneType::get($_ctxt)" {
            let translated = self.type_expression(code).and_then(|ty| infallible(&ty));
            let supplied = || self.manifest.replacement(code).map(String::from);
            match translated.map(|ty| closure(&ty)).or_else(supplied) {
                Some(default) => parameter.keys.push(format!("default = {default}")),
                None => {
                    let advice = replace_advice(&[code], "the value of the key `default`");
                    parameter.loss = Some(format!("the default, so this has `none`. {advice}"));
                }
            }
        }
        parameter
    }

    /// A null handle as the default makes an `Option` of `stored`.
    fn parameter_default(
        &mut self,
        record: Record<'a>,
        stored: &mut Stored,
    ) -> Result<Option<String>, Obstacle> {
        let code = record.text("defaultValue").trim();
        let classes = [record.text("cppType"), record.text("cppStorageType")];
        let is_empty = code
            .strip_suffix("()")
            .is_some_and(|class| classes.contains(&class))
            || matches!(code, "std::nullopt" | "nullptr" | "{}");
        if code.is_empty() || is_empty && stored.ty.starts_with("Option<") {
            return Ok(None);
        }
        if is_empty && matches!(&*stored.ty, "Type" | "Attribute") {
            stored.ty = format!("Option<{}>", stored.ty);
            return Ok(None);
        }
        let holder = AttrRef {
            cases: stored
                .cases
                .clone()
                .filter(|cases| cases.field_type() == stored.ty),
            ..AttrRef::new(&stored.constraint, &stored.ty)
        };
        let translated = self.default_value(if is_empty { "{}" } else { code }, &holder);
        let default = translated.or_else(|| self.manifest.replacement(code).map(String::from));
        let signature = format!("an expression of type {}", stored.ty);
        default
            .map(Some)
            .ok_or_else(|| Obstacle::replaceable("the default", code, "an expression", &signature))
    }

    fn declare(
        &self,
        name: &str,
        rust: String,
        stored: Stored,
        default: Result<Option<String>, Obstacle>,
    ) -> Parameter {
        let (default, missing_default) = match default {
            Ok(default) => (default, None),
            Err(obstacle) => (None, Some(obstacle)),
        };
        let is_list = stored.ty.starts_with("Vec<") || stored.ty.starts_with("Option<Vec<");
        let slot = Slot {
            is_option: stored.ty.starts_with("Option<"),
            is_list,
            has_default: default.is_some(),
            has_default_items: is_list && default.as_ref().is_some_and(|list| list != "[]"),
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
            field: Field {
                name: rust,
                ty: stored.ty,
            },
            keys: constraint.into_iter().chain(default).collect(),
            slot,
            spelling,
            cases: stored.cases,
            missing_syntax: None,
            missing_default,
            replaced: None,
            loss: stored.stricter.map(|class| {
                format!("the check for {class}, so this admits more. The key `verify` and `impl VerifyParams` restore it.")
            }),
        }
    }

    fn stored_parameter(&mut self, cpp_type: &str, record: Option<Record<'a>>) -> Option<Stored> {
        let is_bare = record
            .is_some_and(|record| record.is("EnumParameter") && !record.text("printer").is_empty());
        let mut stored = self.stored(
            cpp_type,
            if is_bare {
                Quoting::Bare
            } else {
                Quoting::AsDeclared
            },
        )?;
        match record.filter(|record| !record.is("AttrOrTypeDef")) {
            Some(record) if record.is("Type") && stored.ty == "Type" => {
                stored.constraint = self.type_constraint(record).rust;
                stored.stricter = None;
            }
            Some(record) if has_predicate(record) && record.name != stored.constraint => {
                stored.stricter = Some(string(record.text("summary")));
            }
            _ => {}
        }
        Some(stored)
    }

    fn stored(&mut self, cpp_type: &str, quoting: Quoting) -> Option<Stored> {
        let containers = [
            ("ArrayRef", "Vec"),
            ("SmallVector", "Vec"),
            ("optional", "Option"),
        ];
        let container = containers
            .iter()
            .find_map(|(class, rust)| Some((cpp::wrapped(cpp_type, class)?, rust)));
        let known = match container {
            // A missing list is stored as an empty one, so containers do not nest.
            Some((inner, rust)) => self
                .nested(|this| this.stored(inner, quoting))
                .filter(|inner| inner.ty == inner.item_type())
                .map(|inner| Stored {
                    ty: format!("{rust}<{}>", inner.ty),
                    ..inner
                }),
            None => self.stored_item(cpp_type, quoting),
        };
        known.or_else(|| Some(Stored::new(self.manifest.replacement(cpp_type)?, "")))
    }

    fn stored_item(&mut self, cpp_type: &str, quoting: Quoting) -> Option<Stored> {
        let name = cpp::unqualified(cpp_type);
        if let Some(rust) = plain_type(cpp_type) {
            return Some(Stored::new(rust, ""));
        }
        if let Some((_, rust)) = UNWRITTEN.iter().find(|(class, _)| *class == name) {
            return Some(Stored {
                is_unwritten: true,
                ..Stored::new(rust, "")
            });
        }
        if let Some(record) = self.with_cpp_type("EnumInfo", cpp_type) {
            let cases = self.enumeration(record, quoting)?;
            return Some(Stored {
                ty: cases.field_type(),
                cases: Some(cases),
                ..Stored::default()
            });
        }
        // Handles, unlike the structs themselves, let definitions refer to each other.
        if let Some(constraint) = class_constraint(cpp_type) {
            return Some(Stored::new(
                "Attribute",
                constraint.trim_start_matches("AnyAttr"),
            ));
        }
        if let Some(definition) = self.parametric_of_class("AttrDef", cpp_type) {
            return Some(Stored::new("Attribute", &definition.rust));
        }
        if let Some(class) = self
            .class(cpp_type)
            .filter(|class| Some(&**class) != self.manifest.replacement(cpp_type))
        {
            return Some(Stored::new("Type", class.trim_start_matches(ANY)));
        }
        // These are written in full. Any other class may have a short form that only C++ knows.
        let is_enum = cpp_type
            .strip_suffix("Attr")
            .is_some_and(|class| self.with_cpp_type("EnumAttrInfo", class).is_some());
        let is_builtin = cpp::namespace(cpp_type) == "mlir" || BUILTIN.contains(&cpp_type.trim());
        let handle = if is_enum
            || is_builtin && name.ends_with("Attr")
            || name.ends_with("AttrInterface")
            || self.with_cpp_type("AttrInterface", cpp_type).is_some()
        {
            "Attribute"
        } else if name.ends_with("TypeInterface")
            || self.with_cpp_type("TypeInterface", cpp_type).is_some()
        {
            "Type"
        } else {
            return None;
        };
        Some(Stored::new(handle, "").looser_than(&format!("`{name}`")))
    }
}

/// The builtin attributes that have no constraint of their own, and are often named without `mlir::`.
const BUILTIN: &[&str] = &[
    "FloatAttr",
    "DistinctAttr",
    "DenseElementsAttr",
    "DenseArrayAttr",
];

fn has_predicate(record: Record<'_>) -> bool {
    record
        .record("predicate")
        .is_some_and(|predicate| predicate.condition() != "true")
}

fn has_own_syntax(record: Record<'_>) -> bool {
    let (parser, printer) = (
        record.text("parser"),
        cpp::canonical(record.text("printer")),
    );
    let is_usual = parser.is_empty() && ["", "$_printer.printString($_self)"].contains(&&*printer);
    !is_usual && !record.is("EnumParameter")
}

fn unknown_type(cpp_type: &str) -> Obstacle {
    let mut obstacle = Obstacle::replaceable(
        "the C++ type",
        cpp_type,
        "a type with `impl Parameter`",
        PARAMETER,
    );
    obstacle.detail += " If a .td file defines it, including that is enough.";
    obstacle
}

fn unknown_syntax(owner: &Parametric<'_>, argument: Argument<'_>) -> Obstacle {
    if let Some(record) = argument.record.filter(|record| !record.is_anonymous()) {
        return Obstacle::replaceable(
            "the parameter",
            record.name,
            "a type with `impl Parameter`",
            PARAMETER,
        );
    }
    let (table, name) = (owner.table(), argument.name);
    Obstacle {
        need: Need {
            title: format!("the syntax of `${name}`"),
            lines: vec![format!("{table} fields.{name} = \"...\""), PARAMETER.into()],
        },
        detail: format!(
            "The syntax of `{name}` is C++. A type with `impl Parameter` restores it, which a manifest gives as `fields.{name}` under `{table}`."
        ),
    }
}
