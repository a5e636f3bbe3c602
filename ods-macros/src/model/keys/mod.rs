//! Reading the keys of `#[ods(...)]` and of a field's role.

mod values;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Field, Fields, Ident, LitStr, Meta, Token, Type};

pub(crate) use values::{Flag, List};
pub(super) use values::{FromKey, Holder, ungrouped};

use crate::errors::Errors;
use crate::help::spelling::{self, is_tablegen};
use crate::help::tokens::{flat, is_punct, items, text};
use crate::help::{self, with_help};

/// The keys of one place, as [`declare_keys`] makes them.
pub(super) trait Keys: Default {
    /// How each key is written. It gives the key's name, and the help of errors.
    const FORMS: &[&str];

    /// One for each form.
    fn holders(&mut self) -> Vec<&mut dyn Holder>;
}

/// Declares a struct of [`Keys`], with the form of each key after its field.
macro_rules! declare_keys {
    ($vis:vis struct $name:ident { $($field_vis:vis $field:ident: $ty:ty = $form:expr,)* }) => {
        #[derive(Default)]
        $vis struct $name {
            $($field_vis $field: $ty,)*
        }

        impl keys::Keys for $name {
            const FORMS: &[&str] = &[$($form),*];

            fn holders(&mut self) -> Vec<&mut dyn keys::Holder> {
                vec![$(&mut self.$field),*]
            }
        }
    };
}
pub(super) use declare_keys;

/// The keys of all `#[ods(...)]` in `attrs`.
pub(super) fn ods<K: Keys>(attrs: &[Attribute], errors: &mut Errors) -> K {
    let mut keys = Vec::new();
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("ods")) {
        match &attr.meta {
            Meta::List(list) => keys.extend(split::<K>(list.tokens.clone(), errors)),
            _ => {
                let help = format!("write `#[ods({})]`", K::FORMS[0]);
                errors.at(attr, "expected keys in parentheses", help);
            }
        }
    }
    read(keys, errors)
}

fn parse_keys(tokens: TokenStream) -> syn::Result<Vec<Meta>> {
    let keys = Punctuated::<Meta, Token![,]>::parse_terminated.parse2(tokens)?;
    Ok(keys.into_iter().collect())
}

/// The keys in `tokens`, but for those that have no key's syntax, which are reported.
fn split<K: Keys>(tokens: TokenStream, errors: &mut Errors) -> Vec<Meta> {
    parse_keys(tokens.clone()).unwrap_or_else(|error| {
        let reported = errors.count();
        let mut keys = Vec::new();
        for item in items(tokens) {
            match parse_keys(item.clone()) {
                Ok(key) => keys.extend(key),
                Err(_) => report(&item, K::FORMS, errors),
            }
        }
        if errors.count() == reported {
            errors.push(error);
        }
        keys
    })
}

/// Reports the faulty keys and keeps the others.
fn read<K: Keys>(written: Vec<Meta>, errors: &mut Errors) -> K {
    let mut keys = K::default();
    fill(keys.holders(), K::FORMS, written, errors);
    keys
}

