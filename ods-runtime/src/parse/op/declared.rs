//! The attributes that an op declares, for syntax that is written by hand.

use crate::{AsmParser, Attribute, OpState, Position, Result};

use super::attributes::unfit_entry;

impl AsmParser<'_> {
    /// Checks the declared attributes that the op has been given so far, as a format's `attr-dict` does.
    ///
    /// # Errors
    /// At `position`, if one breaks its constraint.
    pub fn check_declared_attributes(&self, state: &OpState, position: Position) -> Result<()> {
        unfit_entry(self.cx, state.info(), &state.attributes)
            .map_or(Ok(()), |message| Err(self.error_at(position, message)))
    }

    /// Gives the op the entries of `dictionary` that it declares, as `<{...}>` does in the generic form.
    ///
    /// # Errors
    /// If it is no dictionary, or an entry is of the wrong kind.
    pub fn set_properties(&mut self, state: &mut OpState, dictionary: Attribute) -> Result<()> {
        self.store_properties(state, Some(dictionary), self.op_position())
    }
}
