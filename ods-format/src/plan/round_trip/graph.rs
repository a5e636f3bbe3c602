//! A graph whose paths are the texts that a format can print.
//!
//! It is built backwards: each method that adds a node takes the node that comes next in the text.

use std::cell::Cell;

use super::{Fact, Facts, Term};
use crate::Condition;
use crate::element::Element;
use crate::syntax::Span;

/// Bounds the search, which optional parts that print nothing either way make exponential.
const MAX_VISITS: usize = 1_000_000;

pub(in crate::plan) type NodeId = usize;

#[derive(Default)]
pub(in crate::plan) struct Graph {
    nodes: Vec<Node>,
    /// The node after each line break, with the facts that hold where it is printed.
    pub(super) line_starts: Vec<(NodeId, Facts)>,
    visits: Cell<usize>,
}

enum Node {
    /// With the facts that hold wherever it is printed.
    Token(Step, Facts, NodeId),
    Space(NodeId),
    /// Only an instance of which the fact is as given goes this way.
    Assume(Fact, bool, NodeId),
    /// Only with constraints that meet the condition is there such a way.
    Provided(Condition, NodeId),
    Fork(Vec<NodeId>),
    End,
}

/// An element of the format, and the facts that hold wherever it is printed.
#[derive(Clone)]
pub(in crate::plan) struct Place {
    pub(in crate::plan) span: Span,
    pub(super) facts: Facts,
}

/// A term at its place in the format.
#[derive(Clone, PartialEq)]
pub(super) struct Step {
    pub(super) term: Term,
    pub(super) span: Span,
    pub(super) shape: Shape,
}

/// How much of an element's text a [`Step`] stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::plan) enum Shape {
    Whole,
    /// The bracket that opens a region or a list, whose inside is not in the graph.
    Opening,
    /// The brace that opens `attr-dict` or `prop-dict`.
    Dictionary,
}

/// The start of a text, and what an instance must be like to print it.
#[derive(Clone)]
pub(super) struct Path {
    /// At least one.
    pub(super) steps: Vec<Step>,
    pub(super) facts: Facts,
    pub(super) condition: Condition,
    /// Whether white space comes before the first step.
    pub(super) is_spaced: bool,
}

impl Default for Place {
    fn default() -> Self {
        Self {
            span: Span::OUTSIDE,
            facts: Facts::default(),
        }
    }
}

impl Place {
    pub(in crate::plan) fn at(&self, span: Span) -> Self {
        Self {
            span,
            facts: self.facts.clone(),
        }
    }

    pub(in crate::plan) fn assuming(&self, fact: &Fact, holds: bool) -> Self {
        Self {
            span: self.span,
            facts: self.facts.assuming(fact, holds),
        }
    }
}

impl Step {
    pub(super) fn whole(term: Term, span: Span) -> Self {
        Self {
            term,
            span,
            shape: Shape::Whole,
        }
    }

    /// Whether the next step is also the next token.
    pub(super) fn is_one_token(&self) -> Condition {
        match self.term {
            Term::Slot(_) | Term::Qualified(_) | Term::Custom(_) => {
                Condition::Single(self.term.clone())
            }
            Term::Literal(_) | Term::Value | Term::Block => {
                Condition::Known(self.shape == Shape::Whole)
            }
            Term::Type
            | Term::TypeOf(_)
            | Term::Symbol
            | Term::Prefix(_)
            | Term::End
            | Term::Any => Condition::NEVER,
        }
    }
}

impl Path {
    pub(super) fn first(&self) -> &Step {
        &self.steps[0]
    }

    pub(super) fn second(&self) -> &Term {
        self.steps.get(1).map_or(&Term::Any, |step| &step.term)
    }
}

impl Graph {
    fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(in crate::plan) fn end(&mut self) -> NodeId {
        self.add(Node::End)
    }

    pub(in crate::plan) fn token(
        &mut self,
        term: Term,
        shape: Shape,
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let step = Step {
            term,
            span: place.span,
            shape,
        };
        self.add(Node::Token(step, place.facts.clone(), next))
    }

    pub(in crate::plan) fn literal(&mut self, text: &str, place: &Place, next: NodeId) -> NodeId {
        self.token(Term::literal(text), Shape::Whole, place, next)
    }

    pub(in crate::plan) fn space(&mut self, next: NodeId) -> NodeId {
        self.add(Node::Space(next))
    }