fn fill(
    mut holders: Vec<&mut dyn Holder>,
    forms: &[&'static str],
    written: Vec<Meta>,
    errors: &mut Errors,
) {
    let mut is_given = vec![false; forms.len()];
    for key in written {
        // A key may be written as a path, as in `::verify`.
        let name = text(&key.path().segments);
        let is_its_form = |form: &&str| help::keys::key_of(form) == name;
        match forms.iter().position(is_its_form) {
            Some(index) if is_given[index] && !holders[index].may_repeat() => {
                let message = format!("the key `{name}` is given twice");
                errors.at(key, message, "keep one, with all that it lists");
            }
            Some(index) if holders[index].take_from(&key).is_some() => is_given[index] = true,
            _ => report(&key.to_token_stream(), forms, errors),
        }
    }
}

/// The keys in `tokens`, if none of them is faulty.
pub(super) fn all_sound<K: Keys>(tokens: TokenStream) -> Option<K> {
    let mut errors = Errors::default();
    let keys = read(parse_keys(tokens).ok()?, &mut errors);
    (errors.count() == 0).then_some(keys)
}

/// Says what is wrong with a key that cannot be read.
fn report(key: &TokenStream, forms: &[&'static str], errors: &mut Errors) {
    let tokens = flat(key);
    let Some(TokenTree::Ident(ident)) = tokens.first() else {
        let help = format!("write it with its key, as in `{}`", forms[0]);
        return errors.at(key, "expected a key", help);
    };
    let name = ident.to_string();
    let Some(form) = help::keys::form_of(&name, forms) else {
        let help = help::keys::for_unknown(&name, forms);
        return errors.at(ident, format!("unknown key `{name}`"), help);
    };
    let after_key = |input: ParseStream<'_>| input.parse::<Meta>().and_then(|_| input.parse());
    let rest: TokenStream = after_key.parse2(key.clone()).unwrap_or_default();
    let has_quotes = text(key).contains('"') && !form.contains('"');
    let help = match name.as_str() {
        "allow" => format!("write any of `{form}`"),
        _ if !rest.is_empty() => format!("write `{form}`, with a comma before the next key"),
        _ if name == form => format!("write `{form}` alone: it takes no value"),
        _ if has_quotes => format!("write `{form}`, with Rust's names and no quotes"),
        _ => format!("write `{form}`"),
    };
    errors.at(key, format!("the key `{name}` is malformed"), help);
}

/// Reads `#[role(Constraint, keys...)]`, where both parts are optional. After an error, which may
/// hide what the field is, there is nothing.
pub(super) fn role<K: Keys>(
    attr: &Attribute,
    field: &spelling::Field<'_>,
    errors: &mut Errors,
) -> Option<(Option<Type>, K)> {
    let role = field.role;
    let tokens = match &attr.meta {
        Meta::Path(_) => return Some((None, K::default())),
        Meta::List(list) => list.tokens.clone(),
        Meta::NameValue(_) => {
            let help = format!("write `#[{role}]` or `#[{role}(Constraint, key = ...)]`");
            errors.at(attr, "expected parentheses", help);
            return None;
        }
    };
    let reported = errors.count();
    if let Some((misspelt, message)) = misspelt_constraint(&tokens, field) {
        errors.push(syn::Error::new_spanned(misspelt, message));
        return None;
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
        Ok((constraint, input.parse::<TokenStream>()?))
    };
    let (constraint, keys) = match arguments.parse2(tokens) {
        Ok(arguments) => arguments,
        Err(error) => {
            let help =
                format!("write `#[{role}(Constraint, key = ...)]`, where both parts are optional");
            errors.push(syn::Error::new(error.span(), with_help(error, help)));
            return None;
        }
    };
    let is_key = |item: &TokenStream| !text(item).starts_with(char::is_uppercase);
    if let Some(late) = items(keys.clone()).into_iter().find(|item| !is_key(item))
        && all_sound::<K>(keys.clone()).is_none()
    {
        let help = "put it before the keys; for a choice of several, write `AnyOf<(A, B)>` or `AnyAttrOf<(A, B)>`";
        errors.at(late, "a field has one constraint, which comes first", help);
        return None;
    }
    let keys = split::<K>(keys, errors);
    let keys = read(keys, errors);
    (errors.count() == reported).then_some((constraint, keys))
}

/// The first argument of a role with its error, if it is meant as a constraint but is no Rust for one.
fn misspelt_constraint(
    arguments: &TokenStream,
    field: &spelling::Field<'_>,
) -> Option<(TokenStream, String)> {
    let first = items(arguments.clone()).into_iter().next()?;
    if flat(&first).iter().any(|token| is_punct(token, '=')) {
        return None;
    }
    let written = text(&first);
    let help = if written.starts_with('"') {
        format!("write a constraint without quotes, or a name as `rename = {written}`")
    } else if let Some(help) = spelling::for_expression(&first, field) {
        help
    } else if written.starts_with(char::is_uppercase) && is_tablegen(&first) {
        spelling::for_constraint(&first, field)?
    } else if !written.starts_with(char::is_lowercase) {
        return None;
    } else if field.role == "attr" {
        spelling::from_constraints(&help::fields::attribute_constraint(&written)?)
    } else {
        spelling::from_constraints(&spelling::scalar(&written)?)
    };
    let message = format!("`{written}` is not how a constraint is written in Rust");
    Some((first, with_help(message, help)))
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

/// Refuses generics, since a definition is one constant.
pub(super) fn require_concrete(
    item: &DeriveInput,
    derive: &str,
    errors: &mut Errors,
) -> Option<()> {
    if item.generics.params.is_empty() {
        return Some(());
    }
    let help = if item.generics.lifetimes().next().is_some() {
        "let each field own its value, as a `Str`, a `String` or a `Vec` does"
    } else {
        "declare a family of like items with `macro_rules!`"
    };
    let message = format!("`#[derive({derive})]` does not support generics");
    errors.at(&item.generics, message, help);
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
        data => {
            let help = match (data, derive) {
                (Data::Enum(_), "Type" | "Attr") => "an enum takes `#[derive(Enum)]`, and may then be an op's attribute or a field of such a struct".to_owned(),
                (Data::Enum(_), _) => "each op is a struct, and the enum that lists them takes `#[derive(Dialect)]`".to_owned(),
                _ => format!("write `struct {} {{ ... }}`", item.ident),
            };
            let message = format!("`#[derive({derive})]` needs a struct with named fields");
            errors.at(&item.ident, message, help);
            None
        }
    }
}

/// A field's name in MLIR.
pub(super) fn renamed(ident: &Ident, rename: Option<String>) -> String {
    rename.unwrap_or_else(|| ident.unraw().to_string())
}

#[cfg(test)]
mod tests {
    use proc_macro2::{Delimiter, Group};
    use quote::quote;

    use super::super::{dialect, enumeration, op, parametric};
    use super::*;

    fn assert_forms_are_read<K: Keys>() {
        for form in K::FORMS {
            assert!(all_sound::<K>(form.parse().unwrap()).is_some(), "{form}");
        }
    }

    #[test]
    fn each_key_can_be_written_as_the_help_says() {
        assert_forms_are_read::<op::OpKeys>();
        assert_forms_are_read::<parametric::ParametricKeys>();
        assert_forms_are_read::<enumeration::EnumKeys>();
        assert_forms_are_read::<dialect::DialectKeys>();
    }

    #[test]
    fn a_path_may_be_bare_or_quoted_and_come_from_a_macro() {
        let from_macro = |tokens| Group::new(Delimiter::None, tokens);
        let (bare, quoted) = (quote!(a::b), quote!("a::b"));
        let (bare_argument, quoted_argument) =
            (from_macro(quote!(a::b)), from_macro(quote!("a::b")));
        let whole_key = from_macro(quote!(crate = a::b));
        for written in [
            quote!(crate = #bare),
            quote!(crate = #quoted, verify),
            quote!(crate = #bare_argument),
            quote!(crate = #quoted_argument,),
            quote!(verify, #whole_key),
        ] {
            let keys: op::OpKeys = all_sound(written).unwrap();
            assert_eq!(text(keys.runtime.unwrap()), "a::b");
        }
    }

    #[test]
    fn a_key_may_start_with_colons() {
        assert!(all_sound::<op::OpKeys>(quote!(::verify)).is_some());
        assert!(all_sound::<op::OpKeys>(quote!(ods::verify)).is_none());
    }

    #[test]
    fn only_the_keys_that_add_up_may_repeat() {
        let is_sound = |written| all_sound::<op::OpKeys>(written).is_some();
        assert!(is_sound(quote!(
            traits(A),
            traits(B),
            same_types(a, b),
            same_types(c, d)
        )));
        assert!(!is_sound(quote!(verify, verify)));
        assert!(!is_sound(quote!(interfaces(A), interfaces(B))));
        assert!(!is_sound(quote!(allow(no_effect, no_effect))));
    }
}
