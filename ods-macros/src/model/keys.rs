//! Reading keys with darling, and the values that it cannot read itself.

use darling::FromMeta;
use darling::ast::NestedMeta;
use darling::util::Flag;
use ods_format::signature::Lints;
use ods_format::syntax::is_keyword;
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Data, DeriveInput, Expr, Field, Fields, Ident, Lit, LitStr, Meta, Token, Type,
};

use crate::errors::Errors;

/// An expression as written. darling's own reading would take `"text"` for code.
pub(crate) struct Verbatim(pub(crate) Expr);

impl FromMeta for Verbatim {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match expr {
            Expr::Group(group) => Self::from_expr(&group.expr),
            _ => Ok(Self(expr.clone())),
        }
    }
}

/// `key(a, b)`, with any syntax for the items.
pub(crate) struct List<T>(pub(crate) Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Parse> FromMeta for List<T> {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let items = meta
            .require_list()?
            .parse_args_with(Punctuated::<T, Token![,]>::parse_terminated)?;
        Ok(Self(items.into_iter().collect()))
    }

    fn from_none() -> Option<Self> {
        Some(Self::default())
    }
}

#[derive(Default, FromMeta)]
pub(crate) struct Allow {
    ambiguous_format: Flag,
}

#[derive(Default, FromMeta)]
pub(crate) struct Deny {
    lookahead: Flag,
}

pub(super) fn lints(allow: &Allow, deny: &Deny) -> Lints {
    Lints {
        allow_ambiguity: allow.ambiguous_format.is_present(),
        deny_lookahead: deny.lookahead.is_present(),
    }
}

/// The keys of all `#[ods(...)]` in `attrs`.
pub(super) fn ods<K: FromMeta + Default>(attrs: &[Attribute], errors: &mut Errors) -> K {
    let mut items = Vec::new();
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("ods")) {
        let list = attr.meta.require_list();
        match list.and_then(|list| NestedMeta::parse_meta_list(list.tokens.clone())) {
            Ok(more) => items.extend(more),
            Err(error) => errors.push(error),
        }
    }
    read(items, errors)
}

/// Reports the faulty keys and keeps the others.
fn read<K: FromMeta + Default>(mut items: Vec<NestedMeta>, errors: &mut Errors) -> K {
    K::from_list(&items).unwrap_or_else(|error| {
        errors.push(error.into());
        items.retain(|item| K::from_list(std::slice::from_ref(item)).is_ok());
        K::from_list(&items).unwrap_or_default()
    })
}

/// Reads `#[role(Constraint, keys...)]`, where both parts are optional.
pub(super) fn role<K: FromMeta + Default>(
    attr: &Attribute,
    errors: &mut Errors,
) -> (Option<Type>, K) {
    if matches!(attr.meta, Meta::Path(_)) {
        return (None, K::default());
    }
    let arguments = |input: ParseStream<'_>| {
        let constraint = if input.is_empty() || starts_with_key(input) {
            None
        } else {
            let constraint = input.parse()?;
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
            Some(constraint)
        };
        let keys: TokenStream = input.parse()?;
        Ok((constraint, NestedMeta::parse_meta_list(keys)?))
    };
    let list = attr.meta.require_list();
    match list.and_then(|list| arguments.parse2(list.tokens.clone())) {
        Ok((constraint, keys)) => (constraint, read(keys, errors)),
        Err(error) => {
            errors.push(error);
            (None, K::default())
        }
    }
}

/// Keys are in lower case and constraints are not, so that a misspelt key is reported as one.
fn starts_with_key(input: ParseStream<'_>) -> bool {
    let ahead = input.fork();
    Ident::parse_any(&ahead).is_ok_and(|word| {
        word.to_string().starts_with(char::is_lowercase) && !ahead.peek(Token![::])
    })
}

/// The literal of `#[assembly_format(...)]`. It excludes the key `custom_syntax`.
pub(super) fn format(item: &DeriveInput, custom: Flag, errors: &mut Errors) -> Option<LitStr> {
    let is_format = |attr: &&Attribute| attr.path().is_ident("assembly_format");
    let mut attrs = item.attrs.iter().filter(is_format);
    let attr = attrs.next()?;
    if let Some(second) = attrs.next() {
        errors.at(second, "duplicate `assembly_format`", "keep one of them");
    }
    if custom.is_present() {
        errors.at(
            attr,
            "`assembly_format` and `custom_syntax` exclude each other",
            "remove one, or call hand-written code from the format with `custom<Name>(...)`",
        );
    }
    let literal = attr.parse_args().ok();
    if literal.is_none() {
        errors.at(
            attr,
            "expected one string literal",
            "write `#[assembly_format(\"...\")]`",
        );
    }
    literal
}

/// The required key `name`. `example` shows its form, with or without a dialect.
pub(super) fn name(
    item: &DeriveInput,
    name: Option<Verbatim>,
    example: &str,
    errors: &mut Errors,
) -> Option<Expr> {
    let help = format!("write `#[ods(name = \"{example}\")]`");
    let Some(Verbatim(name)) = name else {
        // A faulty key may have been meant as this one.
        if errors.is_empty() {
            errors.at(&item.ident, "missing key `name`", help);
        }
        return None;
    };
    if let Expr::Lit(literal) = &name {
        let fits = |text: &str| {
            is_keyword(text) && !text.ends_with('.') && text.contains('.') == example.contains('.')
        };
        if !matches!(&literal.lit, Lit::Str(text) if fits(&text.value())) {
            let message = format!("expected a name like \"{example}\"");
            errors.at(name, message, "an op, type or attribute is named by its dialect, a dot and its own name, in letters, digits, `_` and `$`");
            return None;
        }
    }
    Some(name)
}

/// Refuses generics, since a definition is one constant.
pub(super) fn require_concrete(
    item: &DeriveInput,
    derive: &str,
    errors: &mut Errors,
) -> Option<()> {
    if item.generics.params.is_empty() {
        return Some(());
    }
    errors.at(
        &item.generics,
        format!("`#[derive({derive})]` does not support generics"),
        "declare a family of like items with `macro_rules!`",
    );
    None
}

/// The fields of a struct with named fields or none.
pub(super) fn named_fields<'a>(
    item: &'a DeriveInput,
    derive: &str,
    errors: &mut Errors,
) -> Option<Vec<(&'a Ident, &'a Field)>> {
    match &item.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => {
            let named = |field: &'a Field| Some((field.ident.as_ref()?, field));
            data.fields.iter().map(named).collect()
        }
        _ => {
            errors.at(
                &item.ident,
                format!("`#[derive({derive})]` needs a struct with named fields"),
                format!("write `struct {} {{ ... }}`", item.ident),
            );
            None
        }
    }
}

/// A field's name in MLIR.
pub(super) fn renamed(ident: &Ident, rename: Option<String>) -> String {
    rename.unwrap_or_else(|| ident.unraw().to_string())
}
