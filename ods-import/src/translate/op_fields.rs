//! The operands, results, attributes, properties, regions and successors of an op.

use ods_format::signature::{self, Members, Part, Slot, SlotKind, Var};
use ods_runtime::Tokens;

use super::attributes::AttrRef;
use super::directives::{Kind, Variable};
use super::op::Op;
use super::predicates::ANY;
use super::properties::PropertyCheck;
use super::spelling::Spelling;
use super::{Translator, constraint_advice, replace_advice};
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
    /// Its constraint, without what makes it optional or a list.
    pub(super) constraint: Record<'a>,
    /// The C++ of a default that could not be translated.
    pub(super) unknown_default: Option<&'a str>,
    /// Whether its constraint admits only builtin types.
    pub(super) is_builtin: bool,
    pub(super) check: PropertyCheck,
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
            arity: self.signature_arity(sizes_slot),
        });
    }

    fn signature_arity(&self, sizes_slot: usize) -> signature::Arity {
        match self.arity {
            Arity::Single => signature::Arity::Single,
            Arity::Optional => signature::Arity::Optional,
            Arity::Variadic => signature::Arity::Variadic,
            Arity::Nested => signature::Arity::Nested(sizes_slot),
        }
    }

    pub(super) fn variable(&self) -> Variable<'_> {
        let arity = self.signature_arity(0);
        let kind = match self.var {
            Var::Region(_) => Kind::Part("Region", arity),
            Var::Successor(_) => Kind::Part("Block", arity),
            Var::Slot(_) => Kind::Slot {
                ty: &self.ty,
                has_default: self
                    .member
                    .keys
                    .iter()
                    .any(|key| key.starts_with("default =")),
            },
            _ => Kind::Part("Value", arity),
        };
        Variable {
            name: self.name,
            kind,
        }
    }

    /// Makes a graph of a region.
    pub(super) fn make_graph(&mut self) {
        if self.is_constrained {
            self.member.keys[0] = format!("GraphRegion<{}>", self.member.keys[0]);
        } else {
            self.member.keys.insert(0, "GraphRegion".into());
            self.is_constrained = true;
        }
    }

    /// The attribute that has the lengths of a nested operand.
    pub(super) fn sizes(&self) -> Option<Slot> {
        (self.arity == Arity::Nested).then(|| Slot::new(self.segments.into(), SlotKind::Attribute))
    }
}

impl<'a> Translator<'a> {
    pub(super) fn op_fields(&mut self, op: &Op<'a>) -> Vec<Field<'a>> {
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
            .flat_map(|(list, role)| {
                op.record
                    .arguments(list)
                    .map(move |argument| (role, argument))
            })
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
            .filter_map(|&(role, argument)| self.op_field(op, role, argument, &mut namer))
            .collect();
        number(&mut fields);
        fields
    }

    fn op_field(
        &mut self,
        op: &Op<'a>,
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
            constraint: record,
            unknown_default: None,
            is_builtin: false,
            check: PropertyCheck::default(),
            member: Member::default(),
        };
        self.site = format!("{}_{}", op.stem(), field.rust.trim_start_matches("r#"));
        let supplied = (role != "successor").then(|| op.supplied.field(argument.name));
        let supplied = supplied.flatten();
        if let Some(variable) = argument.record.filter(|record| record.is("OpVariable")) {
            field.member.notes.describe(variable.text("summary"), "");
        }
        if supplied.is_some() {
            field.member.notes.add_replacement(record.text("summary"));
            let title = format!("`{}` of `{}`", argument.name, op.name);
            self.originals.add_record(&title, record);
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
                let supplied = supplied.or_else(|| self.replacement_of(record));
                match supplied
                    .map(String::from)
                    .or_else(|| region_constraint(record.text("summary")))
                {
                    Some(constraint) => field.constrain(&constraint),
                    None => {
                        let what = format!(
                            "the constraint {}. An `impl RegionConstraint` restores it, which a manifest gives as `fields.{}`.",
                            string(record.text("summary")),
                            field.name
                        );
                        self.lose(&mut field.member.notes, "constraints are looser", &what);
                    }
                }
            }
            "successor" => field.declare(role, "Block", many_if("VariadicSuccessor")),
            _ if record.is("Attr") => self.attribute_field(supplied, &mut field),
            _ if record.is("Property") => self.property_field(supplied, &mut field),
            _ => self.value_field(role, supplied, &mut field),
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

    fn value_field(&mut self, role: &'static str, supplied: Option<&str>, field: &mut Field<'a>) {
        let record = field.constraint;
        let classes = [
            ("VariadicOfVariadic", Arity::Nested),
            ("Variadic", Arity::Variadic),
            ("Optional", Arity::Optional),
        ];
        let arity = classes
            .into_iter()
            .find(|(class, _)| record.is(class))
            .map_or(Arity::Single, |(_, arity)| arity);
        let base = record.record("baseType").filter(|_| arity != Arity::Single);
        field.constraint = base.unwrap_or(record);
        let constraint = match supplied {
            Some(rust) => super::types::TypeRef::supplied(rust, field.constraint),
            None => self.type_constraint(field.constraint),
        };
        field.is_builtin = constraint.is_builtin;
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

    fn attribute_field(&mut self, supplied: Option<&str>, field: &mut Field<'a>) {
        let record = field.constraint;
        let attribute = match supplied {
            Some(rust) => AttrRef::supplied(rust),
            None => self.attr_constraint(record),
        };
        field.constrain(&attribute.constraint);
        field.spelling = self.attribute_spelling(attribute.named_constraint());
        field.has_syntax = attribute.has_syntax;
        if !attribute.missing.is_empty() {
            let advice = constraint_advice(record, &attribute.missing, "an `AttrConstraint`");
            let summary = string(record.text("summary"));
            let what = format!("the constraint {summary}, so this admits more. {advice}");
            self.lose(&mut field.member.notes, "constraints are looser", &what);
        }
        if attribute.constraint == "UnitAttr" {
            field.slot.is_unit = true;
            return field.declare("attr", "bool", Arity::Single);
        }
        let is_optional = record.flag("isOptional");
        let arity = match self.default_key(field, |this, code| this.default_value(code, &attribute))
        {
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
            // Absent, it would print nothing where C++ prints the default.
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
        field: &mut Field<'a>,
        translate: impl FnOnce(&mut Self, &str) -> Option<String>,
    ) -> Option<Option<String>> {
        let code = Some(field.constraint.text("defaultValue")).filter(|code| !code.is_empty())?;
        let default =
            translate(self, code).or_else(|| self.manifest.replacement(code).map(String::from));
        if default.is_none() {
            field.unknown_default = Some(code);
            let advice = replace_advice(&[code], "the value of the key `default`");
            let what = format!("the default, so this has none. {advice}");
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
