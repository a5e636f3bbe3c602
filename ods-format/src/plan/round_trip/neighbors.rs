//! Faults between one token and the next, at places where the parser has no choice to make.

use super::graph::{NodeId, Path, Step};
use super::{Analysis, Fact, Facts, Term};
use crate::Condition;
use crate::signature::SlotKind;
use crate::syntax::Span;

impl Analysis<'_, '_> {
    pub(super) fn check_neighbors(&mut self, entry: NodeId) {
        // The format's first token follows the op's name, or the mnemonic.
        let name = Step::whole(Term::literal("name"), Span::OUTSIDE);
        self.check_followers(&name, &Facts::default(), entry);
        for (step, facts, next) in self.graph.closed_steps() {
            self.check_followers(&step, &facts, next);
        }
    }

    fn check_followers(&mut self, step: &Step, facts: &Facts, next: NodeId) {
        let followers = self.graph.paths(next, facts, 1);
        self.check_sequels(step, &followers);
        if let Some(slot) = step.term.slot() {
            self.check_colons(step, slot, &followers, next);
        }
        let mut glued = Vec::new();
        for follower in &followers {
            let first = follower.first();
            if let Some(slot) = step.term.slot()
                && first.term.is(":")
            {
                self.check_colon(step, slot, follower);
            }
            if !follower.is_spaced && !glued.contains(&first.span) {
                glued.push(first.span);
                self.check_merge(step, follower);
            }
        }
    }

    /// A type or an attribute without its prefix has no closing bracket unless its own format has.
    /// If that format has an optional end, it may take what follows it here.
    fn check_sequels(&mut self, step: &Step, followers: &[Path]) {
        if !matches!(step.term, Term::Slot(_) | Term::TypeOf(_)) {
            return;
        }
        let mut checked = Vec::new();
        for follower in followers {
            let next = follower.first();
            if next.term == Term::End {
                self.outline.last_slots.extend(step.term.slot());
            } else if !checked.contains(&(next.span, &next.term)) {
                checked.push((next.span, &next.term));
                if let Some(prefix) = self.prefix_of(&next.term) {
                    self.prefix_warning(
                        Condition::Continues(step.term.clone(), prefix),
                        &[step.span, next.span],
                    );
                }
                let takes_it = Condition::Continues(step.term.clone(), next.term.clone());
                let sample = next.term.sample(&self.signature.members);
                self.ambiguity(
                    follower.condition.clone() & takes_it,
                    &[step.span, next.span],
                    &format!("the format of the first marked element has an optional end\nit would take the text `{sample}` for its own"),
                    "enclose it in brackets, here or in its own format",
                );
            }
        }
    }

    fn check_merge(&mut self, step: &Step, follower: &Path) {
        let next = follower.first();
        // A body that has no brackets of its own is printed inside `!dialect<...>`.
        let term = if next.term == Term::End && !self.signature.is_op() {
            Term::literal(">")
        } else {
            next.term.clone()
        };
        let members = &self.signature.members;
        let sample = step.term.sample(members) + &term.sample(members);
        self.ambiguity(
            follower.condition.clone() & step.term.merges_with(&term),
            &[step.span, next.span],
            &format!("two tokens are printed with nothing between them\nthe text `{sample}` would be read as one"),
            "remove the empty literal, or put a space literal between the two",
        );
    }

    /// Notes a slot that a colon may follow. Two colons and a symbol would continue a symbol in it.
    fn check_colons(&mut self, step: &Step, slot: usize, followers: &[Path], next: NodeId) {
        let may_be_colon = |path: &Path| {
            let term = &path.first().term;
            term.is(":") || matches!(term, Term::End | Term::Custom(_))
        };
        if followers.iter().any(may_be_colon) && !self.outline.before_colon.contains(&slot) {
            self.outline.before_colon.push(slot);
        }
        let Some(colon) = followers.iter().find(|path| path.first().term.is(":")) else {
            return;
        };
        for path in self.graph.paths(next, &colon.facts, 3) {
            let [first, second, third] = &path.steps[..] else {
                continue;
            };
            if !(first.term.is(":") && second.term.is(":")) {
                continue;
            }
            let are_symbols =
                step.term.overlaps(&Term::Symbol) & third.term.overlaps(&Term::Symbol);
            if self.signature.is_op() {
                self.add_hazard(are_symbols, path.facts);
            } else {
                let problem = "two symbols with two colons between them would be read as one";
                self.warning(
                    are_symbols,
                    &[step.span, third.span],
                    problem,
                    "separate them with another literal",
                );
            }
        }
    }

    /// An attribute whose type is not fixed takes a `:` after it for the start of its type.
    fn check_colon(&mut self, step: &Step, slot: usize, colon: &Path) {
        let spans = [step.span, colon.first().span];
        let is_untyped = colon.condition.clone() & !Condition::HasValueType(slot);
        if self.signature.members.slots[slot].kind == SlotKind::Attribute {
            let facts = colon.facts.assuming(&Fact::AwaitsType(slot), true);
            self.add_hazard(is_untyped.clone(), facts);
            // MLIR's own rule finds the plain cases.
            if self.report.has_marked(spans) {
                return;
            }
        }
        self.ambiguity(
            is_untyped & Condition::AnyKind(slot),
            &spans,
            "an attribute of any type is followed by `:`\nin the text `\"a\" : i32`, the attribute would take the type for its own",
            "enclose the attribute in brackets, or give it a constraint with a fixed type",
        );
    }
}
