//! MLIR's checks of a format as a whole, in its order.

mod scans;
mod types;

pub(crate) use types::TypeSource;

use super::resolve::Resolved;
use super::{Condition, Element, Kind, Report};
use crate::model::{Members, Op, SlotKind, Var};

/// Returns the source of each type that the format leaves out.
pub(super) fn op(op: &Op, format: &Resolved, report: &mut Report<'_>) -> Vec<(Var, TypeSource)> {
    has_attr_dict(format, report);
    if !format.is_complete {
        return Vec::new();
    }
    let members = &op.members;
    scans::colon_after_attribute(&format.elements, members, report);
    scans::region_after_attr_dict(&format.elements, members, report);
    let mut sources = Vec::new();
    for aggregate in [Var::Results, Var::Operands, Var::Regions, Var::Successors] {
        for (index, var) in members.of(aggregate).into_iter().enumerate() {
            let described = format!(
                "{} #{index}, named '{}',",
                members.noun(var),
                members.name(var)
            );
            if aggregate != Var::Results && !format.bindings.covers_value(var) {
                let help = format!("add `{}` to the format", spelling_to_add(members, var));
                report.error(report.end(), format!("{described} not found"), help);
            }
            if matches!(aggregate, Var::Results | Var::Operands)
                && !format.bindings.covers_type(var)
            {
                sources.push((
                    var,
                    types::source(op, var, &described, &format.bindings, report),
                ));
            }
        }
    }
    oilists_are_delimited(&format.elements, report);
    sources
}

/// An unnamed member can be written only through its aggregate.
fn spelling_to_add(members: &Members, var: Var) -> String {
    members.spelling(
        var.aggregate()
            .filter(|_| members.name(var).is_empty())
            .unwrap_or(var),
    )
}

/// Any op may carry attributes that it does not declare.
fn has_attr_dict(format: &Resolved, report: &mut Report<'_>) {
    if format.bindings.attr_dict.is_none() {
        report.error(
            report.end(),
            "'attr-dict' directive not found in custom assembly format",
            "add `attr-dict` where the op's other attributes go, usually before the `:`",
        );
    }
}

/// An oilist reads on while it sees one of its keys.
fn oilists_are_delimited(elements: &[Element], report: &mut Report<'_>) {
    let mut keys: Vec<&Element> = Vec::new();
    for element in elements {
        let (rivals, place) = match &element.kind {
            Kind::Oilist(clauses) => (
                clauses.iter().map(|clause| &clause[0]).collect(),
                "in two adjacent oilist elements",
            ),
            _ => (
                vec![element],
                "both in oilist element and the adjacent literal",
            ),
        };
        for rival in &rivals {
            if let Some(text) = rival.literal()
                && let Some(key) = keys.iter().find(|key| key.literal() == Some(text))
            {
                let message = format!("format ambiguity because {text} is used {place}.");
                report.error_if(
                    Condition::ALWAYS,
                    &[key.span, rival.span],
                    message,
                    "rename one of the two",
                );
            }
        }
        match element.kind {
            Kind::Oilist(_) => keys.extend(rivals),
            _ => keys.clear(),
        }
    }
}

pub(super) fn parametric(members: &Members, format: &Resolved, report: &mut Report<'_>) {
    for (index, slot) in members.slots.iter().enumerate() {
        match (slot.kind, format.bindings.value(Var::Slot(index))) {
            (SlotKind::SelfType, Some(span)) if !slot.is_omissible() => report.error(
                span,
                "unexpected self type parameter in assembly format",
                "remove it: it is written after the attribute, as `: type`",
            ),
            (SlotKind::Parameter, None) if !slot.is_omissible() && format.is_complete => report
                .error(
                    report.end(),
                    format!("format is missing reference to parameter: {}", slot.name),
                    format!("add `${}` to the format", slot.name),
                ),
            _ => {}
        }
    }
    for pair in format.elements.windows(2) {
        let has_optional = || {
            pair[0]
                .bound_slots()
                .iter()
                .any(|&slot| members.slots[slot].is_omissible())
        };
        if matches!(pair[0].kind, Kind::Struct(_))
            && pair[1].literal() == Some(",")
            && has_optional()
        {
            report.error_if(
                Condition::ALWAYS,
                &[pair[0].span, pair[1].span],
                "`struct` directive with optional parameters cannot be followed by a comma literal",
                "move the `struct` to the end, or enclose it in brackets",
            );
        }
    }
}
