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
