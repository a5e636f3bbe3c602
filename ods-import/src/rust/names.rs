//! Identifiers.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl \
                        in let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof \
                        unsafe unsized use virtual where while yield";

/// Hands out valid identifiers, each only once.
pub(crate) struct Namer(HashSet<String>);

impl Namer {
    pub(crate) fn reserving<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        // These keywords have no raw form.
        Self(
            names
                .into_iter()
                .chain(["self", "Self", "super", "crate"])
                .map(String::from)
                .collect(),
        )
    }

    /// For a type or a variant. `fallback` stands before a name that cannot start an identifier.
    pub(crate) fn camel(&mut self, name: &str, fallback: &str) -> String {
        self.unique(camel(name), fallback)
    }

    /// The same for the first of `names` that is free. If none is, the last gets a number.
    pub(crate) fn first_free(&mut self, names: &[impl AsRef<str>], fallback: &str) -> String {
        let mut names = names.iter().map(AsRef::as_ref);
        let last = names.next_back().unwrap_or_default();
        let is_free = |name: &&str| !name.is_empty() && !self.0.contains(&camel(name));
        let name = names.find(is_free).unwrap_or(last);
        self.camel(name, fallback)
    }

    /// For a field, a function or a module. A name that is taken gets an underscore, as `self_` does.
    pub(crate) fn snake(&mut self, name: &str, fallback: &str) -> String {
        let mut name = ascii(name).to_snake_case();
        if self.0.contains(&name) && !name.is_empty() {
            name.push('_');
        }
        let name = self.unique(name, fallback);
        if KEYWORDS.split(' ').any(|keyword| keyword == name) {
            format!("r#{name}")
        } else {
            name
        }
    }

    fn unique(&mut self, name: String, fallback: &str) -> String {
        let stem = if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name
        } else {
            format!("{fallback}{name}")
        };
        let mut candidates =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
        candidates
            .find(|name| self.0.insert(name.clone()))
            .unwrap_or(stem)
    }
}

fn camel(name: &str) -> String {
    let is_camel = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    if is_camel {
        name.into()
    } else {
        ascii(name).to_upper_camel_case()
    }
}

fn ascii(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}
