//! The type constraints of operands, results and parameters.

use super::idioms::{mentions, optional};
use super::predicates::ANY;
use super::vocabulary::{self, TYPE_CONSTRAINTS};
use super::{Translator, short_name};
use crate::rust::{Notes, WIDTH, string};
use crate::tablegen::{Record, cpp};

#[derive(Clone)]
pub(super) struct TypeRef {
    pub(super) rust: String,
    pub(super) is_buildable: bool,
    /// Whether a format writes it as the C++ does.
    pub(super) has_syntax: bool,
}

/// Whether `ods_runtime::constraints` has this very constraint.
pub(super) fn is_standard(record: Record<'_>) -> bool {
    record.is_from("CommonTypeConstraints.td") && vocabulary::has(TYPE_CONSTRAINTS, record.name)
}

impl<'a> Translator<'a> {
    pub(super) fn type_constraint(&mut self, record: Record<'a>) -> TypeRef {
        if let Some(known) = self.type_constraints.get(record.name) {
            return known.clone();
        }
        let result = if is_standard(record) {
            TypeRef {
                rust: record.name.into(),
                is_buildable: !record.text("builderCall").is_empty(),
                has_syntax: true,
            }
        } else if let Some(definition) = self.parametric(record).filter(|definition| {
            definition.fields.is_empty() || record.text("builderCall").is_empty()
        }) {
            TypeRef {
                is_buildable: definition.fields.is_empty(),
                rust: definition.rust,
                has_syntax: true,
            }
        } else {
            self.declared_constraint(record)
        };
        self.type_constraints.insert(record.name, result.clone());
        result
    }

    /// Declares a constraint with the record's own summary, so that the verifier's messages stay the same.
    fn declared_constraint(&mut self, record: Record<'a>) -> TypeRef {
        let test = self.predicate(record.record("predicate"));
        let build = self
            .type_expression(record.text("builderCall"))
            .filter(|code| !mentions(code, "ty"));
        // The C++ class decides what a format reads, and whether the dialect's prefix is written.
        let cpp_type = record.text("cppType");
        let class = self.class(cpp_type);
        let is_undefined =
            class.is_none() && !cpp_type.is_empty() && !cpp_type.ends_with("Interface");
        let class = class.unwrap_or_else(|| ANY.into());

        let summary = string(record.text("summary"));
        let mut parts = match test.rust.as_str() {
            rust if rust == class || rust == ANY => vec![format!("{class} = {summary}")],
            // These read any type, as their class does.
            rust if class == ANY && (rust.starts_with("AnyOf<") || rust.starts_with("AllOf<")) => {
                vec![format!("{rust} = {summary}")]
            }
            rust => vec![
                format!("{class} = {summary},"),
                format!("<{rust}>::matches"),
            ],
        };
        if let Some(build) = &build {
            let cx = if mentions(build, "cx") { "cx" } else { "_" };
            parts.push(format!("=> |{cx}| {}", optional(build)));
        }
        let rust = match self.helpers.get(&parts.concat()) {
            Some(rust) => rust.clone(),
            None => self.write_constraint(record, &parts, test.is_exact, is_undefined),
        };
        self.spellings
            .constraints
            .insert(rust.clone(), self.type_spelling(&class));
        TypeRef {
            rust,
            is_buildable: build.is_some(),
            has_syntax: !is_undefined || self.is_hand_written(cpp_type),
        }
    }

    /// Whether a class that no record defines has no `TypeDef` elsewhere, and so is always written in full.
    /// It would be here if it belonged to this dialect, or to one that has other types here.
    fn is_hand_written(&self, class: &str) -> bool {
        let mut types = self.records.instances_of("TypeDef");
        let namespace = cpp::namespace(class);
        namespace == "mlir"
            || self.is_own_class(class)
            || types.any(|ty| cpp::namespace(ty.text("cppType")) == namespace)
    }

    fn write_constraint(
        &mut self,
        record: Record<'a>,
        parts: &[String],
        is_exact: bool,
        is_undefined: bool,
    ) -> String {
        let words: Vec<_> = record.text("summary").split_whitespace().take(5).collect();
        let name = match (record.is_anonymous(), record.is("TypeDef")) {
            (true, _) => self.namer.camel(&words.join(" "), "Any"),
            (_, true) => self
                .namer
                .camel(&format!("Default{}", short_name(record)), ""),
            _ => self.namer.camel_or(short_name(record), record.name, "Any"),
        };
        let mut notes = Notes::default();
        notes.describe(record.text("summary"), "");
        if is_undefined {
            let what = format!(
                "the class `{}`, which the input does not define, so this admits more types. Including its `TypeDef`, or a struct with `#[derive(Type)]` as the base here, restores it.",
                record.text("cppType")
            );
            self.lose(&mut notes, "constraints need a type that is C++", &what);
        } else if !is_exact {
            let what = format!(
                "part of the predicate is C++, so this admits more types. A stricter test here, or `impl TypeConstraint for {name}`, restores it."
            );
            self.lose(&mut notes, "constraints are looser", &what);
        }
        let mut line = format!("    pub {name}: {};", parts.join(" "));
        if line.len() > WIDTH {
            line = format!("    pub {name}: {};", parts.join("\n        "));
        }
        self.sections.helpers.push(format!(
            "type_constraint! {{\n{}{line}\n}}\n",
            notes.text("    ")
        ));
        self.helpers.insert(parts.concat(), name.clone());
        name
    }
}
