//! The full form of a type or an attribute ends where its brackets balance, so they must.

use super::Analysis;
use crate::Condition;
use crate::element::{Element, Kind, flatten};
use crate::syntax::Span;

const PAIRS: [(&str, &str); 4] = [("<", ">"), ("(", ")"), ("[", "]"), ("{", "}")];

/// The brackets that are open, each as the mark that closes it and the place that opened it.
type Open = Vec<(&'static str, Span)>;

impl Analysis<'_, '_> {
    pub(super) fn check_brackets(&mut self, elements: &[Element]) {
        // A custom directive may print the other half of a pair.
        if flatten(elements)
            .iter()
            .any(|element| !element.directives().is_empty())
        {
            return;
        }
        let unmatched = match balance(elements, Open::new()) {
            Ok(open) => open.last().map(|(_, span)| *span),
            Err(span) => Some(span),
        };
        if let Some(span) = unmatched {
            self.ambiguity(
                Condition::ALWAYS,
                &[span],
                "this bracket is not always matched\nthe body of a type or attribute ends where its brackets balance",
                "open and close it in the same branch, or in both",
            );
        }
    }
}

/// What is open after `elements`, or else the place of a bracket that does not match.
fn balance(elements: &[Element], mut open: Open) -> Result<Open, Span> {
    let marks = |open: &Open| open.iter().map(|(mark, _)| *mark).collect::<Vec<_>>();
    for element in elements {
        if let Kind::Group(group) = &element.kind {
            let after_otherwise = balance(&group.otherwise, open.clone())?;
            open = balance(&group.then, open)?;
            if marks(&open) != marks(&after_otherwise) {
                return Err(element.span);
            }
        }
        for (opening, closing) in PAIRS {
            if element.literal() == Some(opening) {
                open.push((closing, element.span));
            } else if element.literal() == Some(closing) {
                open.pop_if(|(expected, _)| *expected == closing)
                    .ok_or(element.span)?;
            }
        }
    }
    Ok(open)
}
