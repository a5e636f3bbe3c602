//! Faults between a token and the next one, where the parser has no choice to make.

use super::graph::{Node, Path, Role, Step};
use super::{Analysis, Fact, Facts, Term};
use crate::format::{Condition, Span};
use crate::model::SlotKind;

impl Analysis<'_, '_> {
    pub(super) fn check_neighbors(&mut self) {
        let graph = self.graph;
        let name = Step {
            term: Term::literal("name"),
            span: Span {
                start: usize::MAX,
                end: usize::MAX,
            },
            role: Role::Plain,
        };
        let tokens = graph.nodes.iter().rev().filter_map(|node| match node {
            Node::Token(step, facts, next) if step.role != Role::Opening => {
                Some((step, facts, *next))
            }
            _ => None,
        });
        for (step, facts, next) in [(&name, &Facts::default(), graph.entry)]
            .into_iter()
            .chain(tokens)
        {
            let (mut seen, paths) = (Vec::new(), graph.paths(next, facts, 1));
            self.check_sequels(step, &paths);
            for path in paths {
                if let Some(slot) = step.slot().filter(|_| path.steps[0].term.is(":")) {
                    self.check_colon(step, slot, &path);
                }
                if !path.is_spaced && !seen.contains(&path.steps[0].span) {
                    seen.push(path.steps[0].span);
                    self.check_merge(step, &path);
                }
            }
        }
    }

    /// A type or attribute without its prefix has no closing bracket unless its own format has.
    fn check_sequels(&mut self, step: &Step, paths: &[Path]) {
        if !matches!(step.term, Term::Slot(_) | Term::TypeOf(_)) {
            return;
        }
        let mut seen = Vec::new();
        for path in paths {
            let next = &path.steps[0];
            if next.term == Term::End {
                self.plan.last_slots.extend(step.slot());
            } else if !seen.contains(&(next.span, &next.term)) {
                seen.push((next.span, &next.term));
                let problem = format!(
                    "the format of the first marked element has an optional end\nit would take the text `{}` for its own",
                    next.term.sample(self.members)
                );
                let condition = path.condition.clone()
                    & Condition::Continues(step.term.clone(), next.term.clone());
                self.ambiguity(
                    condition,
                    &[step.span, next.span],
                    &problem,
                    "enclose it in brackets, here or in its own format",
                );
            }
        }
    }

    fn check_merge(&mut self, step: &Step, path: &Path) {
        let next = &path.steps[0];
        // The full form of a type or attribute closes with this.
        let term = if next.term == Term::End && !self.is_op {
            Term::literal(">")
        } else {
            next.term.clone()
        };
        let merges = path.condition.clone() & step.term.merges_with(&term);
        if merges != Condition::NEVER {
            let sample = step.term.sample(self.members) + &term.sample(self.members);
            let problem = format!(
                "two tokens are printed with nothing between them\nthe text `{sample}` would be read as one"
            );
            self.ambiguity(
                merges,
                &[step.span, next.span],
                &problem,
                "remove the empty literal, or put a space literal between the two",
            );
        }
    }

    /// An attribute whose type is not fixed takes a `:` after it for the start of its type.
    fn check_colon(&mut self, step: &Step, slot: usize, path: &Path) {
        let untyped = path.condition.clone() & !Condition::HasValueType(slot);
        if self.members.slots[slot].kind == SlotKind::Attribute {
            self.plan.add_hazard(
                untyped.clone(),
                path.facts.assuming(&Fact::AwaitsType(slot), true),
            );
            if self.report.has_marked(step.span, path.steps[0].span) {
                return;
            }
        }
        self.ambiguity(
            untyped & Condition::AnyKind(slot),
            &[step.span, path.steps[0].span],
            "an attribute of any type is followed by `:`\nin the text `\"a\" : i32`, the attribute would take the type for its own",
            "enclose the attribute in brackets, or give it a constraint with a fixed type",
        );
    }
}