    pub(in crate::plan) fn newline(&mut self, place: &Place, next: NodeId) -> NodeId {
        self.line_starts.push((next, place.facts.clone()));
        self.space(next)
    }

    /// The space that comes before `element`, if it has one.
    pub(in crate::plan) fn space_before(&mut self, element: &Element, next: NodeId) -> NodeId {
        if element.is_spaced {
            self.space(next)
        } else {
            next
        }
    }

    /// A comma and a space.
    pub(in crate::plan) fn comma(&mut self, place: &Place, next: NodeId) -> NodeId {
        let next = self.space(next);
        self.literal(",", place, next)
    }

    pub(in crate::plan) fn assume(&mut self, fact: Fact, holds: bool, next: NodeId) -> NodeId {
        self.add(Node::Assume(fact, holds, next))
    }

    pub(in crate::plan) fn provided(&mut self, condition: Condition, next: NodeId) -> NodeId {
        self.add(Node::Provided(condition, next))
    }

    /// The two ways on from the printer's test of `fact`.
    pub(in crate::plan) fn depending_on(
        &mut self,
        fact: Fact,
        if_so: NodeId,
        if_not: NodeId,
    ) -> [NodeId; 2] {
        [
            self.assume(fact.clone(), true, if_so),
            self.assume(fact, false, if_not),
        ]
    }

    /// A node that goes on in any of `ways`. With none, it is a way that the printer never takes.
    pub(in crate::plan) fn fork(&mut self, ways: impl Into<Vec<NodeId>>) -> NodeId {
        self.add(Node::Fork(ways.into()))
    }

    /// Gives a fork more ways. That is how a list leads back to its item.
    pub(in crate::plan) fn add_ways(
        &mut self,
        fork: NodeId,
        more: impl IntoIterator<Item = NodeId>,
    ) {
        if let Node::Fork(ways) = &mut self.nodes[fork] {
            ways.extend(more);
        }
    }

    /// Each step whose next token is in the graph, from left to right, with the facts that hold
    /// where it is printed and the node after it.
    pub(super) fn closed_steps(&self) -> Vec<(Step, Facts, NodeId)> {
        let closed = |node: &Node| {
            let Node::Token(step, facts, next) = node else {
                return None;
            };
            (step.shape != Shape::Opening).then(|| (step.clone(), facts.clone(), *next))
        };
        self.nodes.iter().rev().filter_map(closed).collect()
    }

    /// Whether the search has hit its bound, so that its results are incomplete.
    pub(super) fn is_exhausted(&self) -> bool {
        self.visits.get() > MAX_VISITS
    }

    /// The paths from `node` that agree with `facts`. Each is cut after `length` steps, or after a
    /// step of several tokens.
    pub(super) fn paths(&self, node: NodeId, facts: &Facts, length: usize) -> Vec<Path> {
        let start = Path {
            steps: Vec::new(),
            facts: facts.clone(),
            condition: Condition::ALWAYS,
            is_spaced: false,
        };
        let mut found = Vec::new();
        let mut pending = vec![(node, start)];
        while let Some((node, mut path)) = pending.pop().filter(|_| !self.is_exhausted()) {
            self.visits.set(self.visits.get() + 1);
            match &self.nodes[node] {
                Node::Token(step, _, next) => {
                    path.steps.push(step.clone());
                    if path.steps.len() == length || step.is_one_token() == Condition::NEVER {
                        found.push(path);
                    } else {
                        pending.push((*next, path));
                    }
                }
                Node::Space(next) => {
                    path.is_spaced |= path.steps.is_empty();
                    pending.push((*next, path));
                }
                Node::Assume(fact, holds, next) => {
                    if let Some(facts) = path.facts.and(fact, *holds) {
                        pending.push((*next, Path { facts, ..path }));
                    }
                }
                Node::Provided(condition, next) => {
                    path.condition = path.condition & condition.clone();
                    pending.push((*next, path));
                }
                Node::Fork(ways) => {
                    pending.extend(ways.iter().rev().map(|&way| (way, path.clone())))
                }
                Node::End => {
                    let span = path.steps.last().map_or(Span::OUTSIDE, |step| step.span);
                    path.steps.push(Step::whole(Term::End, span));
                    found.push(path);
                }
            }
        }
        found
    }
}
