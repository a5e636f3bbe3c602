//! A type or an attribute, and its parameters.

use ods_format::signature::{Language, SlotKind, Var};
use syn::{DeriveInput, Expr, Field, Ident, LitStr, Path, parse_quote};

use super::keys::{self, Flag, List, declare_keys};
use super::lints::{self, Allow, Deny, Warning};
use super::{Declaration, Name, SlotField, name, shape};
use crate::errors::Errors;
use crate::format::{self, Format};
use crate::help::spelling;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flavor {
    Type,
    Attr,
}

pub(crate) struct Parametric {
    pub(crate) ident: Ident,
    pub(crate) flavor: Flavor,
    pub(crate) name: Option<Name>,
    pub(crate) display_name: String,
    pub(crate) keys: ParametricKeys,
    pub(crate) declaration: Declaration,
    pub(crate) format: Option<LitStr>,
    /// Those that need no help from rustc.
    pub(crate) warnings: Vec<Warning>,
}

declare_keys! {
    pub(crate) struct ParametricKeys {
        name: Option<Expr> = "name = \"dialect.mnemonic\"",
        pub(crate) summary: Option<Expr> = "summary = \"...\"",
        display_name: Option<String> = "display_name = \"...\"",
        pub(crate) verify: Flag = "verify",
        pub(crate) custom_syntax: Flag = "custom_syntax",
        pub(crate) alias: Flag = "alias",
        pub(crate) mnemonic_alias: Flag = "mnemonic_alias",
        pub(crate) transparent: Flag = "transparent",
        pub(crate) interfaces: List<Path> = "interfaces(A, B)",
        pub(crate) allow: Allow = lints::ALLOW,
        deny: Deny = "deny(lookahead)",
        pub(crate) runtime: Option<Path> = "crate = \"path\"",
    }
}

declare_keys! {
    struct ParamKeys {
        default: Option<Expr> = "default = value",
        rename: Option<String> = "rename = \"...\"",
        self_type: Flag = "self_type",
        type_name: Option<String> = "type_name = \"...\"",
    }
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
        let fields = keys::named_fields(item, derive, errors);
        let name = name::read(item, keys.name.take(), "dialect.mnemonic", errors);
        let mut declaration = Declaration::default();
        for &(ident, field) in fields.iter().flatten() {
            let has_self_type = declaration.members().self_type().is_some();
            let self_type = match flavor {
                Flavor::Attr if !has_self_type => SelfType::Allowed,
                Flavor::Attr | Flavor::Type => SelfType::Refused,
            };
            match parameter(ident, field, self_type, errors) {
                Some(slot) => {
                    let slot = declaration.add_slot(slot);
                    declaration.add_field(ident, Var::Slot(slot));
                }
                None => declaration.add_broken_field(ident, field),
            }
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
        if !declaration.broken.is_empty() {
            keys.transparent = Flag::default();
        }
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
        signature.lints = lints::for_format(&keys.allow, &keys.deny);
        signature.is_faulty = !errors.is_empty();
        let mut warnings = lints::misplaced(&item.attrs, &["param"], "put it on a field");
        let on_fields = fields.iter().flatten().flat_map(|(_, field)| &field.attrs);
        warnings.extend(lints::misplaced(
            on_fields,
            &["assembly_format"],
            "put it on the struct",
        ));
        let text = name.as_ref().and_then(|name| name.text.as_deref());
        warnings.extend(lints::name_in_format(text, format.as_ref()));
        Some(Self {
            ident: item.ident.clone(),
            flavor,
            name,
            display_name,
            keys,
            declaration,
            format,
            warnings,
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

fn parameter(
    ident: &Ident,
    field: &Field,
    self_type: SelfType,
    errors: &mut Errors,
) -> Option<SlotField> {
    let mut attrs = field
        .attrs
        .iter()
        .filter(|attr| attr.path().is_ident("param"));
    let attr = attrs.next();
    let mut slot = SlotField::new(String::new(), SlotKind::Parameter, &field.ty);
    let written = spelling::Field {
        role: slot.role(),
        name: ident,
        item: slot.value_text(),
    };
    let (constraint, keys): (_, ParamKeys) = match attr {
        Some(attr) => keys::role(attr, &written, errors)?,
        None => Default::default(),
    };
    let misplaced = field.attrs.iter().find(|attr| attr.path().is_ident("ods"));
    if let Some(extra) = attrs.next().or(misplaced) {
        errors.at(
            extra,
            "a parameter's keys go in one `#[param(...)]`",
            "move them there",
        );
    }
    slot.declared.name = keys::renamed(ident, keys.rename);
    slot.type_name = keys.type_name.unwrap_or_else(|| shape::text(&field.ty));
    slot.constraint = constraint;
    slot.default = keys.default;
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
    Some(slot)
}
