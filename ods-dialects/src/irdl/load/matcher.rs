//! Checking attributes against constraints, each of which is a variable that its first match binds.
//!
//! A failed alternative of an `any_of` gives its bindings back, so a shared constraint may be tried
//! many times. Outcomes are remembered by the bindings that they started from, and the walk keeps
//! its own stack, since a graph may be as deep as its file is long.

use std::collections::HashMap;

use ods_runtime::prelude::*;

use super::graph::{Constraint, Definition, Graph, Id};

/// How many steps one op, type or attribute may take, beside a few for each constraint.
const MAX_STEPS: usize = 1 << 22;

pub(super) struct Matcher<'a> {
    cx: &'a Context,
    graph: &'a Graph,
    /// By constraint.
    bound: Vec<Option<Attribute>>,
    /// Each binding ever made, after the one before it. The chain that ends at `state` is in force.
    history: Vec<Binding>,
    state: State,
    /// Where matching a shared constraint in some state led, or `None` if it failed.
    outcomes: HashMap<(Id, Attribute, State), Option<State>>,
    steps_left: usize,
}

/// A set of bindings: the latest one's index in the history.
type State = Option<usize>;

#[derive(Clone, Copy)]
struct Binding {
    constraint: Id,
    value: Attribute,
    before: State,
}

/// A constraint whose operands are being matched.
struct Attempt {
    constraint: Id,
    value: Attribute,
    start: State,
    operands_tried: usize,
}

/// What fails: a value, and the constraint that refuses it.
type Misfit = (Id, Attribute);

enum Step {
    Try(Id, Attribute),
    Done(Result<(), Misfit>),
}

impl<'a> Matcher<'a> {
    pub(super) fn new(cx: &'a Context, graph: &'a Graph) -> Self {
        let count = graph.constraints.len();
        Self {
            cx,
            graph,
            bound: vec![None; count],
            history: Vec::new(),
            state: None,
            outcomes: HashMap::new(),
            steps_left: MAX_STEPS + 16 * count,
        }
    }

    /// Matches `value`, and binds the constraints that it meets. The error is a message.
    pub(super) fn check(&mut self, constraint: Id, value: Attribute) -> Result<(), String> {
        let mut attempts: Vec<Attempt> = Vec::new();
        let mut step = Step::Try(constraint, value);
        loop {
            let last = match step {
                Step::Try(constraint, value) => self.recall(constraint, value).or_else(|| {
                    attempts.push(Attempt {
                        constraint,
                        value,
                        start: self.state,
                        operands_tried: 0,
                    });
                    None
                }),
                Step::Done(outcome) => Some(outcome),
            };
            let Some(attempt) = attempts.last_mut() else {
                // The members of a variadic group use one constraint again, without a second use in the text.
                return last
                    .unwrap_or(Ok(()))
                    .map(|()| self.bind(constraint, value))
                    .map_err(|misfit| self.explain(misfit));
            };
            self.steps_left = self
                .steps_left
                .checked_sub(1)
                .ok_or("the constraints take too many steps to check")?;
            step = self.advance(attempt, last);
            if let Step::Done(outcome) = step
                && let Some(attempt) = attempts.pop()
            {
                self.finish(&attempt, outcome.is_ok());
            }
        }
    }

    /// The outcome, if it is known without looking at the constraint.
    fn recall(&mut self, constraint: Id, value: Attribute) -> Option<Result<(), Misfit>> {
        let fits = match self.bound[constraint] {
            Some(bound) => bound == value,
            None => self
                .outcomes
                .get(&(constraint, value, self.state))
                .copied()?
                .map(|state| self.restore(state))
                .is_some(),
        };
        Some(if fits {
            Ok(())
        } else {
            Err((constraint, value))
        })
    }

