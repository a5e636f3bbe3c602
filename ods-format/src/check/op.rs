//! The checks of an op's format: that it gives every part and every type.

use super::scans;
use crate::element::{Element, Kind};
use crate::report::{Fault, Report};
use crate::resolve::{Bindings, Resolved};
use crate::signature::{Members, Role, Var};
use crate::type_sources::parser_source;
use crate::{Condition, Signature, TypeSource};

pub(super) fn check(
    format: &Resolved,
    signature: &Signature,
    report: &mut Report<'_>,
) -> Vec<(Var, TypeSource)> {
    let members = &signature.members;
    let bindings = &format.bindings;
    has_attr_dict(bindings, report);
    if !format.is_complete {
        return Vec::new();
    }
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
            if var.role() != Role::Result && !bindings.values.covers(var) {
                let help = format!("add `{}` to the format", spelling_to_add(members, var));
                report.error(report.end(), format!("{described} not found"), help);
            }
            if matches!(var.role(), Role::Operand | Role::Result) && !bindings.types.covers(var) {
                let source = parser_source(signature, bindings, var);
                if source == TypeSource::Built {
                    is_buildable(var, &described, signature, bindings, report);
                }
                sources.push((var, source));
            }
        }
    }
    oilists_are_delimited(&format.elements, report);
    sources
}

/// Any op may carry attributes that it does not declare.
fn has_attr_dict(bindings: &Bindings, report: &mut Report<'_>) {
    if bindings.attr_dict.is_none() {
        report.error(
            report.end(),
            "'attr-dict' directive not found in custom assembly format",
            "add `attr-dict` where the op's other attributes go, usually before the `:`",
        );
    }
}

/// A type that nothing else gives must be the only one that its constraint admits, and the parser
/// must know how many of it to make.
fn is_buildable(
    var: Var,
    described: &str,
    signature: &Signature,
    bindings: &Bindings,
    report: &mut Report<'_>,
) {
    let members = &signature.members;
    let is_result = var.role() == Role::Result;
    let is_counted = members.is_single(var) || !(is_result || bindings.values.has(Var::Operands));
    let can_build =
        Condition::Known(is_counted && members.is_constrained(var)) & Condition::Buildable(var);
    let note = if is_result && signature.infers_types {
        "\n`infer_types` supplies all result types or none, and this format gives some"
    } else {
        ""
    };
    let keys = if is_result {
        "`same_types`, `type_of` or `infer_types`"
    } else {
        "`same_types` or `type_of`"
    };
    let spelling = spelling_to_add(members, var);
    report.error_if(
        !can_build,
        Fault::MissingType(var),
        &[bindings.values.place(var).unwrap_or(report.end())],
        format!("type of {described} is not buildable and a buildable type cannot be inferred{note}"),
        format!("add `type({spelling})` to the format, or derive it from a type that is there with {keys}"),
    );
}

/// An unnamed member can be written only through its aggregate.
fn spelling_to_add(members: &Members, var: Var) -> String {
    match var.aggregate() {
        Some(all) if members.name(var).is_empty() => members.spelling(all),
        Some(_) | None => members.spelling(var),
    }
}

/// An oilist reads on while it sees one of its keys, so what follows it must not start with one.
fn oilists_are_delimited(elements: &[Element], report: &mut Report<'_>) {
    let mut keys: Vec<&Element> = Vec::new();
    for element in elements {
        if let Kind::Oilist(clauses) = &element.kind {
            for clause in clauses {
                refuse_repeated_key(&keys, &clause[0], "in two adjacent oilist elements", report);
            }
            keys.extend(clauses.iter().map(|clause| &clause[0]));
        } else {
            let place = "both in oilist element and the adjacent literal";
            refuse_repeated_key(&keys, element, place, report);
            keys.clear();
        }
    }
}

fn refuse_repeated_key(keys: &[&Element], rival: &Element, place: &str, report: &mut Report<'_>) {
    if let Some(text) = rival.literal()
        && let Some(key) = keys.iter().find(|key| key.literal() == Some(text))
    {
        let message = format!("format ambiguity because {text} is used {place}.");
        report.conflict([key.span, rival.span], message, "rename one of the two");
    }
}
