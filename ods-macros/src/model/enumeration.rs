//! An enum and its cases.

use heck::ToSnakeCase;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Expr, Ident, LitInt, LitStr, Path};

use super::keys::{self, Flag, declare_keys};
use super::lints::{Allow, Lint, Warning};
use crate::errors::Errors;

pub(crate) struct Enum {
    pub(crate) ident: Ident,
    pub(crate) display_name: String,
    pub(crate) width: u32,
    pub(crate) separator: String,
    pub(crate) keys: EnumKeys,
    pub(crate) cases: Vec<Case>,
    pub(crate) warnings: Vec<Warning>,
}

pub(crate) struct Case {
    pub(crate) ident: Ident,
    pub(crate) name: String,
    /// The discriminant if absent.
    pub(crate) value: Option<Expr>,
}

declare_keys! {
    pub(crate) struct EnumKeys {
        width: Option<LitInt> = "width = 64",
        pub(crate) summary: Option<Expr> = "summary = \"...\"",
        display_name: Option<String> = "display_name = \"...\"",
        pub(crate) bits: Flag = "bits",
        separator: Option<LitStr> = "separator = \", \"",
        pub(crate) prefer_groups: Flag = "prefer_groups",
        pub(crate) quoted: Flag = "quoted",
        pub(crate) allow: Allow = "allow(no_effect)",
        pub(crate) runtime: Option<Path> = "crate = \"path\"",
    }
}

declare_keys! {
    struct CaseKeys {
        rename: Option<String> = "rename = \"...\"",
        value: Option<Expr> = "value = 1",
    }
}

impl Enum {
    pub(crate) fn read(item: &DeriveInput, errors: &mut Errors) -> Option<Self> {
        keys::require_concrete(item, "Enum", errors)?;
        let is_plain = |data: &syn::DataEnum| {
            !data.variants.is_empty()
                && data
                    .variants
                    .iter()
                    .all(|variant| variant.fields.is_empty())
        };
        let variants = match &item.data {
            Data::Enum(data) if is_plain(data) => data.variants.iter().collect(),
            _ => {
                let message =
                    "`#[derive(Enum)]` needs an enum with variants, none of which has fields";
                errors.at(
                    &item.ident,
                    message,
                    "for a value with fields, use `#[derive(Attr)]` on a struct",
                );
                // With no cases it still gets its impls, so that its uses have no errors.
                Vec::new()
            }
        };
        let mut keys: EnumKeys = keys::ods(&item.attrs, errors);
        // A faulty key may have been meant as `bits`.
        let lacks_bits = !keys.bits.is_present() && errors.is_empty();
        let mut cases: Vec<Case> = Vec::new();
        let mut has_values = false;
        for variant in variants {
            let CaseKeys { rename, value } = keys::ods(&variant.attrs, errors);
            has_values |= value.is_some() || variant.discriminant.is_some();
            let ident = variant.ident.clone();
            let name = rename.unwrap_or_else(|| ident.unraw().to_string().to_snake_case());
            if let Some(first) = cases.iter().find(|case| case.name == name) {
                let message = format!("`{}` and `{ident}` are both named '{name}'", first.ident);
                errors.at(&ident, message, "give one an `#[ods(rename = \"...\")]`");
            }
            if keys.bits.is_present() && (name.contains([',', '|']) || name.trim() != name) {
                errors.at(
                    &ident,
                    format!("the flag '{name}' cannot be told from a list of flags"),
                    "leave out `,`, `|` and outer spaces",
                );
            }
            cases.push(Case { ident, name, value });
        }
        if lacks_bits && (keys.separator.is_some() || keys.prefer_groups.is_present()) {
            errors.at(
                &item.ident,
                "`separator` and `prefer_groups` apply only to a bit enum",
                "add the key `bits`",
            );
        }
        if lacks_bits && keys.quoted.is_present() {
            errors.at(
                &item.ident,
                "`quoted` applies only to a bit enum",
                "add the key `bits`",
            );
        }
        let is_counted = keys.bits.is_present() && !has_values && errors.is_empty();
        let first = cases.first().filter(|_| is_counted);
        Some(Self {
            warnings: first.and_then(flag_of_no_bits).into_iter().collect(),
            ident: item.ident.clone(),
            display_name: keys::renamed(&item.ident, keys.display_name.take()),
            width: keys
                .width
                .as_ref()
                .map_or(32, |literal| width(literal, errors)),
            separator: keys
                .separator
                .as_ref()
                .map_or("|".into(), |literal| separator(literal, errors)),
            keys,
            cases,
        })
    }
}

/// Warns about the `first` of flags that Rust counts from 0, unless it is named like the empty set.
fn flag_of_no_bits(first: &Case) -> Option<Warning> {
    let Case { ident, name, .. } = first;
    let starts = ["no", "un", "empty", "zero", "null", "default"];
    let is_empty_set = starts
        .iter()
        .any(|start| name.to_lowercase().starts_with(start));
    (!is_empty_set).then(|| {
        Warning::new(
            Lint::NoEffect,
            ident.span(),
            &format!("the flag `{ident}` has the value 0, so it sets no bit"),
            &format!("give each flag a bit of its own: `{ident} = 1`, then 2, 4 and so on; or write `{ident} = 0` if it is the empty set"),
        )
    })
}

fn width(literal: &LitInt, errors: &mut Errors) -> u32 {
    let width = literal
        .base10_parse()
        .ok()
        .filter(|width| (1..=64).contains(width));
    width.unwrap_or_else(|| {
        errors.at(
            literal,
            "unsupported width",
            "give a number of bits from 1 to 64",
        );
        64
    })
}

fn separator(literal: &LitStr, errors: &mut Errors) -> String {
    let text = literal.value();
    if !matches!(text.trim_matches(' '), "," | "|") {
        errors.at(
            literal,
            "unsupported separator",
            "use `,` or `|`, with any spaces around it",
        );
    }
    text
}
