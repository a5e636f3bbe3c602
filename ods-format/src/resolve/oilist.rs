//! `oilist`: clauses that are read in any order.

use super::{Context, Resolver};
use crate::element::{Element, Kind, Subject, clause_anchors, flatten};
use crate::signature::{SlotKind, Var};
use crate::syntax::{Node, Span};

impl Resolver<'_, '_> {
    pub(super) fn oilist(&mut self, nodes: &[Vec<Node<'_>>], context: Context) -> Kind {
        let mut clauses: Vec<Vec<Element>> = Vec::new();
        for nodes in nodes {
            let mut clause = self.sequence(nodes, context);
            // The key is a literal, so it has reported being in a directive's arguments.
            if context != Context::Top {
                return Kind::Invalid;
            }
            self.check_key(&clause[0], &clauses);
            for anchor in clause_anchors(&clause) {
                self.check_clause_variable(anchor.var, anchor.span);
            }
            self.refuse_dictionaries(&clause);
            if let [_key, only] = &mut clause[..] {
                self.elide_unit(only);
            }
            clauses.push(clause);
        }
        Kind::Oilist(clauses)
    }

    fn check_key(&mut self, key: &Element, earlier: &[Vec<Element>]) {
        let Some(text) = key.literal() else {
            return self.report.error(
                key.span,
                "whitespace cannot start an oilist clause",
                "start it with a keyword",
            );
        };
        let mut earlier_keys = earlier.iter().map(|clause| &clause[0]);
        if let Some(first) = earlier_keys.find(|other| other.literal() == Some(text)) {
            self.report.conflict(
                [first.span, key.span],
                format!("format ambiguity because {text} starts two clauses of an oilist"),
                "give each clause its own keyword",
            );
        }
    }

    fn check_clause_variable(&mut self, var: Var, span: Span) {
        let noun = self.members.noun(var);
        let (message, fix) = match var {
            Var::Operand(_) | Var::Result(_) if self.members.is_single(var) => (
                format!("only variable length {noun}s can be used within an oilist parsing group"),
                "make it an `Option<Value>` or a `Vec<Value>`",
            ),
            Var::Slot(slot) if !self.members.slots[slot].is_omissible() => {
                let allowed = if self.members.slots[slot].kind == SlotKind::Property {
                    "default-valued or optional properties"
                } else {
                    "optional attributes"
                };
                (
                    format!("only {allowed} can be used in an oilist parsing group"),
                    "make it an `Option`, or give it a `default`",
                )
            }
            Var::Operand(_) | Var::Result(_) | Var::Slot(_) | Var::Region(_) => return,
            Var::Successor(_) | Var::Operands | Var::Results | Var::Regions | Var::Successors => {
                return self.never_in_clause(span);
            }
        };
        let name = self.members.name(var);
        let help = format!("a clause may be left out, but `{name}` is always there: {fix}");
        self.report.error(span, message, help);
    }

    fn refuse_dictionaries(&mut self, clause: &[Element]) {
        for element in flatten(clause) {
            if matches!(element.kind, Kind::AttrDict(_) | Kind::PropDict) {
                self.never_in_clause(element.span);
            }
            for (subject, span) in element
                .directives()
                .iter()
                .flat_map(|custom| custom.bound())
            {
                if matches!(subject, Subject::AttrDict | Subject::PropDict) {
                    self.never_in_clause(span);
                }
            }
        }
    }

    fn never_in_clause(&mut self, span: Span) {
        self.report.error(
            span,
            "only literals, types, and variables can be used within an oilist group",
            "move it out of the oilist",
        );
    }
}
