//! The part of the graph for a parameter, `params` and `struct`.

use super::graph::{Node, NodeId, Role};
use super::lower::{Lowering, Place};
use super::{Fact, Question, Term};
use crate::format::{Element, Kind};
use crate::model::Var;

impl Lowering<'_> {
    /// Unlike an op's variables, these print their leading space only with their text.
    pub(super) fn parameters(&mut self, element: &Element, place: &Place, next: NodeId) -> NodeId {
        match &element.kind {
            Kind::Struct(members) => self.structure(members, element.space, place, next),
            Kind::Params(members) => self.params(members, element.space, place, next),
            _ => self.params(std::slice::from_ref(element), element.space, place, next),
        }
    }

    /// The text of a parameter that is present. A list may still be empty.
    fn value(&mut self, member: &Element, slot: usize, place: &Place, next: NodeId) -> NodeId {
        let (var, declared) = (Var::Slot(slot), &self.members.slots[slot]);
        if let Kind::Custom(custom) = &member.kind {
            return self.token(Term::Custom(custom.name.clone()), Role::Plain, place, next);
        }
        if !declared.is_list {
            return self.token(Term::Slot(slot), Role::Plain, place, next);
        }
        let items = self.list(var, (Term::Slot(slot), Role::Plain), place, next);
        if declared.is_omissible() {
            return items;
        }
        let ways = self.depending_on(Fact::Set(slot), items, next);
        self.decision(Question::Present(var), ways, None, place)
    }

    /// Two chains run through the members: before any is printed, and after, when a comma is due.
    fn params(&mut self, members: &[Element], space: bool, place: &Place, next: NodeId) -> NodeId {
        let (mut fresh, mut continued) = (next, next);
        let mut members: Vec<(&Element, usize)> = members
            .iter()
            .map(|member| (member, member.bound_slots()[0]))
            .collect();
        while let Some((member, slot)) = members.pop() {
            let (var, fact) = (Var::Slot(slot), Fact::present(Var::Slot(slot)));
            let value = self.value(member, slot, &place.assuming(&fact, true), continued);
            let (first, later) = (self.space_if(space, value), self.comma(place, value));
            if !self.members.slots[slot].is_omissible() {
                (fresh, continued) = (first, later);
                continue;
            }
            if members
                .iter()
                .all(|&(_, earlier)| self.members.slots[earlier].is_omissible())
            {
                let ways = self.depending_on(fact.clone(), first, fresh);
                fresh = self.decision(Question::Present(var), ways, None, place);
            }
            if !members.is_empty() {
                let ways = self.depending_on(fact, later, continued);
                continued = self.decision(Question::PresentAfterComma(var), ways, None, place);
            }
        }
        fresh
    }

    /// The members are printed in order, but the parser looks for any of them each time.
    fn structure(
        &mut self,
        members: &[Element],
        space: bool,
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let (mut fresh, mut continued) = (next, next);
        let (mut firsts, mut laters) = (Vec::new(), Vec::new());
        let mut has_required = false;
        let mut has_optional = false;
        for member in members.iter().rev() {
            let slot = member.bound_slots()[0];
            let (declared, fact) = (&self.members.slots[slot], Fact::present(Var::Slot(slot)));
            let value = self.value(member, slot, &place.assuming(&fact, true), continued);
            let value = self.space_if(true, value);
            let equals = self.literal("=", place, value);
            let name = self.literal(&declared.name, place, equals);
            let (first, later) = (self.space_if(space, name), self.comma(place, name));
            firsts.push(first);
            laters.push(later);
            if declared.is_omissible() {
                has_optional = true;
                let ways = [
                    self.depending_on(fact.clone(), first, fresh),
                    self.depending_on(fact, later, continued),
                ];
                [fresh, continued] = ways.map(|ways| self.graph.add(Node::Fork(ways.to_vec())));
            } else {
                has_required = true;
                (fresh, continued) = (first, later);
            }
        }
        if !has_required {
            let take = self.graph.add(Node::Fork(firsts));
            let vars = members.iter().flat_map(Element::bound_vars).collect();
            let [_, skip] = self.depending_on(Fact::Present(vars), take, next);
            self.decision(Question::Enter, [take, skip], None, place);
        }
        if has_optional {
            let take = self.graph.add(Node::Fork(laters));
            self.decision(Question::MoreMembers, [take, next], None, place);
        }
        fresh
    }
}
