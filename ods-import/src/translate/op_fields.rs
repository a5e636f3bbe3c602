//! The operands, results, attributes, properties, regions and successors of an op.

use ods_format::signature::{self, Members, Part, Slot, SlotKind, Var};
use ods_runtime::Tokens;

use super::Translator;
use super::attributes::{AttrRef, default_value};
use super::predicates::ANY;
use super::spelling::Spelling;
use crate::rust::{Member, Namer, string};
use crate::tablegen::{Argument, Record};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arity {
    Single,
    Optional,
    Variadic,
    Nested,
}

pub(super) struct Field<'a> {
    /// In MLIR.
    pub(super) name: &'a str,
    pub(super) rust: String,
    pub(super) ty: String,
    pub(super) arity: Arity,
    /// How the format compiler refers to it.
    pub(super) var: Var,
    /// Its declaration, if it is an attribute or a property.
    pub(super) slot: Slot,
    /// The attribute that has the lengths of a nested operand.
    segments: &'a str,
    is_constrained: bool,
    /// That of its constraint.
    pub(super) spelling: Spelling,
    pub(super) is_buildable: bool,
    /// Whether a format reads and writes it as the C++ does.
    pub(super) has_syntax: bool,
    /// The `name` of an enum property that is written `name<case>`.
    pub(super) keyword: Option<&'a str>,
    pub(super) member: Member,
}

impl Field<'_> {
    pub(super) fn is(&self, role: &str) -> bool {
        self.member.role == role
    }

    pub(super) fn declare(&mut self, role: &'static str, item: &str, arity: Arity) {
        (self.member.role, self.arity) = (role, arity);
        self.ty = match arity {
            Arity::Single => item.into(),
            Arity::Optional => format!("Option<{item}>"),
            Arity::Variadic => format!("Vec<{item}>"),
            Arity::Nested => format!("Vec<Vec<{item}>>"),
        };
    }

    fn constrain(&mut self, constraint: &str) {
        if !constraint.is_empty() && constraint != ANY {
            self.member.keys.push(constraint.into());
            self.is_constrained = true;
        }
    }

    /// Adds the field to `members`, where it must come after the fields that are declared before it.
    pub(super) fn add_to(&self, members: &mut Members, sizes_slot: usize) {
        let parts = match self.var {
            Var::Operand(_) => &mut members.operands,
            Var::Result(_) => &mut members.results,
            Var::Region(_) => &mut members.regions,
            Var::Successor(_) => &mut members.successors,
            _ => return members.slots.push(self.slot.clone()),
        };
        parts.push(Part {
            name: self.name.into(),
            is_constrained: self.is_constrained,
            arity: match self.arity {
                Arity::Single => signature::Arity::Single,
                Arity::Optional => signature::Arity::Optional,
                Arity::Variadic => signature::Arity::Variadic,
                Arity::Nested => signature::Arity::Nested(sizes_slot),
            },
        });
    }

    /// The attribute that has the lengths of a nested operand.
    pub(super) fn sizes(&self) -> Option<Slot> {
        (self.arity == Arity::Nested).then(|| Slot::new(self.segments.into(), SlotKind::Attribute))
    }
}

impl<'a> Translator<'a> {
    pub(super) fn op_fields(&mut self, op: Record<'a>) -> Vec<Field<'a>> {
        // A builder's setters stand beside its `insert`.
        let mut namer = Namer::reserving(["insert"]);
        let lists = [
            ("arguments", "operand"),
            ("results", "result"),
            ("regions", "region"),
            ("successors", "successor"),
        ];
        let arguments: Vec<_> = lists
            .into_iter()
            .flat_map(|(list, role)| op.arguments(list).map(move |argument| (role, argument)))
            .collect();
        // A list of lists has its lengths in an attribute that needs no field.
        let sizes: Vec<_> = arguments
            .iter()
            .filter_map(|&(_, argument)| Some(constraint(argument)?.text("segmentAttrName")))
            .collect();
        let is_sizes = |name: &str| !name.is_empty() && sizes.contains(&name);
        let mut fields: Vec<Field<'a>> = arguments
            .iter()
            .filter(|(_, argument)| !is_sizes(argument.name))
            .filter_map(|&(role, argument)| self.op_field(role, argument, &mut namer))
            .collect();
        number(&mut fields);
        fields
    }

    fn op_field(
        &mut self,
        role: &'static str,
        argument: Argument<'a>,
        namer: &mut Namer,
    ) -> Option<Field<'a>> {
        let (record, rust) = (constraint(argument)?, namer.snake(argument.name, role));
        let mut field = Field {
            name: argument.name,
            rust,
            ty: String::new(),
            arity: Arity::Single,
            var: Var::Operands,
            slot: Slot::new(argument.name.into(), SlotKind::Attribute),
            segments: record.text("segmentAttrName"),
            is_constrained: false,
            spelling: Spelling::untyped(Tokens::TYPE),
            is_buildable: false,
            has_syntax: true,
            keyword: None,
            member: Member::default(),
        };
        if let Some(variable) = argument.record.filter(|record| record.is("OpVariable")) {
            field.member.notes.describe(variable.text("summary"), "");
        }
        let many_if = |class| {
            if record.is(class) {
                Arity::Variadic
            } else {
                Arity::Single
            }
        };
        match role {
            "region" => {
                field.declare(role, "Region", many_if("VariadicRegion"));
                match region_constraint(record.text("summary")) {
                    Some(constraint) => field.constrain(&constraint),
                    None => {
                        let what = format!(
                            "the constraint {}. An `impl RegionConstraint` restores it.",
                            string(record.text("summary"))
                        );
                        self.lose(&mut field.member.notes, "constraints are looser", &what);
                    }
                }
            }
            "successor" => field.declare(role, "Block", many_if("VariadicSuccessor")),
            _ if record.is("Attr") => self.attribute_field(record, &mut field),
            _ if record.is("Property") => self.property_field(record, &mut field),
            _ => self.value_field(role, record, &mut field),
        }
        if field.rust.trim_start_matches("r#") != field.name {
            field
                .member
                .keys
                .push(format!("rename = {}", string(field.name)));
        }
        field.member.code = format!("pub {}: {}", field.rust, field.ty);
        Some(field)
    }

