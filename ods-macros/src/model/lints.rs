//! The keys `allow` and `deny`, and the mistakes that are only warnings since they once compiled.

use ods_format::signature::Lints;
use ods_format::syntax::{self, Syntax};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Attribute, LitStr, Meta};

use super::keys::{self, Flag, FromKey, declare_keys};

declare_keys! {
    pub(crate) struct Allow {
        ambiguous_format: Flag = "ambiguous_format",
        duplicate_name: Flag = "duplicate_name",
        missing_sym_name: Flag = "missing_sym_name",
        missing_terminator: Flag = "missing_terminator",
        name_in_format: Flag = "name_in_format",
        no_effect: Flag = "no_effect",
        unused_hook: Flag = "unused_hook",
    }
}

impl FromKey for Allow {
    fn from_key(key: &Meta) -> Option<Self> {
        keys::all_sound(key.require_list().ok()?.tokens.clone())
    }
}

pub(super) const ALLOW: &str = "allow(ambiguous_format, duplicate_name, missing_sym_name, missing_terminator, name_in_format, no_effect, unused_hook)";

declare_keys! {
    pub(crate) struct Deny {
        lookahead: Flag = "lookahead",
    }
}

impl FromKey for Deny {
    fn from_key(key: &Meta) -> Option<Self> {
        keys::all_sound(key.require_list().ok()?.tokens.clone())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Lint {
    DuplicateName,
    MissingSymName,
    MissingTerminator,
    NameInFormat,
    NoEffect,
    UnusedHook,
}

impl Lint {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::DuplicateName => "duplicate_name",
            Self::MissingSymName => "missing_sym_name",
            Self::MissingTerminator => "missing_terminator",
            Self::NameInFormat => "name_in_format",
            Self::NoEffect => "no_effect",
            Self::UnusedHook => "unused_hook",
        }
    }
}

impl Allow {
    pub(crate) fn has(&self, lint: Lint) -> bool {
        let flag = match lint {
            Lint::DuplicateName => self.duplicate_name,
            Lint::MissingSymName => self.missing_sym_name,
            Lint::MissingTerminator => self.missing_terminator,
            Lint::NameInFormat => self.name_in_format,
            Lint::NoEffect => self.no_effect,
            Lint::UnusedHook => self.unused_hook,
        };
        flag.is_present()
    }
}

pub(super) fn for_format(allow: &Allow, deny: &Deny) -> Lints {
    Lints {
        allow_ambiguity: allow.ambiguous_format.is_present(),
        deny_lookahead: deny.lookahead.is_present(),
    }
}

pub(crate) struct Warning {
    pub(crate) lint: Lint,
    pub(crate) span: Span,
    pub(crate) message: String,
}

impl Warning {
    pub(crate) fn new(lint: Lint, span: Span, message: &str, help: &str) -> Self {
        let name = lint.name();
        let message =
            format!("{message}\n  = note: `#[ods(allow({name}))]` accepts that\n  = help: {help}");
        Self {
            lint,
            span,
            message,
        }
    }
}

/// Warns about those of `attrs` that have one of `names`, which the derive does not read there.
pub(super) fn misplaced<'a>(
    attrs: impl IntoIterator<Item = &'a Attribute>,
    names: &[&str],
    help: &str,
) -> Vec<Warning> {
    let warn = |attr: &Attribute| {
        let name = names.iter().find(|name| attr.path().is_ident(name))?;
        let message = format!("`#[{name}]` has no effect here");
        let span = attr.path().span();
        Some(Warning::new(Lint::NoEffect, span, &message, help))
    };
    attrs.into_iter().filter_map(warn).collect()
}

/// Warns about a format that starts with the `name` of its definition, or with its mnemonic.
pub(super) fn name_in_format(name: Option<&str>, format: Option<&LitStr>) -> Option<Warning> {
    let name = name?;
    let format = format?;
    let text = format.value();
    if !text.trim_start().starts_with('`') {
        return None;
    }
    let Syntax::Literal(first) = syntax::parse(&text).ok()?.first()?.kind else {
        return None;
    };
    let (_, mnemonic) = name.split_once('.')?;
    (first == name || first == mnemonic).then(|| {
        Warning::new(
            Lint::NameInFormat,
            format.span(),
            &format!("the format starts with the name `{first}`, so the text would have it twice"),
            "remove it: a format is what follows the name",
        )
    })
}
