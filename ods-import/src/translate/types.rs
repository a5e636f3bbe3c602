//! The type constraints of operands, results and parameters.

use super::predicates::ANY;
use super::vocabulary::{self, TYPE_CONSTRAINTS};
use super::{Translator, short_name};
use crate::rust::{Notes, string};
use crate::tablegen::Record;

#[derive(Clone)]
pub(super) struct TypeRef {
    pub(super) rust: String,
    pub(super) is_buildable: bool,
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
            }
        } else if let Some(definition) = self.parametric(record).filter(|definition| {
            definition.fields.is_empty() || record.text("builderCall").is_empty()
        }) {
            TypeRef {
                is_buildable: definition.fields.is_empty(),
                rust: definition.rust,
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
            .filter(|code| {
                !code
                    .split(|c: char| !c.is_alphanumeric())
                    .any(|word| word == "ty")
            });
        // The C++ class decides what a format reads, and whether the dialect's prefix is written.
        let class = self
            .class(record.text("cppType"))
            .filter(|class| class != ANY);
        let summary = string(record.text("summary"));
        let mut code = match class {
            Some(class) if class != test.rust && test.rust != ANY => {
                format!("{class} = {summary}, <{}>::matches", test.rust)
            }
            Some(class) => format!("{class} = {summary}"),
            None if test.rust == ANY => format!("{ANY} = {summary}"),
            None => format!("{ANY} = {summary}, <{}>::matches", test.rust),
        };
        if let Some(build) = &build {
            let cx = if build.contains("cx") { "cx" } else { "_" };
            code += &format!(
                " => |{cx}| {}",
                build
                    .strip_suffix('?')
                    .map_or_else(|| format!("Some({build})"), String::from)
            );
        }
        let rust = self
            .helpers
            .get(&code)
            .cloned()
            .unwrap_or_else(|| self.write_constraint(record, code, test.is_exact));
        TypeRef {
            rust,
            is_buildable: build.is_some(),
        }
    }

    fn write_constraint(&mut self, record: Record<'a>, code: String, is_exact: bool) -> String {
        let words: Vec<_> = record.text("summary").split_whitespace().take(5).collect();
        let name = match (record.is_anonymous(), record.is("TypeDef")) {
            (true, _) => self.namer.camel(&words.join(" "), "Any"),
            (_, true) => self
                .namer
                .camel(&format!("Default{}", short_name(record)), ""),
            _ => self.namer.camel(short_name(record), "Any"),
        };
        let mut notes = Notes::default();
        notes.describe(record.text("summary"), "");
        if !is_exact {
            let what = format!(
                "part of the predicate is C++, so this admits more types. A stricter test here, or `impl TypeConstraint for {name}`, restores it."
            );
            self.lose(&mut notes, "constraints are looser", &what);
        }
        self.imports.extend([
            "ods_runtime::TypeConstraint",
            "ods_runtime::type_constraint",
        ]);
        self.sections.helpers.push(format!(
            "type_constraint! {{\n{}    pub {name}: {code};\n}}\n",
            notes.text("    ")
        ));
        self.helpers.insert(code, name.clone());
        name
    }
}
