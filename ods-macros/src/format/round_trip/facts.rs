//! What is known about the instance that printed a text.

use crate::format::TypeSource;
use crate::model::Var;

#[derive(Clone, PartialEq)]
pub(crate) enum Fact {
    /// One of these has a value, and not its default.
    Present(Vec<Var>),
    /// This slot has an attribute.
    Set(usize),
    /// `attr-dict` prints something.
    AttrDict,
    /// `prop-dict` prints something.
    PropDict,
    IsDictionary(usize),
    IsLocation(usize),
    /// The attribute's text would take a `: type` after it for its own.
    AwaitsType(usize),
    /// The constraint has no text for the attribute.
    Unspellable(usize),
    /// The region would be read back with other blocks. The flag says that it guards a group.
    RegionChanges(Var, bool),
    /// The parser would give this member other types than it has.
    Underivable(Var, TypeSource),
    /// The operands and results are all of one type, and not only of compatible ones.
    HasOneType,
    /// The results are of the inferred types, and not only of compatible ones.
    HasInferredTypes,
}

impl Fact {
    pub(super) fn present(var: Var) -> Self {
        Self::Present(vec![var])
    }
}

/// Facts, each with whether it holds.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Facts(pub(crate) Vec<(Fact, bool)>);

impl Facts {
    fn known(&self, fact: &Fact) -> Option<bool> {
        self.0
            .iter()
            .find(|(known, _)| known == fact)
            .map(|(_, holds)| *holds)
    }

    /// These facts and one more, unless it contradicts them.
    pub(super) fn and(&self, fact: &Fact, holds: bool) -> Option<Self> {
        if let Some(known) = self.known(fact) {
            return (known == holds).then(|| self.clone());
        }
        if let (Fact::Present(vars), false) = (fact, holds)
            && vars.len() != 1
        {
            return vars.iter().try_fold(self.clone(), |facts, &var| {
                facts.and(&Fact::present(var), false)
            });
        }
        let mut facts = self.clone();
        facts.0.push((fact.clone(), holds));
        let is_absent = |&var: &Var| facts.known(&Fact::present(var)) == Some(false);
        let is_refuted = |known: &(Fact, bool)| matches!(known, (Fact::Present(vars), true) if vars.iter().all(is_absent));
        (!facts.0.iter().any(is_refuted)).then_some(facts)
    }

    /// For the inside of a branch, which is lowered even if no instance prints it.
    pub(super) fn assuming(&self, fact: &Fact, holds: bool) -> Self {
        self.and(fact, holds).unwrap_or_else(|| self.clone())
    }
}