    /// Goes on with `attempt`, given the outcome of the operand that it tried `last`.
    fn advance(&mut self, attempt: &mut Attempt, last: Option<Result<(), Misfit>>) -> Step {
        let Attempt {
            constraint,
            value,
            start,
            operands_tried: index,
        } = *attempt;
        attempt.operands_tried += 1;
        let verdict = |fits| {
            Step::Done(if fits {
                Ok(())
            } else {
                Err((constraint, value))
            })
        };
        match (&self.graph.constraints[constraint], last) {
            (Constraint::Any, _) | (Constraint::AnyOf(_), Some(Ok(()))) => verdict(true),
            (Constraint::Is(expected), _) => verdict(*expected == value),
            (Constraint::Base(definition), _) => {
                verdict(self.instance_of(definition, value).is_some())
            }
            (Constraint::AnyOf(alternatives), _) => {
                self.undo_to(start);
                alternatives
                    .get(index)
                    .map_or(verdict(false), |&next| Step::Try(next, value))
            }
            (_, Some(failure @ Err(_))) => Step::Done(failure),
            (Constraint::AllOf(parts), _) => parts
                .get(index)
                .map_or(verdict(true), |&next| Step::Try(next, value)),
            (Constraint::Parametric(definition, expected), _) => {
                match self.instance_of(definition, value) {
                    Some(params) if params.len() == expected.len() => {
                        match (expected.get(index), params.get(index)) {
                            (Some(&next), Some(&Some(param))) => Step::Try(next, param),
                            _ => verdict(true),
                        }
                    }
                    _ => verdict(false),
                }
            }
        }
    }

    fn finish(&mut self, attempt: &Attempt, fits: bool) {
        if self.graph.is_shared[attempt.constraint] {
            if fits {
                self.bind(attempt.constraint, attempt.value);
            }
            self.outcomes.insert(
                (attempt.constraint, attempt.value, attempt.start),
                fits.then_some(self.state),
            );
        }
    }

    fn bind(&mut self, constraint: Id, value: Attribute) {
        if self.bound[constraint].replace(value).is_none() {
            self.history.push(Binding {
                constraint,
                value,
                before: self.state,
            });
            self.state = Some(self.history.len() - 1);
        }
    }

    /// Gives up the bindings made since `earlier`.
    fn undo_to(&mut self, earlier: State) {
        while let Some(latest) = self.state.filter(|_| self.state != earlier) {
            self.bound[self.history[latest].constraint] = None;
            self.state = self.history[latest].before;
        }
    }

    /// Makes again the bindings that once led from the current state to `later`.
    fn restore(&mut self, later: State) {
        let mut state = later;
        while let Some(latest) = state.filter(|_| state != self.state) {
            let Binding {
                constraint,
                value,
                before,
            } = self.history[latest];
            self.bound[constraint] = Some(value);
            state = before;
        }
        self.state = later;
    }

    /// The parameters of `value`, if it has this definition.
    fn instance_of(
        &self,
        definition: &Definition,
        value: Attribute,
    ) -> Option<&'a [Option<Attribute>]> {
        let cx = self.cx;
        let (name, params) = if definition.is_type {
            let ty = value.as_type(cx)?;
            (
                ty.definition_name(cx),
                if let TypeKind::Dialect(instance) = ty.kind(cx) {
                    instance.params()
                } else {
                    &[]
                },
            )
        } else {
            (
                value.definition_name(cx),
                if let AttrKind::Dialect(instance) = value.kind(cx) {
                    instance.params()
                } else {
                    &[]
                },
            )
        };
        (name == definition.name).then_some(params)
    }

    fn explain(&self, (constraint, value): Misfit) -> String {
        let cx = self.cx;
        let found = value.display(cx);
        match (self.bound[constraint], &self.graph.constraints[constraint]) {
            (Some(expected), _) | (None, &Constraint::Is(expected)) => {
                format!("expected '{}' but got '{found}'", expected.display(cx))
            }
            (_, Constraint::Base(definition) | Constraint::Parametric(definition, _))
                if definition.is_type && value.as_type(cx).is_none() =>
            {
                format!("expected type, got attribute '{found}'")
            }
            (_, Constraint::Base(definition)) => {
                let found = value
                    .as_type(cx)
                    .filter(|_| definition.is_type)
                    .map_or(value.definition_name(cx), |ty| ty.definition_name(cx));
                format!(
                    "expected base {} '{}' but got '{found}'",
                    definition.noun(),
                    definition.name
                )
            }
            (_, Constraint::Parametric(definition, expected)) => match (
                definition.noun(),
                &definition.name,
                self.instance_of(definition, value),
            ) {
                (noun, name, Some(params)) => format!(
                    "{noun} '{name}' expects {} parameters but got {}",
                    expected.len(),
                    params.len()
                ),
                (noun, name, None) => format!("expected base {noun} '{name}' but got '{found}'"),
            },
            _ => format!("'{found}' does not satisfy the constraint"),
        }
    }
}
