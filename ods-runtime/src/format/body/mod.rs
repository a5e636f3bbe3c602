//! The bodies of derived types and attributes: what follows the mnemonic.

mod parser;
mod printer;
mod stripped;

pub use parser::BodyParser;
pub use printer::{BodyPrinter, Values};
pub use stripped::*;

use crate::{
    AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, Diagnostic, Result, Tokens,
};

pub struct BodySpec {
    /// What messages call the definition.
    pub name: &'static str,
    pub params: &'static [ParamSpec],
    pub self_type: Option<usize>,
}

/// A parameter. If it is a list, the functions are those of one item.
pub struct ParamSpec {
    pub(crate) name: &'static str,
    type_name: &'static str,
    pub(crate) is_list: bool,
    pub(crate) is_option: bool,
    pub(crate) default: Option<fn(&Context) -> Attribute>,
    first: Tokens,
    has_prefix: bool,
    parse: fn(&mut AsmParser<'_>) -> Result<Attribute>,
    print: fn(&mut AsmPrinter<'_>, Attribute),
    pub(crate) matches: fn(&Context, Attribute) -> bool,
    #[cfg(feature = "testing")]
    pub(crate) canonical: fn(&Context, Attribute) -> Attribute,
    summary: fn() -> String,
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
            type_name,
            is_list,
            is_option,
            default,
            first: C::FIRST,
            has_prefix: !C::HAS_VALUE_TYPE,
            parse: C::parse,
            print: C::print,
            matches: C::matches,
            #[cfg(feature = "testing")]
            canonical: C::canonical,
            summary: C::summary,
        }
    }

    fn default(&self, cx: &Context) -> Option<Attribute> {
        self.default.map(|default| default(cx))
    }

    fn is_required(&self) -> bool {
        !self.is_option && self.default.is_none()
    }

    fn items<'a>(&self, cx: &'a Context, value: &'a Option<Attribute>) -> &'a [Attribute] {
        match value {
            Some(list) if self.is_list => list.as_array(cx).unwrap_or_default(),
            _ => value.as_slice(),
        }
    }
}

impl BodySpec {
    /// Checks each parameter against its constraint.
    pub fn verify(&self, cx: &Context, params: &[Option<Attribute>]) -> Result<()> {
        for (param, value) in self.params.iter().zip(params) {
            if !param
                .items(cx, value)
                .iter()
                .all(|&item| (param.matches)(cx, item))
            {
                return Err(Diagnostic::new(format_args!(
                    "failed to verify '{}': {}",
                    param.name,
                    (param.summary)()
                )));
            }
        }
        Ok(())
    }
}
