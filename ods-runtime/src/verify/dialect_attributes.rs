//! Attributes that are named after a dialect, which that dialect checks.

use crate::definition::{AttributeChecks, dialect_of};
use crate::{Context, NamedAttribute, OpRef, Result};

/// The dialects that have checks. They are few, so a scan finds one without the registry's lock.
pub(super) struct Checkers(Vec<(&'static str, AttributeChecks)>);

impl Checkers {
    pub(super) fn of(cx: &Context) -> Self {
        let mut checkers = Vec::new();
        for dialect in cx.registry().dialects.iter() {
            if let Some(spec) = dialect.spec
                && let Some(checks) = spec.attribute_checks
            {
                checkers.push((spec.name, checks));
            }
        }
        Self(checkers)
    }

    #[inline(always)]
    pub(super) fn verify(&self, op: OpRef<'_>) -> Result<()> {
        if self.0.is_empty() || op.dictionary().is_none() {
            return Ok(());
        }
        self.verify_each(op)
    }

    fn verify_each(&self, op: OpRef<'_>) -> Result<()> {
        for &attribute in op.discardable_attributes() {
            let dialect = owner(op.context(), attribute);
            if let Some((_, checks)) = self
                .0
                .iter()
                .find(|(name, _)| Some(name.as_bytes()) == dialect)
            {
                (checks.on_op)(op, attribute).map_err(|error| op.locate(error))?;
            }
        }
        Ok(())
    }
}

/// The dialect that `attribute` is named after.
fn owner(cx: &Context, attribute: NamedAttribute) -> Option<&[u8]> {
    let name = attribute.name.bytes(cx);
    Some(dialect_of(name)).filter(|dialect| dialect.len() + 1 < name.len())
}

impl OpRef<'_> {
    /// Has its dialect check an attribute of this function's argument `index`.
    ///
    /// The verifier of a function-like op calls it, since only that op knows where it keeps them.
    ///
    /// # Errors
    /// That of [`VerifyAttributes::on_argument`](crate::VerifyAttributes::on_argument).
    pub fn verify_argument_attribute(self, index: usize, attribute: NamedAttribute) -> Result<()> {
        let checked = self
            .checks_for(attribute)
            .map(|checks| (checks.on_argument)(self, index, attribute));
        checked
            .unwrap_or(Ok(()))
            .map_err(|error| self.locate(error))
    }

    /// Like [`verify_argument_attribute`](Self::verify_argument_attribute), for a result.
    ///
    /// # Errors
    /// That of [`VerifyAttributes::on_result`](crate::VerifyAttributes::on_result).
    pub fn verify_result_attribute(self, index: usize, attribute: NamedAttribute) -> Result<()> {
        let checked = self
            .checks_for(attribute)
            .map(|checks| (checks.on_result)(self, index, attribute));
        checked
            .unwrap_or(Ok(()))
            .map_err(|error| self.locate(error))
    }

    fn checks_for(self, attribute: NamedAttribute) -> Option<AttributeChecks> {
        let cx = self.context();
        cx.dialect_spec(owner(cx, attribute)?)?.attribute_checks
    }
}