    fn value_field(&mut self, role: &'static str, record: Record<'a>, field: &mut Field<'a>) {
        let classes = [
            ("VariadicOfVariadic", Arity::Nested),
            ("Variadic", Arity::Variadic),
            ("Optional", Arity::Optional),
        ];
        let arity = classes
            .into_iter()
            .find(|(class, _)| record.is(class))
            .map_or(Arity::Single, |(_, arity)| arity);
        let constraint = self.type_constraint(
            record
                .record("baseType")
                .filter(|_| arity != Arity::Single)
                .unwrap_or(record),
        );
        field.declare(role, "Value", arity);
        field.constrain(&constraint.rust);
        field.spelling = self.type_spelling(&constraint.rust);
        field.is_buildable = constraint.is_buildable;
        field.has_syntax = constraint.has_syntax;
        if arity == Arity::Nested {
            field
                .member
                .keys
                .push(format!("segments = {}", string(field.segments)));
        }
    }

    fn attribute_field(&mut self, record: Record<'a>, field: &mut Field<'a>) {
        let attribute = self.attr_constraint(record);
        field.constrain(&attribute.constraint);
        field.spelling = self.attribute_spelling(attribute.named_constraint());
        field.has_syntax = attribute.has_syntax;
        if !attribute.is_exact {
            let what = format!(
                "the constraint {}, so this admits more. An `impl AttrConstraint` restores it.",
                string(record.text("summary"))
            );
            self.lose(&mut field.member.notes, "constraints are looser", &what);
        }
        if attribute.constraint == "UnitAttr" {
            field.slot.is_unit = true;
            return field.declare("attr", "bool", Arity::Single);
        }
        let is_optional = record.flag("isOptional");
        let arity = match self.default_key(record, &attribute, field) {
            Some(Some(default)) => {
                field.slot.has_default = true;
                field.slot.is_default_lazy = is_optional;
                field.member.keys.extend(
                    is_optional
                        .then(|| "optional".into())
                        .into_iter()
                        .chain([default]),
                );
                Arity::Single
            }
            None if !is_optional => Arity::Single,
            Some(None) if !is_optional => {
                field.has_syntax = false;
                Arity::Optional
            }
            _ => Arity::Optional,
        };
        field.slot.is_option = arity == Arity::Optional;
        field.declare("attr", &attribute.field_type, arity);
    }

    /// Nothing if there is no default, and `Some(None)` if it is known only to C++.
    pub(super) fn default_key(
        &mut self,
        record: Record<'a>,
        attribute: &AttrRef,
        field: &mut Field<'a>,
    ) -> Option<Option<String>> {
        let code = Some(record.text("defaultValue")).filter(|code| !code.is_empty())?;
        let default = match (attribute.constraint.as_str(), code) {
            ("DictionaryAttr", "{}") => Some("|cx| Attribute::dictionary(cx, &[])".into()),
            _ => default_value(code, &attribute.field_type, attribute.cases.as_ref()),
        };
        if default.is_none() {
            let what = format!(
                "the default {}, so this is optional instead. The key `default` restores it.",
                string(code)
            );
            self.lose(&mut field.member.notes, "defaults are C++", &what);
        }
        Some(default.map(|default| format!("default = {default}")))
    }
}

/// Gives each field its index among those of its role.
fn number(fields: &mut [Field<'_>]) {
    let roles = [
        (&["operand"][..], Var::Operand as fn(usize) -> Var),
        (&["result"], Var::Result),
        (&["attr", "prop"], Var::Slot),
        (&["region"], Var::Region),
        (&["successor"], Var::Successor),
    ];
    for (names, var) in roles {
        let members = fields
            .iter_mut()
            .filter(|field| names.contains(&field.member.role));
        for (index, field) in members.enumerate() {
            field.var = var(index);
        }
    }
}

/// The constraint of an argument, which may be wrapped with a description.
fn constraint(argument: Argument<'_>) -> Option<Record<'_>> {
    let record = argument.record?;
    if record.is("OpVariable") {
        record.record("constraint")
    } else {
        Some(record)
    }
}

fn region_constraint(summary: &str) -> Option<String> {
    if summary == "any region" {
        return Some(String::new());
    }
    let count = summary
        .strip_prefix("region with ")?
        .strip_suffix(" blocks")?;
    let bounds = [
        ("at least ", "MinSizedRegion"),
        ("at most ", "MaxSizedRegion"),
        ("", "SizedRegion"),
    ];
    bounds.into_iter().find_map(|(words, name)| {
        Some(format!(
            "{name}<{}>",
            count.strip_prefix(words)?.parse::<u32>().ok()?
        ))
    })
}
