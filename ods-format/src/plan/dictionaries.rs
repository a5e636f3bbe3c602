//! What `attr-dict` and `prop-dict` do not print, since the text gives it in another way.

use crate::resolve::Bindings;
use crate::signature::Var;
use crate::{Signature, TypeSource};

/// The declared attributes and properties that a dictionary leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omitted {
    /// These slots. [`Var::Operands`] and [`Var::Results`] stand for their segment sizes.
    These(Vec<Var>),
    /// All of them, so that only the discardable attributes remain.
    AllDeclared,
}

pub(super) fn given_elsewhere(
    signature: &Signature,
    bindings: &Bindings,
    type_sources: &[(Var, TypeSource)],
) -> Omitted {
    let members = &signature.members;
    // The lengths of a nested operand show in its parentheses.
    let is_in_text = |slot: usize| {
        let nested = members.sized_by(slot);
        bindings.values.has(Var::Slot(slot)) || nested.is_some_and(|var| bindings.values.has(var))
    };
    // Segment sizes can be counted where the text gives the members one by one.
    let is_counted = |aggregate: &Var| {
        if *aggregate == Var::Operands {
            return !bindings.values.has(Var::Operands);
        }
        let is_inferred = |(_, source): &(Var, TypeSource)| *source == TypeSource::Inferred;
        !bindings.types.has(Var::Results) && !type_sources.iter().any(is_inferred)
    };
    let slots = (0..members.slots.len()).filter(|&slot| is_in_text(slot));
    let sizes = signature.segmented.iter().copied().filter(is_counted);
    Omitted::These(slots.map(Var::Slot).chain(sizes).collect())
}
