//! `oilist`: clauses that are read in any order.

use super::{Context, Resolver};
use crate::format::syntax::Node;
use crate::format::{Element, Kind, Span, clause_variables};
use crate::model::{SlotKind, Var};

impl Resolver<'_, '_> {
    pub(super) fn oilist(&mut self, nodes: &[Vec<Node<'_>>], context: Context) -> Kind {
        let mut clauses: Vec<Vec<Element>> = Vec::new();
        for nodes in nodes {
            let mut clause = self.sequence(nodes, context);
            if context != Context::Top {
                return Kind::Invalid;
            }
            self.check_key(&clause[0], &clauses);
            for (var, element) in clause_variables(&clause) {
                self.check_clause_variable(var, element.span);
            }
            for element in &clause {
                element.walk(&mut |inner| {
                    if matches!(inner.kind, Kind::AttrDict { .. } | Kind::PropDict) {
                        self.never_in_clause(inner.span);
                    }
                });
            }
            if let [_, only] = &mut clause[..] {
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
        if let Some(first) = earlier
            .iter()
            .find(|clause| clause[0].literal() == Some(text))
        {
            let message =
                format!("format ambiguity because {text} starts two clauses of an oilist");
            self.repeated(
                [first[0].span, key.span],
                message,
                "give each clause its own keyword",
            );
        }
    }

    fn check_clause_variable(&mut self, var: Var, span: Span) {
        let (noun, name) = (self.members.noun(var), self.members.name(var));
        let (message, fix) = match var {
            Var::Operand(_) | Var::Result(_) if self.members.is_single(var) => (
                format!("only variable length {noun}s can be used within an oilist parsing group"),
                "make it an `Option<Value>` or a `Vec<Value>`",
            ),
            Var::Slot(slot) if !self.members.slots[slot].is_omissible() => (
                match self.members.slots[slot].kind {
                    SlotKind::Property => "only default-valued or optional properties can be used in an oilist parsing group",
                    _ => "only optional attributes can be used in an oilist parsing group",
                }
                .to_owned(),
                "make it an `Option`, or give it a `default`",
            ),
            Var::Operand(_) | Var::Result(_) | Var::Slot(_) | Var::Region(_) => return,
            _ => return self.never_in_clause(span),
        };
        self.report.error(
            span,
            message,
            format!("a clause may be left out, but `{name}` is always there: {fix}"),
        );
    }

    fn never_in_clause(&mut self, span: Span) {
        self.report.error(
            span,
            "only literals, types, and variables can be used within an oilist group",
            "move it out of the oilist",
        );
    }
}
