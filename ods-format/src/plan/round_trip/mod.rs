//! Makes a format read back what it prints.
//!
//! The format becomes a graph whose paths are all the texts that it can print. Wherever the parser
//! must choose, the first two tokens of each way on are compared. If they differ, they are the
//! parser's test. If they do not, the format is refused, or the rare instance that would be misread
//! is printed in generic form.
//!
//! # Terms
//!
//! | Word | Meaning |
//! |---|---|
//! | *term* | A piece of text that the analysis does not look into: a literal, a `%value`, a type, or whatever the constraint of a slot prints. See [`Term`] |
//! | *step* | A term at its place in the format. A *path* is the first one or two steps of a text |
//! | *fact* | Something true or false of the instance being printed, such as "`$mask` is present". A path carries the facts that it assumes, and one that assumes a contradiction is no path. See [`Fact`] |
//! | *hazard* | Facts that together describe an instance that the format would misprint. The printer tests them, and falls back on the generic form. See [`Hazard`] |
//! | *witness* | An operand that the parser has read by the time of a choice, and whose presence is the answer. `type($x)` is empty just when `$x` was |
//!
//! Facts are about an instance, and are tested when it is printed. A [`Condition`] is about the
//! constraints, and is evaluated when the definition is compiled.
//!
//! # An example
//!
//! ```text
//! $lhs (`,` $mask^)? `,` `axis` $axis attr-dict
//! ```
//!
//! After `$lhs` the parser must choose whether to enter the group. The way into it assumes the fact
//! that `$mask` is present, and has the one path `,` `%value`. The way past it assumes the opposite,
//! and has the path `,` `axis`. The first steps overlap, so one token cannot decide. The second
//! ones do not, so the choice is: take `, %value`, skip `, axis`.
//!
//! With `$rhs` in place of the keyword, both paths are `,` `%value`, and the format is refused. With
//! only `$axis`, the second steps are `%value` and the term of that slot. Whether those overlap
//! depends on its constraint, so the error gets that as its condition.
//!
//! If the group were ``(`,` $mask^ $fill)?``, an op with a `$fill` but no `$mask` would lose its
//! `$fill`. Those two facts are a hazard.

mod brackets;
mod choices;
mod facts;
mod graph;
mod hazards;
mod lines;
mod neighbors;
mod term;

pub(super) use choices::{Decision, Question};
pub use facts::Fact;
pub(super) use graph::{NodeId, Place, Shape};
pub use term::Term;

use crate::element::Element;
use crate::report::{Fault, Report};
use crate::syntax::Span;
use crate::{Condition, Signature};
use facts::Facts;
use graph::Graph;

/// A kind of instance that must be printed in generic form.
#[derive(Debug, PartialEq)]
pub struct Hazard {
    /// What must be true of the constraints for such an instance to be misprinted.
    pub condition: Condition,
    /// Each fact, and whether it holds of such an instance. The later a fact comes, the fewer
    /// instances it tends to fit, so they are best tested from the end.
    pub facts: Vec<(Fact, bool)>,
}

/// The edges of a format's text, which other formats meet where a type or an attribute is written
/// without its prefix.
#[derive(Debug, Default)]
pub struct Outline {
    /// What the text may start with.
    pub starts: Vec<Term>,
    /// Whether it may be empty.
    pub may_be_empty: bool,
    /// Whether it always starts with a space.
    pub is_spaced: bool,
    /// What it may go on with at a place where it may also end.
    pub sequels: Vec<Term>,
    /// The slots whose text may come last, so that their own sequels are the format's too.
    pub last_slots: Vec<usize>,
    /// The slots whose text a colon may follow, in this format or in one around it.
    pub before_colon: Vec<usize>,
}

/// The graph of one format, and what has been found in it.
pub(super) struct Analysis<'a, 'r> {
    pub(super) graph: Graph,
    pub(super) signature: &'a Signature,
    report: &'a mut Report<'r>,
    /// How many errors the earlier stages reported.
    earlier_errors: usize,
    /// The parameters so far that are under `qualified`.
    pub(super) qualified: Vec<usize>,
    /// The elements that start an optional part after which the text may end.
    optional_ends: Vec<Span>,
    hazards: Vec<Hazard>,
    outline: Outline,
}

impl<'a, 'r> Analysis<'a, 'r> {
    pub(super) fn new(signature: &'a Signature, report: &'a mut Report<'r>) -> Self {
        Self {
            graph: Graph::default(),
            signature,
            earlier_errors: report.errors.len(),
            report,
            qualified: Vec::new(),
            optional_ends: Vec::new(),
            hazards: Vec::new(),
            outline: Outline::default(),
        }
    }

    /// Runs the checks that need the whole graph, whose texts start at `entry`.
    pub(super) fn finish(
        mut self,
        elements: &[Element],
        entry: NodeId,
    ) -> Option<(Outline, Vec<Hazard>)> {
        self.check_neighbors(entry);
        self.check_losses(elements);
        if self.signature.is_op() {
            self.check_line_starts();
        } else {
            self.check_brackets(elements);
        }
        self.outline_start(entry);
        if self.graph.is_exhausted() {
            self.report.error_if(
                Condition::ALWAYS,
                Fault::TooComplex,
                &[self.report.end()],
                "the format has too many ways of printing nothing to be checked",
                "start its optional groups with keywords",
            );
            return None;
        }
        Some((self.outline, self.hazards))
    }

    fn outline_start(&mut self, entry: NodeId) {
        let paths = self.graph.paths(entry, &Facts::default(), 1);
        self.outline.is_spaced = paths.iter().all(|path| path.is_spaced);
        for path in paths {
            let term = &path.first().term;
            if *term == Term::End {
                self.outline.may_be_empty = true;
            } else if !self.outline.starts.contains(term) {
                self.outline.starts.push(term.clone());
            }
        }
    }

    fn add_hazard(&mut self, condition: Condition, facts: Facts) {
        let hazard = Hazard {
            condition,
            facts: facts.into_list(),
        };
        if hazard.condition != Condition::NEVER && !self.hazards.contains(&hazard) {
            self.hazards.push(hazard);
        }
    }

    /// Refuses the format if `condition` holds, unless the definition allows ambiguity.
    fn ambiguity(&mut self, condition: Condition, spans: &[Span], problem: &str, help: &str) {
        self.waivable(Fault::Ambiguity, condition, spans, problem, help);
    }

    /// Warns about the format instead.
    pub(super) fn warning(
        &mut self,
        condition: Condition,
        spans: &[Span],
        problem: &str,
        help: &str,
    ) {
        self.waivable(Fault::Warning, condition, spans, problem, help);
    }

    fn waivable(
        &mut self,
        fault: Fault,
        condition: Condition,
        spans: &[Span],
        problem: &str,
        help: &str,
    ) {
        if !self.signature.lints.allow_ambiguity {
            let note = "`#[ods(allow(ambiguous_format))]` accepts the format as it is";
            let message = format!("format ambiguity: {problem}\n{note}");
            self.report.error_if(condition, fault, spans, message, help);
        }
    }

    /// The `#` or `!` that `term` starts with, if it is a parameter under `qualified`.
    fn prefix_of(&self, term: &Term) -> Option<Term> {
        term.slot()
            .filter(|slot| self.qualified.contains(slot))
            .map(Term::Prefix)
    }

    fn prefix_warning(&mut self, condition: Condition, spans: &[Span]) {
        self.warning(
            condition,
            spans,
            "a parameter under `qualified` starts with its prefix, which the other marked element may take for its own",
            "put a keyword before one of them, or remove the `qualified`",
        );
    }
}
