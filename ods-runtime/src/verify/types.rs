//! Builtin types and dictionaries that a constructor made against the rules, and whose text would not read back.

use crate::builtin::validity::TypeFault;
use crate::{Attribute, Ir, OpRef, Result};

impl Ir {
    /// Runs last, so that of two faults the one that MLIR's verifier knows is reported.
    pub(super) fn verify_types(&self) -> Result<()> {
        if !self.cx.has_invalid_types() {
            return Ok(());
        }
        self.walk(self.root)
            .try_for_each(|op| self.op(op).verify_types())
    }
}

impl OpRef<'_> {
    fn verify_types(self) -> Result<()> {
        let cx = self.context();
        let blocks = self
            .regions()
            .iter()
            .flat_map(|&region| self.ir.blocks(region));
        let arguments = blocks.flat_map(|&block| self.ir.arguments(block));
        for &value in self.results().iter().chain(arguments.clone()) {
            let ty = self.type_of(value);
            if let Some(fault) = ty.fault(cx) {
                let ty = ty.display(cx);
                return Err(self.error(format_args!("has the invalid type '{ty}': {fault}")));
            }
        }
        for &attribute in self.slots() {
            self.verify_types_in(attribute)?;
        }
        self.verify_types_in(self.dictionary())?;
        for &argument in arguments {
            self.verify_types_in(self.ir.value_location(argument).as_attribute())?;
        }
        self.verify_types_in(self.data.location.as_attribute())
    }

    fn verify_types_in(self, attribute: Option<Attribute>) -> Result<()> {
        let cx = self.context();
        if let Some(attribute) = attribute
            && let Some(fault) = attribute.fault(cx)
        {
            let attribute = attribute.display(cx);
            let what = if fault == TypeFault::AttributeName {
                "an empty name"
            } else {
                "an invalid type"
            };
            return Err(self.error(format_args!("has {what} in {attribute}: {fault}")));
        }
        Ok(())
    }
}
