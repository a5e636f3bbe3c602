//! Builds a format's graph, from right to left, so that each element knows what follows it.

use super::graph::{Decision, Graph, Node, NodeId, Role, Step};
use super::{Fact, Facts, Question, Term};
use crate::format::{Condition, Element, Group, Kind, Span, Whitespace, clause_variables};
use crate::model::{Arity, Members, SlotKind, Var};

pub(super) fn lower(elements: &[Element], members: &Members, is_op: bool) -> Graph {
    let mut lowering = Lowering {
        graph: Graph::default(),
        members,
        is_op,
        format: elements,
    };
    let end = lowering.graph.add(Node::End);
    let place = Place {
        facts: Facts::default(),
        span: Span { start: 0, end: 0 },
        enclosure: Enclosure::None,
    };
    lowering.graph.entry = lowering.sequence(elements, &place, end);
    lowering.graph
}

pub(super) struct Lowering<'a> {
    pub(super) graph: Graph,
    pub(super) members: &'a Members,
    is_op: bool,
    format: &'a [Element],
}

/// The element being lowered, and what is known wherever it is printed.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) facts: Facts,
    pub(super) span: Span,
    enclosure: Enclosure,
}

#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    None,
    Group { anchor: Span },
    Clause,
}

impl Place {
    pub(super) fn assuming(&self, fact: &Fact, holds: bool) -> Self {
        Self {
            facts: self.facts.assuming(fact, holds),
            ..*self
        }
    }
}

