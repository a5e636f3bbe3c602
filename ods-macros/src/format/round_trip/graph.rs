//! A graph whose paths are the texts that a format can print.

use std::cell::Cell;

use super::{Fact, Facts, Question, Term};
use crate::format::{Condition, Span};
use crate::model::Var;

/// Bounds the search, which optional parts that print nothing either way make exponential.
const MAX_VISITS: usize = 1_000_000;

pub(super) type NodeId = usize;

pub(super) enum Node {
    /// With what is known wherever it is printed.
    Token(Step, Facts, NodeId),
    Space(NodeId),
    Assume(Fact, bool, NodeId),
    Provided(Condition, NodeId),
    Fork(Vec<NodeId>),
    End,
}

#[derive(Clone)]
pub(super) struct Step {
    pub(super) term: Term,
    pub(super) span: Span,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// The bracket that opens a region or a list, whose inside is not in the graph.
    Opening,
    /// The brace of `attr-dict`.
    Dictionary,
}

impl Step {
    /// Whether the next step is also the next token.
    pub(super) fn is_one_token(&self) -> Condition {
        match self.term {
            Term::Slot(_) | Term::Qualified(_) | Term::Custom(_) => {
                Condition::Single(self.term.clone())
            }
            Term::Literal(_) | Term::Value | Term::Block => {
                Condition::Known(self.role == Role::Plain)
            }
            _ => Condition::NEVER,
        }
    }

    /// The slot whose value this is.
    pub(super) fn slot(&self) -> Option<usize> {
        match self.term {
            Term::Slot(slot) | Term::Qualified(slot) => Some(slot),
            _ => None,
        }
    }
}

/// A place where the parser goes one of two ways.
pub(super) struct Decision {
    pub(super) span: Span,
    pub(super) question: Question,
    pub(super) take: NodeId,
    pub(super) skip: NodeId,
    pub(super) facts: Facts,
    pub(super) witness: Option<Var>,
}

/// The start of a text, and what an instance must be like to print it.
#[derive(Clone)]
pub(super) struct Path {
    pub(super) steps: Vec<Step>,
    pub(super) facts: Facts,
    pub(super) condition: Condition,
    /// Whether white space comes before the first step.
    pub(super) is_spaced: bool,
}

impl Path {
    pub(super) fn second(&self) -> &Term {
        self.steps.get(1).map_or(&Term::Any, |step| &step.term)
    }
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) entry: NodeId,
    pub(super) decisions: Vec<Decision>,
    visits: Cell<usize>,
}

impl Graph {
    pub(super) fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.visits.get() > MAX_VISITS
    }

    /// The paths from `node` that agree with `facts`, cut after `length` tokens.
    pub(super) fn paths(&self, node: NodeId, facts: &Facts, length: usize) -> Vec<Path> {
        let start = Path {
            steps: Vec::new(),
            facts: facts.clone(),
            condition: Condition::ALWAYS,
            is_spaced: false,
        };
        let (mut found, mut pending) = (Vec::new(), vec![(node, start)]);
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
                    pending.extend(
                        path.facts
                            .and(fact, *holds)
                            .map(|facts| (*next, Path { facts, ..path })),
                    );
                }
                Node::Provided(condition, next) => {
                    path.condition = path.condition & condition.clone();
                    pending.push((*next, path));
                }
                Node::Fork(ways) => {
                    pending.extend(ways.iter().rev().map(|&way| (way, path.clone())))
                }
                Node::End => {
                    let span = path.steps.last().map_or(
                        Span {
                            start: usize::MAX,
                            end: usize::MAX,
                        },
                        |step| step.span,
                    );
                    path.steps.push(Step {
                        term: Term::End,
                        span,
                        role: Role::Plain,
                    });
                    found.push(path);
                }
            }
        }
        found
    }
}
