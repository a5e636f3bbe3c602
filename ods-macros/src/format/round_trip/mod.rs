//! Makes a format read back what it prints.
//!
//! The format becomes a graph of all the texts that it can print. Wherever the parser must choose,
//! the next two tokens of each way on are compared. If they differ, they are the parser's test. If
//! not, the format is refused, or the rare instance that would be misread gets the generic form.

mod brackets;
mod choices;
mod facts;
mod graph;
mod hazards;
mod lower;
mod lower_parameters;
mod neighbors;
mod term;

pub(crate) use facts::Fact;
pub(super) use hazards::add_op_hazards;
pub(crate) use term::Term;

use super::resolve::Language;
use super::{Condition, Element, Report, Span};
use crate::model::{Lints, Members, Var};
use facts::Facts;

/// What the parser asks at an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Does this group, clause or `struct` start here?
    Enter,
    /// Does this optional variable, or its type, start here?
    Present(Var),
    /// Does a comma and this optional member of `params` come next?
    PresentAfterComma(Var),
    /// Does this list go on?
    More(Var),
    /// Does this `struct` go on?
    MoreMembers,
    /// Does a dictionary start here?
    Dictionary,
}

/// How the parser answers a [`Question`].
pub(crate) struct Choice {
    /// The first two tokens of each text that means yes.
    pub(crate) take: Vec<[Term; 2]>,
    /// Those of each text that means no and could be mistaken for one of `take`.
    pub(crate) skip: Vec<[Term; 2]>,
    /// Whether the printer always writes what is asked for.
    pub(crate) is_certain: bool,
    /// An operand that is parsed by now, and whose presence is the answer.
    pub(crate) witness: Option<Var>,
}

/// An instance of which all the facts hold must be printed in generic form.
#[derive(PartialEq)]
pub(crate) struct Hazard {
    pub(crate) condition: Condition,
    pub(crate) facts: Facts,
}

#[derive(Default)]
pub(crate) struct Plan {
    choices: Vec<(Span, Question, Choice)>,
    pub(crate) hazards: Vec<Hazard>,
    /// What the text may start with. It has [`Term::End`] if the text may be empty.
    pub(crate) first: Vec<Term>,
    /// What the text may go on with where it may also end.
    pub(crate) sequels: Vec<Term>,
    /// The slots whose text may be the last, and so pass on their own sequels.
    pub(crate) last_slots: Vec<usize>,
    /// Whether the text always starts with a space.
    pub(crate) starts_with_space: bool,
}

impl Plan {
    pub(crate) fn choice(&self, span: Span, question: Question) -> &Choice {
        let found = self
            .choices
            .iter()
            .find(|(at, asked, _)| (*at, *asked) == (span, question));
        &found
            .expect("lowering asks each question that the parser does")
            .2
    }

    fn add_hazard(&mut self, condition: Condition, facts: Facts) {
        let hazard = Hazard { condition, facts };
        if hazard.condition != Condition::NEVER && !self.hazards.contains(&hazard) {
            self.hazards.push(hazard);
        }
    }
}

/// Reports what is ambiguous, unless that is allowed.
struct Analysis<'a, 'r> {
    graph: &'a graph::Graph,
    members: &'a Members,
    is_op: bool,
    lints: Lints,
    report: &'a mut Report<'r>,
    plan: Plan,
}

impl Analysis<'_, '_> {
    fn ambiguity(&mut self, condition: Condition, spans: &[Span], problem: &str, help: &str) {
        if !self.lints.allow_ambiguity {
            self.report.error_if(
                condition,
                spans,
                format!("format ambiguity: {problem}\n`#[ods(allow(ambiguous_format))]` accepts the format as it is"), help,
            );
        }
    }
}

pub(super) fn plan(
    elements: &[Element],
    members: &Members,
    language: Language<'_>,
    lints: Lints,
    report: &mut Report<'_>,
) -> Option<Plan> {
    let is_op = language == Language::Op;
    report.in_order = false;
    let graph = lower::lower(elements, members, is_op);
    let mut analysis = Analysis {
        graph: &graph,
        members,
        is_op,
        lints,
        report,
        plan: Plan::default(),
    };
    graph
        .decisions
        .iter()
        .rev()
        .for_each(|decision| analysis.decide(decision));
    analysis.check_neighbors();
    analysis.check_losses(elements);
    if !is_op {
        analysis.check_brackets(elements);
    }
    let mut plan = analysis.plan;
    let starts = graph.paths(graph.entry, &Facts::default(), 1);
    plan.starts_with_space = starts.iter().all(|path| path.is_spaced);
    for path in starts {
        if !plan.first.contains(&path.steps[0].term) {
            plan.first.push(path.steps[0].term.clone());
        }
    }
    if graph.is_exhausted() {
        report.error(
            report.end(),
            "the format has too many ways of printing nothing to be checked",
            "start its optional groups with keywords",
        );
        return None;
    }
    Some(plan)
}
