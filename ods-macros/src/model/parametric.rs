//! A type or an attribute, and its parameters.

use darling::FromMeta;
use darling::util::Flag;
use ods_format::signature::{Language, SlotKind, Var};
use syn::{DeriveInput, Expr, Field, Ident, LitStr, Path, parse_quote};

use super::keys::{self, Allow, Deny, List, Verbatim};
use super::{Declaration, SlotField, shape};
use crate::errors::Errors;
use crate::format::{self, Format};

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
    pub(crate) declaration: Declaration,
    format: Option<LitStr>,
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
    pub(crate) interfaces: List<Path>,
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
        let mut declaration = Declaration::default();
        for &(ident, field) in fields.iter().flatten() {
            let has_self_type = declaration.members().self_type().is_some();
            let self_type = match flavor {
                Flavor::Attr if !has_self_type => SelfType::Allowed,
                Flavor::Attr | Flavor::Type => SelfType::Refused,
            };
            let slot = declaration.add_slot(parameter(ident, field, self_type, errors));
            declaration.add_field(ident, Var::Slot(slot));
        }
        declaration.check_unique_names(errors);
        let members = declaration.members();
        let format = keys::format(item, keys.custom_syntax, errors).filter(|_| fields.is_some());
        if format.is_some() {
            keys.custom_syntax = Flag::default();
        }
        let has_body = members
            .slots
            .iter()
            .any(|slot| slot.kind == SlotKind::Parameter);
        if has_body && format.is_none() && !keys.custom_syntax.is_present() && errors.is_empty() {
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
        let display_name = keys::renamed(&item.ident, keys.display_name.take());
        let signature = &mut declaration.signature;
        signature.language = Language::Body {
            owner: display_name.clone(),
        };
        signature.lints = keys::lints(&keys.allow, &keys.deny);
        signature.is_faulty = !errors.is_empty();
        Some(Self {
            ident: item.ident.clone(),
            flavor,
            name,
            display_name,
            keys,
            declaration,
            format,
        })
    }

    pub(crate) fn compile_format(&self, errors: &mut Errors) -> Option<Format> {
        Some(format::compile(
            self.format.as_ref()?,
            &self.declaration.signature,
            errors,
        ))
    }
}

/// Whether a field may be marked `self_type`.
#[derive(PartialEq)]
enum SelfType {
    Allowed,
    Refused,
}

fn parameter(ident: &Ident, field: &Field, self_type: SelfType, errors: &mut Errors) -> SlotField {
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
    let mut slot = SlotField::new(
        keys::renamed(ident, keys.rename),
        SlotKind::Parameter,
        &field.ty,
    );
    slot.type_name = keys.type_name.unwrap_or_else(|| shape::text(&field.ty));
    slot.constraint = constraint;
    slot.default = keys.default.map(|default| default.0);
    if slot.declared.is_option && slot.default.take().is_some() {
        errors.at(
            attr,
            "an `Option` cannot have a `default`",
            "drop the `Option`",
        );
    }
    if keys.self_type.is_present() {
        if self_type == SelfType::Allowed && !slot.declared.is_option && !slot.declared.is_list {
            slot.declared.kind = SlotKind::SelfType;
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
