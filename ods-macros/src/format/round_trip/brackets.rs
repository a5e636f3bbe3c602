//! The full form of a type or attribute ends where its brackets balance, so they must.

use super::Analysis;
use crate::format::{Condition, Element, Kind, Span};

/// The brackets that are open, each as the mark that closes it.
type Open = Vec<(&'static str, Span)>;

impl Analysis<'_, '_> {
    pub(super) fn check_brackets(&mut self, elements: &[Element]) {
        let mut has_custom = false;
        for element in elements {
            element.walk(&mut |inner| has_custom |= matches!(inner.kind, Kind::Custom(_)));
        }
        let unmatched = match balance(elements, Open::new()) {
            Ok(open) => open.last().map(|(_, span)| *span),
            Err(span) => Some(span),
        };
        // A custom directive may print the other half of a pair.
        if let Some(span) = unmatched.filter(|_| !has_custom) {
            let problem = "this bracket is not always matched\nthe body of a type or attribute ends where its brackets balance";
            self.ambiguity(
                Condition::ALWAYS,
                &[span],
                problem,
                "open and close it in the same branch, or in both",
            );
        }
    }
}

/// What is open after `elements`, or a bracket that does not match.
fn balance(elements: &[Element], mut open: Open) -> Result<Open, Span> {
    for element in elements {
        match (&element.kind, element.literal()) {
            (_, Some("<")) => open.push((">", element.span)),
            (_, Some("(")) => open.push((")", element.span)),
            (_, Some("[")) => open.push(("]", element.span)),
            (_, Some("{")) => open.push(("}", element.span)),
            (_, Some(mark @ (">" | ")" | "]" | "}"))) => {
                open.pop_if(|(expected, _)| *expected == mark)
                    .ok_or(element.span)?;
            }
            (Kind::Group(group), _) => {
                let otherwise = balance(&group.otherwise, open.clone())?;
                open = balance(&group.then, open)?;
                if !open
                    .iter()
                    .map(|(mark, _)| mark)
                    .eq(otherwise.iter().map(|(mark, _)| mark))
                {
                    return Err(element.span);
                }
            }
            _ => {}
        }
    }
    Ok(open)
}
