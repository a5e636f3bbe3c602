//! Lines that an op's own format starts.
//!
//! The parser ends an op at a line that looks like the start of what follows an op. Where an
//! optional end of the op looks like that itself, the instance gets the generic form.

use super::graph::Path;
use super::{Analysis, Fact, Term};
use crate::Condition;

impl Analysis<'_, '_> {
    pub(super) fn check_line_starts(&mut self) {
        for (node, facts) in std::mem::take(&mut self.graph.line_starts) {
            for path in self.graph.paths(node, &facts, 2) {
                if !self.optional_ends.contains(&path.first().span) {
                    continue;
                }
                let term = &path.first().term;
                if !term.is_punctuation() && !matches!(term, Term::Value | Term::Block | Term::End)
                {
                    let names_op = path.facts.assuming(&Fact::MayNameOp(term.clone()), true);
                    self.add_hazard(path.condition.clone(), names_op);
                }
                self.add_hazard(
                    path.condition.clone() & has_shape_of_sequel(&path),
                    path.facts,
                );
            }
        }
    }
}

/// Whether the path starts like the end of a region, `%result =`, `^label:`, `"op"(` or `#alias =`.
fn has_shape_of_sequel(path: &Path) -> Condition {
    let second = path.second();
    match &path.first().term {
        Term::Literal(text) => Condition::Known(text == "}"),
        Term::Value => Condition::Known(second.is("=") || second.is(":")),
        Term::Block => Condition::Known(second.is(":")) | second.overlaps(&Term::literal("(")),
        Term::Slot(_) | Term::Qualified(_) | Term::Custom(_) => {
            let is_opened =
                Condition::Known(*second != Term::Any) & second.overlaps(&Term::literal("("));
            Condition::Known(second.is("=")) | is_opened
        }
        Term::Symbol | Term::Prefix(_) | Term::Type | Term::TypeOf(_) | Term::End | Term::Any => {
            Condition::NEVER
        }
    }
}
