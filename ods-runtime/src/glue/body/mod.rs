//! The bodies of derived types and attributes: what follows the mnemonic.

mod parser;
mod printer;
mod stripped;

pub use parser::BodyParser;
pub use printer::{BodyPrinter, Values};
pub use stripped::*;

use crate::definition::ParamSpec;
use crate::{Attribute, Context, Diagnostic, Result};

pub struct BodySpec {
    /// What messages call the definition.
    pub name: &'static str,
    pub params: &'static [ParamSpec],
    pub self_type: Option<usize>,
    /// The parameters that a colon may follow, so that a `: type` after one is not its own.
    pub before_colon: &'static [usize],
}

impl BodySpec {
    /// Whether `item` is a string with a type that the parameter's own syntax leaves out, and that
    /// can simply be written after it.
    fn takes_type_suffix(&self, cx: &Context, index: usize, item: Attribute) -> bool {
        let param = &self.params[index];
        item.as_str(cx).is_some()
            && param.first.overlaps(&crate::Tokens::STRING)
            && !(param.prints_faithfully)(cx, item)
            && !self.before_colon.contains(&index)
    }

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
