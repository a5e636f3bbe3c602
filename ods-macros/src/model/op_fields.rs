//! The roles of an op's fields.

use darling::FromMeta;
use darling::util::Flag;
use syn::spanned::Spanned;
use syn::{Attribute, Field, Ident, LitStr, Type, parse_quote};

use super::keys::{self, Verbatim};
use super::{Arity, Members, Part, Slot, SlotKind, Var, shape};
use crate::errors::Errors;

const ROLES: [&str; 6] = ["operand", "result", "attr", "prop", "region", "successor"];

#[derive(Default, FromMeta)]
struct PartKeys {
    rename: Option<String>,
    segments: Option<LitStr>,
}

#[derive(Default, FromMeta)]
struct SlotKeys {
    rename: Option<String>,
    default: Option<Verbatim>,
    optional: Flag,
    unit: Flag,
}

pub(super) fn read(fields: &[(&Ident, &Field)], errors: &mut Errors) -> Members {
    let mut reader = Reader {
        members: Members::default(),
        segments: Vec::new(),
        errors,
    };
    for &(ident, field) in fields {
        match reader.field(ident, field) {
            Some(var) => reader.members.fields.push((ident.clone(), var)),
            None => reader
                .members
                .broken
                .push((ident.clone(), field.ty.clone())),
        }
    }
    reader.link_segments();
    let members = reader.members;
    check_unique_names(&members, errors);
    check_variadic_is_last(&members, Var::Regions, errors);
    check_variadic_is_last(&members, Var::Successors, errors);
    members
}

struct Reader<'a> {
    members: Members,
    /// Each nested operand, with the name of the attribute that has its lengths.
    segments: Vec<(usize, LitStr)>,
    errors: &'a mut Errors,
}

