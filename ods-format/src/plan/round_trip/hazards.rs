//! Values that a format would not print. An op that has one gets the generic form. A type or an
//! attribute has no generic form, so there the format is refused.

use super::{Analysis, Fact, Facts};
use crate::element::{Element, Group, Kind, clause_anchors, flatten};
use crate::resolve::Bindings;
use crate::signature::{Arity, Role, SlotKind, Var};
use crate::{Condition, TypeSource};

impl Analysis<'_, '_> {
    /// Refuses what loses text or values with no generic form to fall back on.
    pub(super) fn check_losses(&mut self, elements: &[Element]) {
        for element in flatten(elements) {
            if let Kind::Oilist(clauses) = &element.kind {
                clauses
                    .iter()
                    .for_each(|clause| self.check_clause_is_printed(clause));
            } else if let Kind::Group(group) = &element.kind
                && !self.signature.is_op()
            {
                self.check_parameters_in(group);
            }
        }
    }

    fn check_clause_is_printed(&mut self, clause: &[Element]) {
        self.ambiguity(
            Condition::Known(clause_anchors(clause).next().is_none()),
            &[clause[0].span],
            "this clause has no variable, so it is read but never printed",
            "follow the keyword with a unit attribute, as in `nowait` $nowait",
        );
    }

    fn check_parameters_in(&mut self, group: &Group) {
        let members = group.then.iter().chain(&group.otherwise);
        let beside_anchor = members.filter(|element| element.span != group.anchor_span);
        let Some(binding) = beside_anchor.flat_map(Element::bindings).next() else {
            return;
        };
        let name = self.signature.members.name(binding.var);
        let anchor = self.report.text(group.anchor_span);
        self.ambiguity(
            Condition::ALWAYS,
            &[group.anchor_span, binding.span],
            &format!("`{name}` is in a group that `{anchor}` decides\nits value is lost whenever its branch is not the one printed"),
            "give it a group of its own, or anchor the group on a `struct` of both",
        );
    }

    pub(in crate::plan) fn find_op_hazards(
        &mut self,
        elements: &[Element],
        bindings: &Bindings,
        type_sources: &[(Var, TypeSource)],
    ) {
        self.sequence_hazards(elements, None);
        self.unbound_property_hazards(bindings);
        self.empty_list_hazards(elements);
        for &(var, source) in type_sources {
            self.type_hazard(var, source);
        }
        for custom in flatten(elements).into_iter().flat_map(Element::directives) {
            self.hazard(None, Fact::DirectiveAgrees(custom.name.clone()), false);
        }
    }

    /// Adds the hazard that `fact` is as `holds` says, in an instance of which `given` are true.
    fn hazard(&mut self, given: Option<&Facts>, fact: Fact, holds: bool) {
        if let Some(facts) = given.cloned().unwrap_or_default().and(&fact, holds) {
            self.add_hazard(Condition::ALWAYS, facts);
        }
    }

    /// The parser expects `operands` to have a value wherever the types of one of its members are
    /// written. But a variadic of variadic has types, `()`, for a list without values.
    fn empty_list_hazards(&mut self, elements: &[Element]) {
        let elements = flatten(elements);
        let is_aggregate =
            |element: &&Element| matches!(element.kind, Kind::Variable(Var::Operands, _));
        if !elements.iter().any(is_aggregate) {
            return;
        }
        for element in elements {
            if let Kind::Type(var, _) = element.kind
                && matches!(self.signature.members.arity(var), Arity::Nested(_))
            {
                self.hazard(None, Fact::HasOnlyEmptyLists(var), true);
            }
        }
    }

    /// `attr-dict` does not print native properties.
    fn unbound_property_hazards(&mut self, bindings: &Bindings) {
        for (index, slot) in self.signature.members.slots.iter().enumerate() {
            let var = Var::Slot(index);
            let is_printed = bindings.prop_dict.is_some() || bindings.values.has(var);
            if slot.kind == SlotKind::Property && !is_printed {
                self.hazard(None, Fact::present(var), true);
            }
        }
    }

