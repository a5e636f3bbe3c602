//! What is known about the instance that printed a text.

use super::Term;
use crate::signature::Var;

/// Something that is true or false of one op, type or attribute.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// One of these has a value, and not its default.
    Present(Vec<Var>),
    /// This slot has an attribute.
    Set(usize),
    /// This variadic of variadic has lists, and no value in any of them.
    HasOnlyEmptyLists(Var),
    /// `attr-dict` prints something.
    AttrDict,
    /// `prop-dict` prints something.
    PropDict,
    /// The attribute in this slot is a dictionary.
    IsDictionary(usize),
    /// The attribute in this slot is a location.
    IsLocation(usize),
    /// The text of the attribute in this slot would take a `: type` after it for its own.
    AwaitsType(usize),
    /// The constraint of this slot has no text for its attribute.
    Unspellable(usize),
    /// A region of this variable would be read back with other blocks.
    RegionChanges(Var),
    /// The same for a region that guards a group, where `{}` means that the group is absent.
    GuardRegionChanges(Var),
    /// Copying the type of `source` would not restore the types of `target`.
    Uncopyable {
        /// The member whose type the text leaves out.
        target: Var,
        /// The member whose type it gives.
        source: Var,
    },
    /// The relation of this index would not restore the types of its target.
    Underivable(usize),
    /// The operands and results are all of one type, and not only of compatible ones.
    HasOneType,
    /// The results are of the inferred types, and not only of compatible ones.
    HasInferredTypes,
    /// This term may start with a word that is the short name of an op beside this one.
    MayNameOp(Term),
    /// The custom directive of this name says that it can print the op.
    DirectiveAgrees(String),
}

impl Fact {
    pub(in crate::plan) fn present(var: Var) -> Self {
        Self::Present(vec![var])
    }
}

/// Facts that do not contradict each other, each with whether it holds.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Facts(Vec<(Fact, bool)>);

impl Facts {
    pub(super) fn into_list(self) -> Vec<(Fact, bool)> {
        self.0
    }

    fn known(&self, fact: &Fact) -> Option<bool> {
        let entry = self.0.iter().find(|(known, _)| known == fact);
        entry.map(|(_, holds)| *holds)
    }

    /// These facts and one more, unless it contradicts them.
    pub(super) fn and(&self, fact: &Fact, holds: bool) -> Option<Self> {
        if let Some(known) = self.known(fact) {
            return (known == holds).then(|| self.clone());
        }
        // That none of several variables is present is kept as one fact for each, so that it can
        // be found to contradict a fact about any of them.
        if let (Fact::Present(vars), false) = (fact, holds)
            && vars.len() != 1
        {
            let add_absent = |facts: Self, &var| facts.and(&Fact::present(var), false);
            return vars.iter().try_fold(self.clone(), add_absent);
        }
        let mut facts = self.clone();
        facts.0.push((fact.clone(), holds));
        (!facts.is_contradictory()).then_some(facts)
    }

    /// Whether one of some variables is said to be present, and each of them to be absent.
    fn is_contradictory(&self) -> bool {
        let is_absent = |&var: &Var| self.known(&Fact::present(var)) == Some(false);
        self.0
            .iter()
            .any(|entry| matches!(entry, (Fact::Present(vars), true) if vars.iter().all(is_absent)))
    }

    /// Like [`and`](Self::and), but a contradiction is ignored. A branch that no instance prints
    /// still needs a parser.
    pub(super) fn assuming(&self, fact: &Fact, holds: bool) -> Self {
        self.and(fact, holds).unwrap_or_else(|| self.clone())
    }
}