impl Lowering<'_> {
    fn sequence(&mut self, elements: &[Element], place: &Place, next: NodeId) -> NodeId {
        elements.iter().rfold(next, |next, element| {
            let place = Place {
                span: element.span,
                ..place.clone()
            };
            if !self.is_op
                && matches!(
                    element.kind,
                    Kind::Variable { .. } | Kind::Params(_) | Kind::Struct(_)
                )
            {
                return self.parameters(element, &place, next);
            }
            let start = self.element(element, &place, next);
            self.space_if(element.space, start)
        })
    }

    fn element(&mut self, element: &Element, place: &Place, next: NodeId) -> NodeId {
        match &element.kind {
            Kind::Literal(text) => self.literal(text, place, next),
            Kind::Whitespace(kind) => self.space_if(*kind != Whitespace::Nothing, next),
            Kind::Variable {
                var: Var::Slot(slot),
                qualified,
            } => self.attribute(*slot, *qualified, place, next),
            Kind::Variable { var, .. } => {
                let (term, role) = match var {
                    Var::Region(_) | Var::Regions => (Term::literal("{"), Role::Opening),
                    Var::Successor(_) | Var::Successors => (Term::Block, Role::Plain),
                    _ => (Term::Value, Role::Plain),
                };
                self.members_of(*var, (term, role), None, place, next)
            }
            Kind::Type { of, qualified } => self.types(*of, *qualified, place, next),
            Kind::RepeatedType(of) => self.types(*of, false, place, next),
            Kind::FunctionalType(..) => {
                // It ends in a type, which matters to a token that is glued to it.
                let end = self.token(Term::Type, Role::Plain, place, next);
                self.token(Term::literal("("), Role::Opening, place, end)
            }
            Kind::AttrDict { keyword } => {
                self.dictionary(Fact::AttrDict, keyword.then_some("attributes"), place, next)
            }
            Kind::PropDict => {
                let next = self.dictionary(Fact::PropDict, Some("<"), place, next);
                self.space_if(true, next)
            }
            Kind::Custom(custom) => self.custom(&custom.name, place, next),
            Kind::Group(group) => self.group(group, place, next),
            Kind::Oilist(clauses) => self.oilist(clauses, place, next),
            _ => next,
        }
    }

    pub(super) fn space_if(&mut self, space: bool, next: NodeId) -> NodeId {
        if space {
            self.graph.add(Node::Space(next))
        } else {
            next
        }
    }

    pub(super) fn token(&mut self, term: Term, role: Role, place: &Place, next: NodeId) -> NodeId {
        let step = Step {
            term,
            span: place.span,
            role,
        };
        self.graph.add(Node::Token(step, place.facts.clone(), next))
    }

    pub(super) fn literal(&mut self, text: &str, place: &Place, next: NodeId) -> NodeId {
        self.token(Term::literal(text), Role::Plain, place, next)
    }

    /// `, ` and then `next`.
    pub(super) fn comma(&mut self, place: &Place, next: NodeId) -> NodeId {
        let next = self.space_if(true, next);
        self.literal(",", place, next)
    }

    /// Records that the parser chooses between two nodes, and returns the node that leads to both.
    pub(super) fn decision(
        &mut self,
        question: Question,
        [take, skip]: [NodeId; 2],
        witness: Option<Var>,
        place: &Place,
    ) -> NodeId {
        self.graph.decisions.push(Decision {
            span: place.span,
            question,
            take,
            skip,
            facts: place.facts.clone(),
            witness,
        });
        self.graph.add(Node::Fork(vec![take, skip]))
    }

    /// The two ways on from a test of `fact`.
    pub(super) fn depending_on(
        &mut self,
        fact: Fact,
        if_so: NodeId,
        if_not: NodeId,
    ) -> [NodeId; 2] {
        [
            self.graph.add(Node::Assume(fact.clone(), true, if_so)),
            self.graph.add(Node::Assume(fact, false, if_not)),
        ]
    }

    /// One or more of `term`, with commas between them.
    pub(super) fn list(
        &mut self,
        var: Var,
        (term, role): (Term, Role),
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let after_item = self.graph.add(Node::End);
        let item = self.token(term, role, place, after_item);
        let more = self.comma(place, item);
        let fork = self.decision(Question::More(var), [more, next], None, place);
        self.graph.nodes[after_item] = Node::Fork(vec![fork]);
        item
    }

    /// One `item` for each value of `var`.
    fn members_of(
        &mut self,
        var: Var,
        item: (Term, Role),
        witness: Option<Var>,
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let fact = Fact::Present(self.members.of(var));
        let inside = place.assuming(&fact, true);
        let start = match self.members.arity(var) {
            Arity::Single => return self.token(item.0, item.1, place, next),
            Arity::Optional => self.token(item.0, item.1, &inside, next),
            Arity::Variadic => self.list(var, item, &inside, next),
            Arity::Nested(_) => self.list(var, (Term::literal("("), Role::Opening), &inside, next),
        };
        let ways = if self
            .members
            .of(var)
            .into_iter()
            .any(|member| self.members.is_single(member))
        {
            [start, self.graph.add(Node::Fork(Vec::new()))]
        } else {
            self.depending_on(fact, start, next)
        };
        self.decision(Question::Present(var), ways, witness, place)
    }

    fn types(&mut self, of: Var, qualified: bool, place: &Place, next: NodeId) -> NodeId {
        let is_constrained = self
            .members
            .part(of)
            .is_some_and(|part| part.constraint.is_some());
        let term = if is_constrained && self.members.is_single(of) && !qualified {
            Term::TypeOf(of)
        } else {
            Term::Type
        };
        self.members_of(
            of,
            (term, Role::Plain),
            self.witness(of, place.span),
            place,
            next,
        )
    }

    /// `var`, if it is an operand that the parser has read whenever it gets to `span`.
    fn witness(&self, var: Var, span: Span) -> Option<Var> {
        let (mut bound, mut is_unordered) = (None, false);
        let mut visit = |element: &Element| match &element.kind {
            Kind::Variable { var: other, .. } if *other == var => bound = Some(element.span),
            Kind::Oilist(clauses) if element.span.contains(span) => {
                let elsewhere = clauses
                    .iter()
                    .filter(|clause| !clause.iter().any(|element| element.span.contains(span)));
                is_unordered |= elsewhere
                    .flat_map(|clause| clause_variables(clause))
                    .any(|(other, _)| other == var);
            }
            _ => {}
        };
        self.format
            .iter()
            .for_each(|element| element.walk(&mut visit));
        (bound?.end <= span.start && !is_unordered).then_some(var)
    }

    fn attribute(&mut self, slot: usize, qualified: bool, place: &Place, next: NodeId) -> NodeId {
        let term = if qualified {
            Term::Qualified(slot)
        } else {
            Term::Slot(slot)
        };
        let start = self.token(term, Role::Plain, place, next);
        let declared = &self.members.slots[slot];
        if declared.kind == SlotKind::Property || !declared.may_be_unset() {
            return start;
        }
        // A branch or clause is not printed without its attributes. Only a clause is read so.
        let ways = match place.enclosure {
            Enclosure::None => self.depending_on(Fact::Set(slot), start, next),
            Enclosure::Clause => [start, self.graph.add(Node::Fork(Vec::new()))],
            Enclosure::Group { .. } => return start,
        };
        self.decision(Question::Present(Var::Slot(slot)), ways, None, place)
    }

    fn dictionary(
        &mut self,
        fact: Fact,
        prefix: Option<&str>,
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let close = self.literal("}", place, next);
        let mut start = self.token(Term::literal("{"), Role::Dictionary, place, close);
        if let Some(prefix) = prefix {
            start = self.literal(prefix, place, start);
        }
        let start = self.space_if(true, start);
        let ways = self.depending_on(fact, start, next);
        self.decision(Question::Dictionary, ways, None, place)
    }

    pub(super) fn custom(&mut self, name: &str, place: &Place, next: NodeId) -> NodeId {
        let term = Term::Custom(name.to_owned());
        let start = self.token(term.clone(), Role::Plain, place, next);
        if place.enclosure == (Enclosure::Group { anchor: place.span }) {
            return start;
        }
        let empty = self
            .graph
            .add(Node::Provided(Condition::MayBeEmpty(term), next));
        self.decision(Question::Enter, [start, empty], None, place)
    }

    fn group(&mut self, group: &Group, place: &Place, next: NodeId) -> NodeId {
        let anchor = Fact::Present(group.anchor.clone());
        let ways = group.branches().map(|(branch, holds)| {
            let inside = Place {
                enclosure: Enclosure::Group {
                    anchor: group.anchor_span,
                },
                ..place.assuming(&anchor, holds)
            };
            let start = self.sequence(branch, &inside, next);
            self.graph.add(Node::Assume(anchor.clone(), holds, start))
        });
        let witness = match group.anchor[..] {
            [var] if !group.inverted => self.witness(var, place.span),
            _ => None,
        };
        self.decision(Question::Enter, ways, witness, place)
    }

    /// The clauses are printed in order, but the parser looks for each until the list is over.
    fn oilist(&mut self, clauses: &[Vec<Element>], place: &Place, after: NodeId) -> NodeId {
        clauses.iter().rfold(after, |next, clause| {
            let vars: Vec<Var> = clause_variables(clause)
                .into_iter()
                .map(|(var, _)| var)
                .collect();
            let never_printed = vars.is_empty();
            let fact = Fact::Present(vars);
            let inside = Place {
                enclosure: Enclosure::Clause,
                ..place.assuming(&fact, true)
            };
            let start = self.sequence(clause, &inside, next);
            let ways = self.depending_on(fact, start, next);
            let key = Place {
                span: clause[0].span,
                ..place.clone()
            };
            self.decision(
                Question::Enter,
                [if never_printed { start } else { ways[0] }, after],
                None,
                &key,
            );
            self.graph.add(Node::Fork(ways.to_vec()))
        })
    }
}
