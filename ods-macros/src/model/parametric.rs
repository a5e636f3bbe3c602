//! A type or an attribute, and its parameters.

use darling::FromMeta;
use darling::util::Flag;
use syn::{DeriveInput, Expr, Field, Ident, LitStr, Path, parse_quote};

use super::keys::{self, Allow, Deny, Verbatim};
use super::{Lints, Members, Slot, SlotKind, Var, op_fields, shape};
use crate::errors::Errors;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flavor {
    Type,
    Attr,
}

pub(crate) struct Parametric {
    pub(crate) ident: Ident,
    pub(crate) flavor: Flavor,
    pub(crate) name: Option<Expr>,
    pub(crate) display_name: String,
    pub(crate) keys: ParametricKeys,
    pub(crate) members: Members,
    pub(crate) format: Option<LitStr>,
    pub(crate) lints: Lints,
    /// Whether the declaration was read without an error.
    pub(crate) is_sound: bool,
}

#[derive(Default, FromMeta)]
#[darling(default)]
pub(crate) struct ParametricKeys {
    name: Option<Verbatim>,
    #[darling(rename = "crate")]
    pub(crate) runtime: Option<Path>,
    pub(crate) summary: Option<Verbatim>,
    display_name: Option<String>,
    pub(crate) verify: Flag,
    pub(crate) custom_syntax: Flag,
    pub(crate) alias: Flag,
    pub(crate) transparent: Flag,
    allow: Allow,
    deny: Deny,
}

#[derive(Default, FromMeta)]
struct ParamKeys {
    rename: Option<String>,
    default: Option<Verbatim>,
    self_type: Flag,
    type_name: Option<String>,
}

impl Parametric {
    pub(crate) fn read(item: &DeriveInput, flavor: Flavor, errors: &mut Errors) -> Option<Self> {
        let derive = if flavor == Flavor::Type {
            "Type"
        } else {
            "Attr"
        };
        keys::require_concrete(item, derive, errors)?;
        let mut keys: ParametricKeys = keys::ods(&item.attrs, errors);
        let name = keys::name(item, keys.name.take(), "dialect.mnemonic", errors);
        let fields = keys::named_fields(item, derive, errors);
        let mut members = Members::default();
        for &(ident, field) in fields.iter().flatten() {
            let may_be_self_type = flavor == Flavor::Attr && self_type(&members).is_none();
            members
                .fields
                .push((ident.clone(), Var::Slot(members.slots.len())));
            members
                .slots
                .push(parameter(ident, field, may_be_self_type, errors));
        }
        op_fields::check_unique_names(&members, errors);
        let format = keys::format(item, keys.custom_syntax, errors).filter(|_| fields.is_some());
        if format.is_some() {
            keys.custom_syntax = Flag::default();
        }
        let has_body = members
            .slots
            .iter()
            .any(|slot| slot.kind == SlotKind::Parameter);
        if has_body && format.is_none() && !keys.custom_syntax.is_present() && errors.count() == 0 {
            errors.at(
                &item.ident,
                format!("`{}` has parameters but no syntax for them", item.ident),
                "add `#[assembly_format(\"`<` params `>`\")]`, or the key `custom_syntax`",
            );
        }
        let wraps_one = matches!(&members.slots[..], [only] if !only.is_option);
        if keys.transparent.is_present() && !(flavor == Flavor::Attr && wraps_one) {
            let message = "`transparent` needs an attribute with one parameter, which is not an `Option`\n  = help: remove the key";
            errors.push(syn::Error::new(keys.transparent.span(), message));
            keys.transparent = Flag::default();
        }
        Some(Self {
            ident: item.ident.clone(),
            flavor,
            name,
            display_name: keys::renamed(&item.ident, keys.display_name.take()),
            lints: Lints::new(&keys.allow, &keys.deny),
            keys,
            members,
            format,
            is_sound: errors.count() == 0,
        })
    }

    pub(crate) fn self_type(&self) -> Option<usize> {
        self_type(&self.members)
    }
}

fn self_type(members: &Members) -> Option<usize> {
    members
        .slots
        .iter()
        .position(|slot| slot.kind == SlotKind::SelfType)
}

fn parameter(ident: &Ident, field: &Field, may_be_self_type: bool, errors: &mut Errors) -> Slot {
    let mut attrs = field
        .attrs
        .iter()
        .filter(|attr| attr.path().is_ident("param"));
    let attr = attrs.next();
    let (constraint, keys): (_, ParamKeys) = attr
        .map(|attr| keys::role(attr, errors))
        .unwrap_or_default();
    let misplaced = field.attrs.iter().find(|attr| attr.path().is_ident("ods"));
    if let Some(extra) = attrs.next().or(misplaced) {
        errors.at(
            extra,
            "a parameter's keys go in one `#[param(...)]`",
            "move them there",
        );
    }
    let mut slot = Slot::new(
        keys::renamed(ident, keys.rename),
        SlotKind::Parameter,
        &field.ty,
    );
    slot.type_name = keys.type_name.unwrap_or_else(|| shape::text(&field.ty));
    slot.constraint = constraint;
    slot.default = keys.default.map(|default| default.0);
    if slot.is_option && slot.default.take().is_some() {
        errors.at(
            attr,
            "an `Option` cannot have a `default`",
            "drop the `Option`",
        );
    }
    if keys.self_type.is_present() {
        if may_be_self_type && !slot.is_option && !slot.is_list {
            slot.kind = SlotKind::SelfType;
            if slot.constraint.is_none() && slot.default.is_none() {
                slot.default = Some(parse_quote!(__ods::Type::NONE));
            }
        } else {
            errors.at(
                attr,
                "`self_type` applies to one field of an attribute, of type `Type`",
                "remove the key",
            );
        }
    }
    slot
}
