//! The type constraints of operands, results and parameters.

use super::idioms::{closure, mentions, optional};
use super::parametric::Body;
use super::predicates::ANY;
use super::vocabulary::TYPE_CONSTRAINTS;
use super::{Translator, constraint_advice, replace_advice};
use crate::rust::{Notes, WIDTH, string};
use crate::tablegen::{Record, cpp};

#[derive(Clone)]
pub(super) struct TypeRef {
    pub(super) rust: String,
    pub(super) is_buildable: bool,
    /// Whether a format writes it as the C++ does.
    pub(super) has_syntax: bool,
    /// Whether it admits only builtin types.
    pub(super) is_builtin: bool,
}

impl TypeRef {
    /// A hand-written constraint is taken to build what the record does.
    pub(super) fn supplied(rust: &str, record: Record<'_>) -> Self {
        Self {
            rust: rust.into(),
            is_buildable: !record.text("builderCall").is_empty(),
            has_syntax: true,
            is_builtin: false,
        }
    }
}

/// Whether `ods_runtime::constraints` has this very constraint.
pub(super) fn is_standard(record: Record<'_>) -> bool {
    record.is_from("CommonTypeConstraints.td") && TYPE_CONSTRAINTS.contains(&record.name)
}

impl<'a> Translator<'a> {
    pub(super) fn type_constraint(&mut self, record: Record<'a>) -> TypeRef {
        if let Some(known) = self.module.type_constraints.get(&record.id()) {
            return known.clone();
        }
        let result = if is_standard(record) {
            TypeRef {
                is_builtin: self.predicate(record.record("predicate")).is_builtin(),
                ..TypeRef::supplied(record.name, record)
            }
        } else if let Some(definition) = self.as_definition(record) {
            definition
        } else if let Some(rust) = self.replacement_of(record) {
            TypeRef::supplied(rust, record)
        } else {
            self.declared_constraint(record)
        };
        self.module
            .type_constraints
            .insert(record.id(), result.clone());
        result
    }

    /// The struct of a `TypeDef`, unless the record can build a type and the struct cannot.
    fn as_definition(&mut self, record: Record<'a>) -> Option<TypeRef> {
        let definition = self.parametric(record)?;
        let is_unit =
            definition.body != Body::Verbatim && record.arguments("parameters").next().is_none();
        (is_unit || record.text("builderCall").is_empty()).then(|| TypeRef {
            is_buildable: is_unit,
            ..TypeRef::supplied(&definition.rust, record)
        })
    }

    /// Declares a constraint with the record's own summary, so that the verifier's messages stay the same.
    fn declared_constraint(&mut self, record: Record<'a>) -> TypeRef {
        let test = self.predicate(record.record("predicate"));
        let builder = record.text("builderCall");
        let translated = self
            .type_expression(builder)
            .filter(|code| !mentions(code, "ty"));
        let supplied = || self.manifest.replacement(builder).map(String::from);
        let build = translated
            .map(|code| closure(&optional(&code)))
            .or_else(supplied);
        // The C++ class decides what a format reads, and whether the dialect's prefix is written.
        let cpp_type = record.text("cppType");
        let class = self.class(cpp_type);
        let is_undefined = class.is_none() && self.may_be_in_tablegen(cpp_type);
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
        parts.extend(build.as_ref().map(|build| format!("=> {build}")));
        let rust = self.helper(&parts.concat(), |this| {
            let mut notes = Notes::default();
            notes.describe(record.text("summary"), "");
            if is_undefined {
                let advice = replace_advice(&[cpp_type], "a struct with `#[derive(Type)]`");
                let what = format!(
                    "the class, which the inputs do not define, so this admits more types. If a .td file defines it, including that is enough. {advice}"
                );
                this.lose(&mut notes, "constraints need a type that is C++", &what);
            } else if !test.missing.is_empty() {
                let advice = constraint_advice(record, &test.missing, "a `TypeConstraint`");
                let what = format!("part of the predicate, which is C++, so this admits more types. {advice}");
                this.lose(&mut notes, "constraints are looser", &what);
            }
            let name = this.constraint_name(record, "type");
            let source = declaration("type_constraint", &notes, &name, &parts);
            (name, source)
        });
        self.declare_spelling(&rust, self.type_spelling(&class));
        TypeRef {
            rust,
            is_buildable: build.is_some(),
            has_syntax: !is_undefined || self.is_hand_written(cpp_type),
            is_builtin: test.is_builtin(),
        }
    }

    /// Whether a class that has no `TypeDef` here could have one at all. An interface or a template cannot.
    fn may_be_in_tablegen(&self, class: &str) -> bool {
        let is_interface =
            class.ends_with("Interface") || self.with_cpp_type("TypeInterface", class).is_some();
        !class.is_empty() && !class.contains('<') && !is_interface
    }

    /// Whether a class that no record defines has no `TypeDef` elsewhere, and so is always written in full.
    /// It would be here if it belonged to this dialect, or to one that has other types here.
    fn is_hand_written(&self, class: &str) -> bool {
        let mut types = self
            .index
            .parametrics
            .iter()
            .filter(|record| record.is("TypeDef"));
        let namespace = cpp::namespace(class);
        namespace == "mlir"
            || self.is_own_class(class)
            || types.any(|ty| cpp::namespace(ty.text("cppType")) == namespace)
    }
}

/// A call of `type_constraint!` or `attr_constraint!`.
pub(super) fn declaration(macro_name: &str, notes: &Notes, name: &str, parts: &[String]) -> String {
    let mut line = format!("    pub {name}: {};", parts.join(" "));
    if line.len() > WIDTH {
        line = format!("    pub {name}: {};", parts.join("\n        "));
    }
    format!("{macro_name}! {{\n{}{line}\n}}\n", notes.text("    "))
}
