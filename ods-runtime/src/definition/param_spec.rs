//! A declared parameter of a type or an attribute, as data.

use crate::syntax::lexer;
use crate::{AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, Result, Tokens, Type};

/// What the runtime knows of a parameter's text without a call of its functions.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Nothing.
    Own,
    /// An alias of a value that matches is read as that value, and a value with an alias is written as it.
    Aliased,
    /// Up to eight digits are an integer of this type. Whatever is read or stored matches.
    Number(Type),
    /// A quoted string is a string without a type. Whatever is read or stored matches.
    String,
}

/// A parameter. If it is a list, the functions are those of one item.
#[doc(hidden)]
pub struct ParamSpec {
    pub(crate) name: &'static str,
    /// Whether the name is no keyword.
    pub(crate) has_odd_name: bool,
    pub(crate) type_name: &'static str,
    pub(crate) is_list: bool,
    pub(crate) is_option: bool,
    pub(crate) default: Option<fn(&Context) -> Attribute>,
    pub(crate) first: Tokens,
    pub(crate) has_prefix: bool,
    pub(crate) spelling: Spelling,
    pub(crate) parse: fn(&mut AsmParser<'_>) -> Result<Attribute>,
    pub(crate) print: fn(&mut AsmPrinter<'_>, Attribute),
    pub(crate) prints_faithfully: fn(&Context, Attribute) -> bool,
    pub(crate) matches: fn(&Context, Attribute) -> bool,
    #[cfg(feature = "testing")]
    pub(crate) canonical: fn(&Context, Attribute) -> Attribute,
    pub(crate) summary: fn() -> String,
}

impl ParamSpec {
    pub const fn of<C: AttrConstraint>(
        name: &'static str,
        type_name: &'static str,
        is_list: bool,
        is_option: bool,
        default: Option<fn(&Context) -> Attribute>,
    ) -> Self {
        Self {
            name,
            has_odd_name: !lexer::is_word(name.as_bytes()),
            type_name,
            is_list,
            is_option,
            default,
            first: C::FIRST.or_alias_of(C::matches),
            has_prefix: !C::HAS_VALUE_TYPE,
            spelling: C::SPELLING,
            parse: C::parse,
            print: C::print,
            prints_faithfully: C::prints_faithfully,
            matches: C::matches,
            #[cfg(feature = "testing")]
            canonical: C::canonical,
            summary: C::summary,
        }
    }

    #[inline]
    pub(crate) fn default(&self, cx: &Context) -> Option<Attribute> {
        self.default.map(|make| cx.default_of(make))
    }

    pub(crate) fn is_required(&self) -> bool {
        !self.is_option && self.default.is_none()
    }

    /// Whether each item of `value` meets the constraint.
    #[inline]
    pub(crate) fn accepts(&self, cx: &Context, value: &Option<Attribute>) -> bool {
        // A plain number or string is valid however it was read or stored.
        matches!(self.spelling, Spelling::Number(_) | Spelling::String)
            || self
                .items(cx, value)
                .iter()
                .all(|&item| (self.matches)(cx, item))
    }

    #[inline]
    pub(crate) fn items<'a>(
        &self,
        cx: &'a Context,
        value: &'a Option<Attribute>,
    ) -> &'a [Attribute] {
        match value {
            Some(list) if self.is_list => list.as_array(cx).unwrap_or_default(),
            _ => value.as_slice(),
        }
    }
}
