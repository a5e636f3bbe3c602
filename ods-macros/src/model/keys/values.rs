//! What follows a key's name: nothing, `= value` or `(a, b)`.

use proc_macro2::Span;
use syn::parse::Parse;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Lit, LitInt, LitStr, Meta, Path, Token};

/// The value of one key. There is none if the key is malformed.
pub(in crate::model) trait FromKey: Sized {
    fn from_key(key: &Meta) -> Option<Self>;
}

/// Where a struct of keys holds what one key says.
pub(in crate::model) trait Holder {
    /// Takes the value of `key`, unless that is malformed.
    fn take_from(&mut self, key: &Meta) -> Option<()>;

    fn may_repeat(&self) -> bool {
        false
    }
}

impl<T: FromKey> Holder for T {
    fn take_from(&mut self, key: &Meta) -> Option<()> {
        T::from_key(key).map(|value| *self = value)
    }
}

impl<T: FromKey> Holder for Vec<T> {
    fn take_from(&mut self, key: &Meta) -> Option<()> {
        T::from_key(key).map(|value| self.push(value))
    }

    fn may_repeat(&self) -> bool {
        true
    }
}

impl<T: FromKey> FromKey for Option<T> {
    fn from_key(key: &Meta) -> Option<Self> {
        T::from_key(key).map(Some)
    }
}

/// A key that has no value.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flag(Option<Span>);

impl Flag {
    pub(crate) fn is_present(self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn span(self) -> Span {
        self.0.unwrap_or_else(Span::call_site)
    }
}

impl FromKey for Flag {
    fn from_key(key: &Meta) -> Option<Self> {
        Some(Self(Some(key.require_path_only().ok()?.span())))
    }
}

/// `key(a, b)`, with any syntax for the items.
pub(crate) struct List<T>(pub(crate) Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Parse> FromKey for List<T> {
    fn from_key(key: &Meta) -> Option<Self> {
        let list = key.require_list().ok()?;
        let items = list.parse_args_with(Punctuated::<T, Token![,]>::parse_terminated);
        Some(Self(items.ok()?.into_iter().collect()))
    }
}

/// `expr` without the invisible brackets that `macro_rules!` puts around an argument.
pub(in crate::model) fn ungrouped(expr: Expr) -> Expr {
    match expr {
        Expr::Group(group) => ungrouped(*group.expr),
        _ => expr,
    }
}

impl FromKey for Expr {
    fn from_key(key: &Meta) -> Option<Self> {
        Some(ungrouped(key.require_name_value().ok()?.value.clone()))
    }
}

fn literal(key: &Meta) -> Option<Lit> {
    match Expr::from_key(key)? {
        Expr::Lit(literal) => Some(literal.lit),
        _ => None,
    }
}

impl FromKey for LitInt {
    fn from_key(key: &Meta) -> Option<Self> {
        match literal(key)? {
            Lit::Int(number) => Some(number),
            _ => None,
        }
    }
}

impl FromKey for LitStr {
    fn from_key(key: &Meta) -> Option<Self> {
        match literal(key)? {
            Lit::Str(text) => Some(text),
            _ => None,
        }
    }
}

impl FromKey for String {
    fn from_key(key: &Meta) -> Option<Self> {
        Some(LitStr::from_key(key)?.value())
    }
}

/// With quotes or without.
impl FromKey for Path {
    fn from_key(key: &Meta) -> Option<Self> {
        match Expr::from_key(key)? {
            Expr::Path(bare) => Some(bare.path),
            _ => LitStr::from_key(key)?.parse().ok(),
        }
    }
}