impl Reader<'_> {
    fn field(&mut self, ident: &Ident, field: &Field) -> Option<Var> {
        let mut roles = field.attrs.iter().filter_map(|attr| {
            let role = ROLES.into_iter().find(|role| attr.path().is_ident(role))?;
            Some((role, attr))
        });
        let Some((role, attr)) = roles.next() else {
            let help = "mark it `#[operand]`, `#[result]`, `#[attr]`, `#[prop]`, `#[region]` or `#[successor]`";
            self.errors
                .at(ident, format!("field `{ident}` has no role"), help);
            return None;
        };
        if let Some((_, second)) = roles.next() {
            let message = format!("field `{ident}` has two roles");
            self.errors.at(second, message, "keep one of them");
            return None;
        }
        if let Some(misplaced) = field.attrs.iter().find(|attr| attr.path().is_ident("ods")) {
            let help = format!("a field's keys go in its role: `#[{role}(...)]`");
            self.errors.at(
                misplaced,
                "`#[ods(...)]` does not apply to an op's field",
                help,
            );
        }
        match role {
            "attr" => self.slot(ident, field, attr, SlotKind::Attribute),
            "prop" => self.slot(ident, field, attr, SlotKind::Property),
            _ => self.part(ident, &field.ty, attr, role),
        }
    }

    fn part(&mut self, ident: &Ident, ty: &Type, attr: &Attribute, role: &str) -> Option<Var> {
        let (constraint, keys): (_, PartKeys) = keys::role(attr, self.errors);
        let arity = self.arity(ty, role)?;
        match (arity, keys.segments) {
            (Arity::Nested(_), Some(name)) => {
                self.segments.push((self.members.operands.len(), name))
            }
            (Arity::Nested(_), None) => {
                let help = format!("write `#[operand(segments = \"{ident}_segments\")]`");
                self.errors.at(
                    attr,
                    "a `Vec<Vec<Value>>` needs an attribute for its lengths",
                    help,
                );
                return None;
            }
            (_, Some(name)) => self.errors.at(
                name,
                "`segments` applies only to an operand of type `Vec<Vec<Value>>`",
                "remove it",
            ),
            (_, None) => {}
        }
        if let (Some(constraint), "successor") = (&constraint, role) {
            self.errors
                .at(constraint, "a successor takes no constraint", "remove it");
        }
        let (parts, var): (_, fn(usize) -> Var) = match role {
            "operand" => (&mut self.members.operands, Var::Operand),
            "result" => (&mut self.members.results, Var::Result),
            "region" => (&mut self.members.regions, Var::Region),
            _ => (&mut self.members.successors, Var::Successor),
        };
        let name = keys::renamed(ident, keys.rename);
        parts.push(Part {
            name,
            arity,
            constraint,
        });
        Some(var(parts.len() - 1))
    }

    fn arity(&mut self, ty: &Type, role: &str) -> Option<Arity> {
        let (inner, is_option) = shape::peel("Option", ty);
        let (inner, is_list) = shape::peel("Vec", inner);
        let (inner, is_nested) = shape::peel("Vec", inner);
        let is_deeper = shape::inside("Option", inner)
            .or(shape::inside("Vec", inner))
            .is_some();
        match (role, is_option, is_list, is_nested) {
            _ if is_deeper => {}
            (_, false, false, _) => return Some(Arity::Single),
            (_, false, true, false) => return Some(Arity::Variadic),
            ("operand" | "result", true, false, _) => return Some(Arity::Optional),
            // `link_segments` finds the slot.
            ("operand", false, true, true) => return Some(Arity::Nested(0)),
            _ => {}
        }
        let allowed = match role {
            "operand" => "`Value`, `Option<Value>`, `Vec<Value>` or `Vec<Vec<Value>>`",
            "result" => "`Value`, `Option<Value>` or `Vec<Value>`",
            "region" => "`Region` or `Vec<Region>`",
            _ => "`Block` or `Vec<Block>`",
        };
        self.errors.at(
            ty,
            format!("unsupported type for `#[{role}]`"),
            format!("use {allowed}"),
        );
        None
    }

    fn slot(
        &mut self,
        ident: &Ident,
        field: &Field,
        attr: &Attribute,
        kind: SlotKind,
    ) -> Option<Var> {
        let (constraint, keys): (_, SlotKeys) = keys::role(attr, self.errors);
        let mut slot = Slot::new(keys::renamed(ident, keys.rename), kind, &field.ty);
        slot.default = keys.default.map(|default| default.0);
        slot.lazy_default = keys.optional.is_present();
        // Being a unit changes the builder's signature and the spacing, so it cannot wait for the
        // constraint's constant. The expansion asserts that the two agree.
        let constraint_name = constraint.as_ref().and_then(shape::last_segment);
        slot.is_unit =
            keys.unit.is_present() || constraint_name.is_some_and(|name| name.ident == "UnitAttr");
        slot.constraint = constraint;
        if let Some((message, help)) = slot_fault(&slot) {
            self.errors.at(attr, message, help);
            return None;
        }
        if kind == SlotKind::Property && slot.default.is_none() {
            if slot.is_unit {
                slot.default = Some(parse_quote!(false));
            } else if let Some(inner) = shape::inside("Option", &field.ty) {
                slot.default = Some(parse_quote!(::core::option::Option::<#inner>::None));
            }
            slot.has_implied_default = slot.default.is_some();
        }
        self.members.slots.push(slot);
        Some(Var::Slot(self.members.slots.len() - 1))
    }

    fn link_segments(&mut self) {
        let slots = &mut self.members.slots;
        for (operand, name) in self.segments.drain(..) {
            let text = name.value();
            let slot = slots
                .iter()
                .position(|slot| slot.name == text)
                .unwrap_or_else(|| {
                    let ty = parse_quote!(::std::vec::Vec<i32>);
                    let mut slot = Slot::new(text, SlotKind::Attribute, &ty);
                    slot.constraint = Some(parse_quote!(__ods::DenseI32ArrayAttr));
                    slots.push(slot);
                    slots.len() - 1
                });
            self.members.operands[operand].arity = Arity::Nested(slot);
        }
    }
}

impl Slot {
    pub(super) fn new(name: String, kind: SlotKind, ty: &Type) -> Self {
        let (item, is_option, is_list) = if kind == SlotKind::Property {
            // A property's `Option` and `Vec` have a syntax of their own.
            (ty, false, false)
        } else {
            let (inner, is_option) = shape::peel("Option", ty);
            let (item, is_list) = shape::peel("Vec", inner);
            (item, is_option, is_list)
        };
        Self {
            name,
            kind,
            span: ty.span(),
            ty: ty.clone(),
            item: item.clone(),
            is_option,
            is_list,
            constraint: None,
            default: None,
            lazy_default: false,
            has_implied_default: false,
            is_unit: false,
            property_item: shape::inside("Vec", ty).cloned(),
            type_name: String::new(),
        }
    }
}

fn slot_fault(slot: &Slot) -> Option<(&'static str, &'static str)> {
    let is_property = slot.kind == SlotKind::Property;
    Some(if slot.name.is_empty() {
        (
            "an attribute or property needs a name",
            "remove the `rename`",
        )
    } else if is_property && slot.constraint.is_some() {
        (
            "a property takes no constraint",
            "its type gives its syntax; for a flag write `#[prop(unit)]`",
        )
    } else if is_property && slot.lazy_default {
        (
            "`optional` does not apply to a property",
            "make the field an `Option`, or give it a `default`",
        )
    } else if slot.is_unit && (slot.default.is_some() || slot.is_option || slot.is_list) {
        (
            "a unit is either present or absent",
            "make the field a plain `bool`, with no `default`",
        )
    } else if slot.is_option && slot.default.is_some() {
        (
            "an `Option` cannot have a `default`",
            "drop the `Option`, and write `optional, default = ...` if the default is not to be stored",
        )
    } else if slot.lazy_default && slot.default.is_none() {
        (
            "`optional` needs a `default`",
            "for an attribute that may be absent, make the field an `Option` and remove `optional`",
        )
    } else {
        return None;
    })
}

pub(super) fn check_unique_names(members: &Members, errors: &mut Errors) {
    for (index, (ident, var)) in members.fields.iter().enumerate() {
        let name = members.name(*var);
        let earlier = members.fields[..index]
            .iter()
            .find(|(_, other)| members.name(*other) == name);
        if let Some((first, _)) = earlier.filter(|_| !name.is_empty()) {
            let message = format!("`{first}` and `{ident}` are both named '{name}'");
            errors.at(ident, message, "change a `rename`");
        }
    }
}

/// Regions and successors have no segment sizes, so only the last can vary in number.
fn check_variadic_is_last(members: &Members, aggregate: Var, errors: &mut Errors) {
    let last = members.of(aggregate).pop();
    for (ident, var) in &members.fields {
        if var.aggregate() == Some(aggregate) && !members.is_single(*var) && Some(*var) != last {
            let noun = members.noun(aggregate);
            let help = format!("move `{ident}` after the other {noun}s");
            errors.at(ident, format!("only the last {noun} can be variadic"), help);
        }
    }
}
