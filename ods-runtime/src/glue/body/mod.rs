//! The bodies of derived types and attributes: what follows the mnemonic.

mod parser;
mod printer;
mod stripped;

pub use parser::{BodyParser, Seen};
pub use printer::{BodyPrinter, Values};
pub use stripped::*;

use crate::definition::ParamSpec;
use crate::{Attribute, Context, Diagnostic, Result, Str, Tokens, Type};

pub struct BodySpec {
    /// What messages call the definition.
    pub name: &'static str,
    pub params: &'static [ParamSpec],
    /// Whether some parameter has a name that is no keyword.
    pub has_odd_names: bool,
    /// Whether the definition has a verifier of its own, beside the constraints of its parameters.
    pub has_own_check: bool,
    pub self_type: Option<usize>,
    /// The parameters that a colon may follow, so that a `: type` after one is not its own.
    pub before_colon: &'static [usize],
}

impl BodySpec {
    /// Whether the parameter is written as a string or a symbol, which leaves out a string's type.
    /// That type goes after it: as `: i32`, or as `#builtin<i32>` where a colon may follow anyway.
    fn takes_type_suffix(&self, cx: &Context, index: usize, text: Str) -> bool {
        let param = &self.params[index];
        param.first.overlaps(&Tokens::STRING.or(Tokens::SYMBOL))
            && !(param.prints_faithfully)(cx, Attribute::typed_string(cx, Type::I1, text))
    }

    /// Checks each parameter against its constraint.
    pub fn verify(&self, cx: &Context, params: &[Option<Attribute>]) -> Result<()> {
        for (param, value) in self.params.iter().zip(params) {
            if !param.accepts(cx, value) {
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
