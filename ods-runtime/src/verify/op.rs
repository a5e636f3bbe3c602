//! The order of the checks on one op.

use super::signatures::Signatures;
use crate::definition::{Flags, Origin};
use crate::diagnostic::hints;

use crate::{Diagnostic, OpRef, Phase, Result, Type};

impl OpRef<'_> {
    #[inline(always)]
    pub(super) fn verify_before_regions(self, signatures: &mut Signatures) -> Result<()> {
        match &self.info.origin {
            Origin::Derived => {}
            Origin::Loaded(definition) => return self.verify_loaded(definition),
            Origin::Unregistered => return Ok(()),
        }
        if signatures.has(self) {
            self.verify_phases(Phase::Structure, Phase::Constraints)?;
            if self.data.has_regions() {
                self.verify_region_constraints()?;
            }
        } else {
            self.verify_with_signature()?;
            signatures.add_last();
        }
        self.verify_traits(Phase::Last)?;
        self.run(self.info.spec.verify)
    }

    #[inline(never)]
    fn verify_with_signature(self) -> Result<()> {
        self.verify_counts()?;
        self.verify_traits(Phase::Structure)?;
        self.verify_segments()?;
        self.verify_attributes()?;
        self.verify_values()?;
        self.verify_traits(Phase::BeforeRelations)?;
        self.verify_relations()?;
        self.verify_traits(Phase::Constraints)?;
        self.verify_region_constraints()?;
        self.verify_same_types()
    }

    /// `inferred` is a buffer.
    #[inline(always)]
    pub(super) fn verify_after_regions(self, inferred: &mut Vec<Type>) -> Result<()> {
        if !self.is_registered() {
            return self.verify_unregistered();
        }
        self.verify_inferred_types(inferred)?;
        if self.data.has_regions() {
            self.verify_implicit_terminator()?;
            self.info
                .spec
                .traits
                .iter()
                .try_for_each(|op_trait| self.run(Some(op_trait.verify_regions)))?;
        }
        self.run(self.info.spec.verify_regions)
    }

    /// The checks that need neither the op's place nor its body, for an op being inserted.
    pub(crate) fn verify_signature(self) -> Result<()> {
        match &self.info.origin {
            Origin::Derived => {}
            Origin::Loaded(_) => return self.verify_loaded_counts(),
            Origin::Unregistered => return Ok(()),
        }
        self.verify_counts()?;
        self.verify_segments()?;
        self.verify_attributes()?;
        self.verify_values()?;
        self.verify_relations()?;
        self.verify_same_types()
    }

    /// What the accessors of all but the results rely on.
    pub(crate) fn verify_inputs(self) -> Result<()> {
        self.verify_input_counts()?;
        self.verify_attributes()
    }

    /// Whether the accessors of the op's struct can read it.
    #[inline]
    pub(crate) fn is_well_formed(self) -> bool {
        self.has_declared_counts() && self.has_declared_attributes()
    }

    #[inline(always)]
    fn verify_traits(self, phase: Phase) -> Result<()> {
        self.verify_phases(phase, phase)
    }

    #[inline(always)]
    fn verify_phases(self, first: Phase, last: Phase) -> Result<()> {
        let mut checks = self.info.checks.of(first, last).iter();
        checks.try_for_each(|&check| self.run(Some(check)))
    }

    #[inline]
    fn run(self, hook: Option<fn(OpRef<'_>) -> Result<()>>) -> Result<()> {
        hook.map_or(Ok(()), |hook| {
            hook(self).map_err(|error| self.locate(error))
        })
    }

    /// Puts a hook's error at this op, unless it has a place.
    #[cold]
    pub(crate) fn locate(self, error: Diagnostic) -> Diagnostic {
        error.or_at(|| self.ir.place(self.data.location))
    }

    #[inline]
    fn verify_implicit_terminator(self) -> Result<()> {
        let Some(terminator) = self.info.spec.implicit_terminator else {
            return Ok(());
        };
        debug_assert!(self.info.flags.has(Flags::SINGLE_BLOCK));
        let terminator = terminator();
        let ends = self
            .regions()
            .iter()
            .filter_map(|&region| self.ir.last_op(self.ir.entry_block(region)?));
        match ends
            .map(|last| self.ir.op(last))
            .find(|last| last.info.spec.rust_type != terminator.rust_type)
        {
            Some(found) => {
                let name = terminator.name;
                let note =
                    format!("in custom textual format, the absence of terminator implies '{name}'");
                Err(self
                    .error(format_args!(
                        "expects regions to end with '{name}', found '{}'",
                        found.name()
                    ))
                    .with_note(self.diagnostic(note)))
            }
            None => Ok(()),
        }
    }

    fn verify_unregistered(self) -> Result<()> {
        if self.info.name.is_empty() {
            return Err(self.plain_error("empty operation name is invalid"));
        }
        if !self.info.plain_name && self.info.name.contains(&0) {
            return Err(self.plain_error("null character not allowed in operation name"));
        }
        if self.info.dialect_is_closed(self.context()) {
            let name = self.name();
            let dialect = self.info.dialect().escape_ascii();
            return Err(self.plain_error(format_args!(
                "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations{}",
                hints::for_op(self.context(), &self.info.name, &self.info.name)
            )));
        }
        Ok(())
    }
}