    /// The verifier may admit other types for `target` than the parser gets from `source`.
    fn type_hazard(&mut self, target: Var, source: TypeSource) {
        let members = &self.signature.members;
        let is_one = |var| match members.slot(var) {
            Some(slot) => !slot.may_be_unset(),
            None => members.is_single(var),
        };
        match source {
            // A relation ties the types together, but not their number.
            TypeSource::Same(source) if !(is_one(target) && is_one(source)) => {
                self.hazard(None, Fact::Uncopyable { target, source }, true);
            }
            TypeSource::Derived(source, relation) if !(is_one(target) && is_one(source)) => {
                self.hazard(None, Fact::Underivable(relation), true);
            }
            TypeSource::Same(_) if self.signature.has_compatible_types() => {
                self.hazard(None, Fact::HasOneType, false);
            }
            TypeSource::Inferred => self.hazard(None, Fact::HasInferredTypes, false),
            TypeSource::Same(_) | TypeSource::Derived(..) | TypeSource::Built => {}
        }
    }

    /// `printed` says when the elements are, if that is not always.
    fn sequence_hazards(&mut self, elements: &[Element], printed: Option<&Facts>) {
        for element in elements {
            self.element_hazards(element, printed);
        }
    }

    fn element_hazards(&mut self, element: &Element, printed: Option<&Facts>) {
        match &element.kind {
            Kind::Variable(Var::Slot(slot), _) => self.slot_hazards(*slot, printed),
            Kind::Variable(var, _) if var.role() == Role::Region => {
                self.hazard(printed, Fact::RegionChanges(*var), true);
            }
            Kind::Group(group) => self.group_hazards(group, printed),
            Kind::Oilist(clauses) => {
                for clause in clauses {
                    let anchor =
                        Fact::Present(clause_anchors(clause).map(|binding| binding.var).collect());
                    if let Some(inside) = self.enter_branch(clause, &anchor, true, printed) {
                        self.sequence_hazards(clause, Some(&inside));
                    }
                }
            }
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::Variable(..)
            | Kind::Flag(_)
            | Kind::Type(..)
            | Kind::RepeatedType(_)
            | Kind::FunctionalType { .. }
            | Kind::AttrDict(_)
            | Kind::PropDict
            | Kind::Custom(_)
            | Kind::Parameter(_)
            | Kind::Params(_)
            | Kind::Struct(_)
            | Kind::Invalid => {}
        }
    }

    fn slot_hazards(&mut self, slot: usize, printed: Option<&Facts>) {
        let declared = &self.signature.members.slots[slot];
        // The parser expects each attribute of a branch, but only the anchor is sure to be there.
        let may_be_absent =
            |facts: &Facts| facts.and(&Fact::present(Var::Slot(slot)), false).is_some();
        if declared.may_be_unset() && printed.is_some_and(may_be_absent) {
            self.hazard(printed, Fact::Set(slot), false);
        }
        if declared.kind == SlotKind::Attribute && !declared.is_unit {
            self.hazard(printed, Fact::Unspellable(slot), true);
        }
    }

    fn group_hazards(&mut self, group: &Group, printed: Option<&Facts>) {
        let anchor = Fact::Present(group.anchor.clone());
        let guard = group.guard().map(|index| group.then[index].span);
        for (branch, is_present) in group.branches() {
            let Some(inside) = self.enter_branch(branch, &anchor, is_present, printed) else {
                continue;
            };
            for element in branch {
                if let Kind::Variable(var @ Var::Region(_), _) = element.kind
                    && Some(element.span) == guard
                    && self.signature.members.is_single(var)
                {
                    self.hazard(Some(&inside), Fact::GuardRegionChanges(var), true);
                } else {
                    self.element_hazards(element, Some(&inside));
                }
            }
        }
    }

    /// `branch` is printed when `anchor` is as `holds` says, and otherwise loses the values in it.
    /// Returns the facts that are true inside it, unless no instance prints it.
    fn enter_branch(
        &mut self,
        branch: &[Element],
        anchor: &Fact,
        holds: bool,
        outside: Option<&Facts>,
    ) -> Option<Facts> {
        if let Some(skipped) = Facts::default().and(anchor, !holds) {
            for var in branch.iter().flat_map(Element::bound_vars) {
                let has_value = Fact::Present(self.signature.members.of(var));
                self.hazard(Some(&skipped), has_value, true);
            }
        }
        outside.cloned().unwrap_or_default().and(anchor, holds)
    }
}
