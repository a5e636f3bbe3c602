//! Values that a format would not print. An op that has one gets the generic form. A type or
//! attribute has no generic form, so there the format is refused.

use super::{Analysis, Fact, Facts, Plan};
use crate::format::{Bindings, Condition, Element, Group, Kind, TypeSource, clause_variables};
use crate::model::{Members, Op, Relation, SlotKind, Var};

impl Analysis<'_, '_> {
    pub(super) fn check_losses(&mut self, elements: &[Element]) {
        for element in elements {
            element.walk(&mut |element| match &element.kind {
                Kind::Group(group) if !self.is_op => self.check_parameters_in(group),
                Kind::Oilist(clauses) => {
                    for clause in clauses
                        .iter()
                        .filter(|clause| clause_variables(clause).is_empty())
                    {
                        let problem =
                            "this clause has no variable, so it is read but never printed";
                        self.ambiguity(
                            Condition::ALWAYS,
                            &[clause[0].span],
                            problem,
                            "follow the keyword with a unit attribute, as in `nowait` $nowait",
                        );
                    }
                }
                _ => {}
            });
        }
    }

    fn check_parameters_in(&mut self, group: &Group) {
        let beside = group
            .then
            .iter()
            .chain(&group.otherwise)
            .filter(|element| element.span != group.anchor_span);
        for (var, element) in beside.flat_map(Element::bindings).take(1) {
            let (name, anchor) = (self.members.name(var), self.report.text(group.anchor_span));
            self.ambiguity(
                Condition::ALWAYS,
                &[group.anchor_span, element.span],
                &format!("`{name}` is in a group that `{anchor}` decides\nits value is lost whenever its branch is not the one printed"),
                "give it a group of its own, or anchor the group on a `struct` of both",
            );
        }
    }
}

pub(in crate::format) fn add_op_hazards(
    plan: &mut Plan,
    elements: &[Element],
    op: &Op,
    bindings: &Bindings,
    sources: &[(Var, TypeSource)],
) {
    let members = &op.members;
    let mut finder = Finder { plan, members };
    finder.sequence(elements, None, false);
    for (index, slot) in members.slots.iter().enumerate() {
        let var = Var::Slot(index);
        if slot.kind == SlotKind::Property
            && bindings.prop_dict.is_none()
            && bindings.value(var).is_none()
        {
            finder.add(None, Fact::present(var), true);
        }
    }
    let is_one = |var| match var {
        Var::Slot(slot) => !members.slots[slot].may_be_unset(),
        _ => members.is_single(var),
    };
    let asks_only_compatibility = op
        .relations
        .iter()
        .any(|relation| matches!(relation, Relation::SameOperandsAndResults));
    for &(var, source) in sources {
        match source {
            // The verifier ties the types together, but not their number.
            TypeSource::Same(from) | TypeSource::Derived(from, _)
                if !(is_one(var) && is_one(from)) =>
            {
                finder.add(None, Fact::Underivable(var, source), true);
            }
            TypeSource::Same(_) if asks_only_compatibility => {
                finder.add(None, Fact::HasOneType, false)
            }
            TypeSource::Inferred => finder.add(None, Fact::HasInferredTypes, false),
            _ => {}
        }
    }
}

struct Finder<'a> {
    plan: &'a mut Plan,
    members: &'a Members,
}

impl Finder<'_> {
    fn add(&mut self, printed: Option<&Facts>, fact: Fact, holds: bool) {
        if let Some(facts) = printed.cloned().unwrap_or_default().and(&fact, holds) {
            self.plan.add_hazard(Condition::ALWAYS, facts);
        }
    }

    /// `printed` says when the elements are, if not always.
    fn sequence(&mut self, elements: &[Element], printed: Option<&Facts>, starts_with_guard: bool) {
        for (index, element) in elements
            .iter()
            .filter(|element| !element.is_whitespace())
            .enumerate()
        {
            match &element.kind {
                Kind::Variable {
                    var: Var::Slot(slot),
                    ..
                } => {
                    let declared = &self.members.slots[*slot];
                    let is_anchor = |facts: &Facts| {
                        facts.and(&Fact::present(Var::Slot(*slot)), false).is_none()
                    };
                    if declared.may_be_unset() && printed.is_some_and(|facts| !is_anchor(facts)) {
                        self.add(printed, Fact::Set(*slot), false);
                    }
                    if declared.kind == SlotKind::Attribute && !declared.is_unit {
                        self.add(printed, Fact::Unspellable(*slot), true);
                    }
                }
                Kind::Variable {
                    var: var @ (Var::Region(_) | Var::Regions),
                    ..
                } => {
                    let is_guard = starts_with_guard && index == 0 && self.members.is_single(*var);
                    self.add(printed, Fact::RegionChanges(*var, is_guard), true);
                }
                Kind::Group(group) => {
                    for (index, (branch, holds)) in group.branches().into_iter().enumerate() {
                        self.branch(
                            branch,
                            &Fact::Present(group.anchor.clone()),
                            holds,
                            printed,
                            index == 0,
                        );
                    }
                }
                Kind::Oilist(clauses) => {
                    for clause in clauses {
                        let vars = clause_variables(clause)
                            .into_iter()
                            .map(|(var, _)| var)
                            .collect();
                        self.branch(clause, &Fact::Present(vars), true, printed, false);
                    }
                }
                _ => {}
            }
        }
    }

    /// Elements that are printed when `fact` is as `holds` says, and lose their values otherwise.
    fn branch(
        &mut self,
        elements: &[Element],
        fact: &Fact,
        holds: bool,
        outer: Option<&Facts>,
        starts_with_guard: bool,
    ) {
        if let Some(skipped) = Facts::default().and(fact, !holds) {
            for var in elements.iter().flat_map(Element::bound_vars) {
                self.add(Some(&skipped), Fact::Present(self.members.of(var)), true);
            }
        }
        if let Some(printed) = outer.cloned().unwrap_or_default().and(fact, holds) {
            self.sequence(elements, Some(&printed), starts_with_guard);
        }
    }
}
